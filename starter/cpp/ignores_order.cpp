// A likely mistake: it may sell before it buys.
#include <climits>
#include <cstdio>

int main() {
    int days, price, cheapest = INT_MAX, dearest = 0;
    if (std::scanf("%d", &days) != 1) return 1;
    while (std::scanf("%d", &price) == 1) {
        if (price < cheapest) cheapest = price;
        if (price > dearest) dearest = price;
    }
    std::printf("%d\n", dearest - cheapest);
}
