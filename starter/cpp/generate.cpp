// `generate DAYS MAX_PRICE SHAPE SEED` prints one input. The same arguments must give the same input.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string>
#include <vector>

std::mt19937_64 stream;

// Not std::uniform_int_distribution, whose values differ between compilers.
int between(int low, int high) { return low + stream() % (high - low + 1); }

int main(int, char** argv) {
    int days = std::atoi(argv[1]), max_price = std::atoi(argv[2]);
    std::string shape = argv[3];
    stream.seed(std::strtoull(argv[4], nullptr, 16));
    std::vector<int> prices(days);
    int ceiling = between(max_price / 2, max_price);
    for (int& price : prices) price = between(2, ceiling - 1);
    if (shape == "rising") {
        std::sort(prices.begin(), prices.end());
    } else {
        // The dearest day comes before the cheapest, so that ignoring the order fails for every seed.
        prices.front() = ceiling;
        prices.back() = 1;
    }
    std::printf("%d\n%d", int(prices.size()), prices[0]);
    for (std::size_t day = 1; day < prices.size(); day++) std::printf(" %d", prices[day]);
    std::printf("\n");
}
