// stones_check INPUT OUTPUT: makes the moves on a board of characters, and exits with 0 if each plan reaches its target.
// An answer of -1 is believed.
#include <algorithm>
#include <cstdint>
#include <fstream>
#include <string>
#include <vector>

using Board = std::vector<std::string>;

static Board read_board(std::istream &file, size_t height) {
    Board board(height);
    for (auto &line : board) file >> line;
    return board;
}

static void shift(std::string &line, int64_t amount) {
    const int64_t length = line.size();
    std::rotate(line.begin(), line.begin() + (length - amount % length) % length, line.end());
}

static bool is_right(std::istream &input, std::istream &output) {
    size_t height, width;
    input >> height >> width;
    Board board = read_board(input, height);
    const Board target = read_board(input, height);
    int64_t count;
    if (!(output >> count)) return false;
    std::string upright(height, ' ');
    for (int64_t done = 0; done < count; ++done) {
        char letter;
        size_t number;
        int64_t amount;
        if (!(output >> letter >> number >> amount) || number - 1 >= (letter == 'C' ? width : height)) return false;
        if (letter == 'C') {
            for (size_t row = 0; row < height; ++row) upright[row] = board[row][number - 1];
            shift(upright, amount);
            for (size_t row = 0; row < height; ++row) board[row][number - 1] = upright[row];
        } else {
            shift(board[number - 1], amount);
        }
    }
    return count == -1 || board == target;
}

int main(int argc, char *argv[]) {
    if (argc != 3) return 2;
    std::ifstream input(argv[1]), output(argv[2]);
    size_t cases;
    input >> cases;
    for (size_t done = 0; done < cases; ++done) {
        if (!is_right(input, output)) return 1;
    }
    return 0;
}
