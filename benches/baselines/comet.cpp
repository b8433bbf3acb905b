// comet, from standard input: one remainder for each person.
#include <cstdint>
#include <iostream>

int main() {
    std::ios_base::sync_with_stdio(false);
    int64_t count, period, first_visit;
    std::cin >> count >> period >> first_visit;
    int64_t saw_it = 0;
    for (int64_t person = 0; person < count; ++person) {
        int64_t birth, death;
        std::cin >> birth >> death;
        if (death >= first_visit && (death - first_visit) % period <= death - birth) ++saw_it;
    }
    std::cout << count - saw_it << "\n";
}
