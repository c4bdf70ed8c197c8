// The path, its jumps and its waits. This is the one place that says where a roll lands: play,
// solving, simulating and the referee all ask it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "walk/rules/die.hpp"

namespace nimwalk::walk {

/// A place: 1 to the board's length, or 0 for a token that is not yet on the board.
using Cell = std::uint64_t;

constexpr Cell max_length = 1'000'000'000'000'000;
constexpr std::size_t max_jumps = 100'000;
constexpr std::size_t max_waits = 100'000;
constexpr unsigned max_missed_rounds = 100;

/// What a roll that would pass the last cell does: walk back, not move, or win.
enum class Overshoot { bounce, stay, finish };

/// A ladder, or a snake.
struct Jump {
    Cell from = 0;
    Cell to = 0;

    bool operator==(const Jump&) const = default;
};

/// A cell on which a token misses rounds.
struct Wait {
    Cell cell = 0;
    unsigned rounds = 1;
};

struct Token {
    Cell cell = 0;
    unsigned seat = 0;    ///< Counted from 0.
    unsigned memory = 0;  ///< What house rules have noted of its past.
};

/// All that one roll does to a token.
struct Step {
    Cell from = 0;
    Roll roll = 0;
    Cell landed = 0;        ///< Where the walking ends, before any jump.
    Cell to = 0;            ///< Where the token rests.
    bool overshot = false;  ///< Whether the roll was more than the way to the last cell.
    bool stayed = false;    ///< Whether the token did not walk, which sets nothing off.
    unsigned missed = 0;    ///< The rounds that the token must now miss.
    bool halted = false;  ///< Whether it came to a wait or home, which ends its round on any face.

    // Only Rules::step sets these.
    bool again = false;  ///< Whether it rolls again in this round.
    unsigned seat = 0;
    unsigned memory = 0;
    std::string_view note;  ///< What a house rule made it do, as a literal such as "falls over".

    bool jumped() const { return !stayed && to != landed; }

    /// Returns the token afterwards.
    Token token() const { return {to, seat, memory}; }

    /// Takes the walking back, with all that it set off.
    void stay() {
        landed = to = from;
        stayed = true;
        overshot = halted = false;
        missed = 0;
    }

    /// Returns the rounds spent: none while the round goes on, else that round and any missed.
    unsigned rounds() const { return again ? 0 : 1 + missed; }
};

class Board {
public:
    /// Receives a length of 1 to max_length and a start of 0 to length, or throws a Refusal.
    explicit Board(Cell length = 10, Cell start = 1, Overshoot overshoot = Overshoot::bounce);

    /// The same, with a start for each seat.
    Board(Cell length, std::vector<Cell> starts, Overshoot overshoot);

    /// Adds a jump, unless the board has that very one. Throws a Refusal, and changes nothing, if
    /// it is off the board, goes nowhere, leaves the last cell or a cell that has one already, or
    /// is one more than max_jumps. It may lead to 0 if that is a start.
    void add_jump(Jump jump);

    /// Takes away the jump that leaves this cell, if there is one.
    void remove_jump(Cell from) { jumps_.erase(from); }

    /// Adds a wait of 1 to max_missed_rounds. Throws a Refusal, and changes nothing, if it is off
    /// the board, on the last cell or one that has a wait already, or is one more than max_waits.
    void add_wait(Wait wait);

    void remove_waits() { waits_.clear(); }

    Cell length() const { return length_; }
    Cell start(unsigned seat = 0) const { return starts_[seat % starts_.size()]; }
    const std::vector<Cell>& starts() const { return starts_; }
    Overshoot overshoot() const { return overshoot_; }

    /// Returns where each jump leads, by the cell that it leaves.
    const std::map<Cell, Cell>& jumps() const { return jumps_; }

    /// Returns the rounds missed, by cell.
    const std::map<Cell, unsigned>& waits() const { return waits_; }

    /// Returns whether a roll goes nowhere on any board: a 0, or backward from off the board. Where
    /// any other roll leads depends only on its aim, the cell plus the roll.
    static bool is_idle(Cell from, Roll roll) { return roll == 0 || (roll < 0 && from == 0); }

    /// Returns 0 if some token starts off the board, else 1.
    Cell first_cell() const;

    /// Receives a cell before the last, and a roll. Returns what happens.
    Step step(Cell from, Roll roll) const;

    /// Ends a step's walking on a cell, and takes the jump from there.
    void land_on(Cell cell, Step& step) const;

    /// Brings a step to rest on a cell, with the wait that is there.
    void rest_on(Cell cell, Step& step) const;

    /// Returns the cells that the token walks over in a step, in order, up to where it landed.
    std::vector<Cell> cells_walked(const Step& step) const;

private:
    Cell folded(Cell distance) const;

    Cell length_;
    std::vector<Cell> starts_;  ///< One for all the seats, or one each.
    Overshoot overshoot_;
    std::map<Cell, Cell> jumps_;
    std::map<Cell, unsigned> waits_;
};

}  // namespace nimwalk::walk
