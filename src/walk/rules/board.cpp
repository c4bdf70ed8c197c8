#include "walk/rules/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::walk {
namespace {

// Returns how far from cell 0 a roll aims, once a backward one has turned round at cell 1.
Cell turned_aim(Cell from, Roll roll) {
    const Roll aim = static_cast<Roll>(from) + roll;
    return static_cast<Cell>(aim < 1 ? 2 - aim : aim);
}

}  // namespace

Board::Board(Cell length, Cell start, Overshoot overshoot)
    : Board(length, std::vector<Cell>{start}, overshoot) {}

Board::Board(Cell length, std::vector<Cell> starts, Overshoot overshoot)
    : length_(length), starts_(std::move(starts)), overshoot_(overshoot) {
    if (length < 1 || length > max_length) {
        throw Refusal(fmt::format("A path has 1 to {} cells, not {}.", with_commas(max_length),
                                  with_commas(length)));
    }
    if (const Cell start = *std::max_element(starts_.begin(), starts_.end()); start > length) {
        throw Refusal(fmt::format("The start, {}, is past the last cell; choose one of 0 to {}.",
                                  start, length));
    }
}

Cell Board::first_cell() const {
    return std::min<Cell>(*std::min_element(starts_.begin(), starts_.end()), 1);
}

void Board::add_jump(Jump jump) {
    const auto refusal = [&](std::string_view fault) {
        return Refusal(fmt::format("The jump {}:{} {}.", jump.from, jump.to, fault));
    };
    if (jump.to < first_cell()) {
        throw refusal("leads off the board; set --start 0, or lead it to cell 1");
    }
    if (jump.from < 1 || jump.from > length_ || jump.to > length_) {
        throw refusal(fmt::format("is off the board; use cells 1 to {}, or set --length", length_));
    }
    if (jump.from == length_) {
        throw refusal("leaves the last cell, where the game is over; remove it");
    }
    if (jump.from == jump.to) {
        throw refusal("goes nowhere; remove it, or give two different cells");
    }
    if (const auto earlier = jumps_.find(jump.from); earlier != jumps_.end()) {
        if (earlier->second == jump.to) {
            return;
        }
        throw refusal(fmt::format("leaves the same cell as {}:{}; keep one of them", jump.from,
                                  earlier->second));
    }
    if (jumps_.size() == max_jumps) {
        throw refusal(fmt::format("is too many; a board has at most {}", with_commas(max_jumps)));
    }
    jumps_[jump.from] = jump.to;
}

void Board::add_wait(Wait wait) {
    const auto refusal = [&](std::string_view fault) {
        return Refusal(fmt::format("The wait {}:{} {}.", wait.cell, wait.rounds, fault));
    };
    if (wait.cell < first_cell() || wait.cell > length_) {
        throw refusal(fmt::format("is off the board; use cells 1 to {}, or set --length", length_));
    }
    if (wait.cell == length_) {
        throw refusal("is on the last cell, where the game is over; remove it");
    }
    if (wait.rounds < 1 || wait.rounds > max_missed_rounds) {
        throw refusal(fmt::format("must last 1 to {} rounds", max_missed_rounds));
    }
    if (waits_.contains(wait.cell)) {
        throw refusal("is on the same cell as another; keep one of them");
    }
    if (waits_.size() == max_waits) {
        throw refusal(fmt::format("is too many; a board has at most {}", with_commas(max_waits)));
    }
    waits_[wait.cell] = wait.rounds;
}

Step Board::step(Cell from, Roll roll) const {
    const bool idle = is_idle(from, roll);
    const Cell aim = turned_aim(from, roll);
    Step step{from, roll, from, from, !idle && aim > length_};
    step.stayed = idle || (step.overshot && overshoot_ == Overshoot::stay);
    if (step.stayed) {
        return step;
    }
    land_on(step.overshot && overshoot_ == Overshoot::finish ? length_ : folded(aim), step);
    return step;
}

void Board::land_on(Cell cell, Step& step) const {
    step.landed = cell;
    step.stayed = false;
    const auto jump = jumps_.find(cell);
    rest_on(jump == jumps_.end() ? cell : jump->second, step);
}

void Board::rest_on(Cell cell, Step& step) const {
    step.to = cell;
    const auto wait = waits_.find(cell);
    step.missed = wait == waits_.end() ? 0 : wait->second;
    step.halted = step.missed > 0 || cell == length_;
}

std::vector<Cell> Board::cells_walked(const Step& step) const {
    std::vector<Cell> cells;
    for (Roll walked = 0; !step.stayed && walked != step.roll;) {
        walked += step.roll > 0 ? 1 : -1;
        cells.push_back(folded(turned_aim(step.from, walked)));
        if (cells.back() == length_ && overshoot_ == Overshoot::finish) {
            break;
        }
    }
    // A house rule may have put the token elsewhere.
    return cells.empty() || cells.back() == step.landed ? cells : std::vector<Cell>{step.landed};
}

// Returns the cell that a token reaches by walking so far from cell 0, turning at both ends.
Cell Board::folded(Cell distance) const {
    if (distance <= length_) {
        return distance;
    }
    if (length_ == 1) {
        return 1;
    }
    const Cell lap = 2 * (length_ - 1);
    const Cell into_lap = (distance - 1) % lap;
    return 1 + (into_lap < length_ ? into_lap : lap - into_lap);
}

}  // namespace nimwalk::walk
