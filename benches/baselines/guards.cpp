// guards, from standard input. A state is a cell and a heading, and each that a guard reaches is visited once.
// It is meant for a K longer than any way to a cycle: with a shorter one, guards walk turn by turn.
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

// After `distance` turns, a guard is at `position` of this cycle.
struct Visit {
    int cycle, position, distance;
};
const int NEW = -1, OPEN = -2;

static int width;
static std::string cells;

static int next_state(int state) {
    const int offsets[] = {-width, 1, width, -1};
    const int cell = state / 4, heading = state % 4, target = cell + offsets[heading];
    return cells[target] == '#' ? 4 * cell + (heading + 1) % 4 : 4 * target + heading;
}

static std::vector<Visit> visits;
// All cycles, one after another, and where each begins.
static std::vector<int> cycle_states, bounds = {0};

static void explore(int state) {
    static std::vector<int> stack;
    while (visits[state].cycle == NEW) {
        visits[state].cycle = OPEN;
        visits[state].position = stack.size();
        stack.push_back(state);
        state = next_state(state);
    }
    if (visits[state].cycle == OPEN) {
        const size_t tail = visits[state].position;
        for (size_t index = tail; index < stack.size(); ++index) {
            visits[stack[index]] = Visit{int(bounds.size()) - 1, int(index - tail), 0};
        }
        cycle_states.insert(cycle_states.end(), stack.begin() + tail, stack.end());
        bounds.push_back(cycle_states.size());
        stack.resize(tail);
    }
    for (Visit visit = visits[state]; !stack.empty(); stack.pop_back()) {
        ++visit.distance;
        visits[stack.back()] = visit;
    }
}

static int state_after(int state, int64_t turns) {
    explore(state);
    const Visit visit = visits[state];
    if (turns < visit.distance) {
        while (turns-- > 0) state = next_state(state);
        return state;
    }
    const int begin = bounds[visit.cycle], length = bounds[visit.cycle + 1] - begin;
    return cycle_states[begin + (turns - visit.distance + visit.position) % length];
}

int main() {
    std::ios_base::sync_with_stdio(false);
    int height;
    int64_t turns;
    std::cin >> height >> width >> turns;
    // The board gets a frame of walls.
    width += 2;
    cells.assign(width, '#');
    std::string line;
    for (int row = 0; row < height && std::cin >> line; ++row) cells += '#' + line + '#';
    cells.append(width, '#');

    visits.assign(4 * cells.size(), Visit{NEW, 0, 0});
    const std::string headings = "A>V<";
    std::string answer(cells.size(), '.');
    for (size_t cell = 0; cell < cells.size(); ++cell) {
        if (cells[cell] == '#') {
            answer[cell] = '#';
        } else if (cells[cell] != '.') {
            answer[state_after(4 * cell + headings.find(cells[cell]), turns) / 4] = 'X';
        }
    }
    for (int row = 1; row <= height; ++row) std::cout << answer.substr(row * width + 1, width - 2) << "\n";
}
