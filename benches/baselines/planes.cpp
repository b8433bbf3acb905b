// planes, from standard input: from the farthest destination down, each picks a free plane that reaches it.
#include <algorithm>
#include <cstdint>
#include <functional>
#include <iostream>
#include <vector>

static std::vector<int> read_falling(size_t count) {
    std::vector<int> values(count);
    for (auto &value : values) std::cin >> value;
    std::sort(values.begin(), values.end(), std::greater<int>());
    return values;
}

int main() {
    std::ios_base::sync_with_stdio(false);
    size_t cases, count;
    std::cin >> cases;
    for (size_t done = 0; done < cases && std::cin >> count; ++done) {
        const auto distances = read_falling(count);
        const auto ranges = read_falling(count);
        uint64_t product = 1;
        size_t able = 0;
        for (size_t served = 0; served < count; ++served) {
            while (able < count && ranges[able] >= distances[served]) ++able;
            product = able > served ? product * (able - served) % 1'000'000'007 : 0;
        }
        std::cout << product << "\n";
    }
}
