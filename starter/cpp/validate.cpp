// `validate MAX_DAYS MAX_PRICE SHAPE` reads an input and exits with 42 if it is valid.
#include <cstdio>
#include <cstdlib>
#include <string>

void require(bool condition, const char* problem) {
    if (condition) return;
    std::fprintf(stderr, "%s\n", problem);
    std::exit(1);
}

int main(int, char** argv) {
    long long max_days = std::atoll(argv[1]), max_price = std::atoll(argv[2]);
    std::string shape = argv[3];
    long long days, price, previous = 0;
    require(std::scanf("%lld", &days) == 1, "N is missing");
    require(1 <= days && days <= max_days, "N is out of range");
    for (int day = 0; day < days; day++, previous = price) {
        require(std::scanf("%lld", &price) == 1, "there are not N prices");
        require(1 <= price && price <= max_price, "a price is out of range");
        require(shape != "rising" || previous <= price, "the price falls");
    }
    char extra;
    require(std::scanf(" %c", &extra) == EOF, "something follows the prices");
    return 42;
}
