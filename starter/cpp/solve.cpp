// The reference solution: its output is the expected one.
#include <climits>
#include <cstdio>

int main() {
    int days, price, cheapest = INT_MAX, best_gain = 0;
    if (std::scanf("%d", &days) != 1) return 1;
    while (std::scanf("%d", &price) == 1) {
        if (price < cheapest) cheapest = price;
        if (price - cheapest > best_gain) best_gain = price - cheapest;
    }
    std::printf("%d\n", best_gain);
}
