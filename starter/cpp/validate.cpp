// `validate SUBTASK` reads an input and exits with 42 if it is valid. A sample is subtask 0.
#include <cstdio>
#include <cstdlib>

void require(bool condition, const char* problem) {
    if (condition) return;
    std::fprintf(stderr, "%s\n", problem);
    std::exit(1);
}

int main(int, char** argv) {
    int subtask = std::atoi(argv[1]);
    long long days, price, previous = 0;
    require(std::scanf("%lld", &days) == 1, "N is missing");
    require(1 <= days && days <= (subtask == 1 ? 10 : 100000), "N is out of range");
    for (int day = 0; day < days; day++, previous = price) {
        require(std::scanf("%lld", &price) == 1, "there are not N prices");
        require(1 <= price && price <= 1000000000, "a price is out of range");
        require(subtask != 1 || previous <= price, "the price falls");
    }
    char extra;
    require(std::scanf(" %c", &extra) == EOF, "something follows the prices");
    return 42;
}
