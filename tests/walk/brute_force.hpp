// The walk written again in the slowest, plainest way, for the real one to be compared with.
#pragma once

#include <gmpxx.h>

#include <utility>
#include <vector>

#include "base/random.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::testing {

struct HandMove {
    walk::Cell landed = 0;
    walk::Cell to = 0;
    unsigned rounds = 1;
};

/// Walks one cell at a time.
inline HandMove walk_by_hand(const walk::Rules& rules, walk::Cell from, walk::Roll roll) {
    const walk::Board& board = rules.board();
    const unsigned usual = rules.again().contains(roll) ? 0 : 1;
    if (roll == 0 || (roll < 0 && from == 0)) {
        return {from, from, usual};
    }
    walk::Cell cell = from;
    bool forward = roll > 0;
    for (walk::Roll left = std::abs(roll); left > 0; --left) {
        if (cell == board.length() && board.overshoot() == walk::Overshoot::stay) {
            return {from, from, usual};
        }
        if (cell == board.length() && (cell == 1 || board.overshoot() == walk::Overshoot::finish)) {
            break;
        }
        forward = cell <= 1 || (forward && cell < board.length());
        cell = forward ? cell + 1 : cell - 1;
    }
    const walk::Cell to = board.jumps().contains(cell) ? board.jumps().at(cell) : cell;
    if (board.waits().contains(to)) {
        return {cell, to, 1 + board.waits().at(to)};
    }
    return {cell, to, to == board.length() ? 1 : usual};
}

/// Returns the chance of finishing in each round before `rounds`.
inline std::vector<double> rounds_by_hand(const walk::Rules& rules, std::size_t rounds) {
    const walk::Board& board = rules.board();
    std::vector<double> finished;
    // By the rounds spent, and the cell.
    std::vector spent(rounds + walk::max_missed_rounds + 1,
                      std::vector<double>(board.length() + 1));
    spent[0][board.start()] = 1;
    for (std::size_t round = 0; round < rounds; ++round) {
        finished.push_back(spent[round].back());
        for (bool any = true; any;) {
            any = false;
            for (walk::Cell cell = 0; cell < board.length(); ++cell) {
                const double chance = std::exchange(spent[round][cell], 0);
                for (std::size_t index = 0; chance > 1e-60 && index < rules.die().faces().size();
                     ++index) {
                    const walk::Die::Face& face = rules.die().faces()[index];
                    const HandMove move = walk_by_hand(rules, cell, face.value);
                    spent[round + move.rounds][move.to] += chance * rules.die().chance_of(face);
                    any = true;
                }
            }
        }
    }
    return finished;
}

/// Returns, for each cell, whether some rolls lead from it to the goal.
inline std::vector<bool> hopeful_by_hand(const walk::Rules& rules, walk::Cell goal) {
    std::vector<bool> hopeful(rules.board().length() + 1);
    hopeful[goal] = true;
    for (auto before = std::vector<bool>(); before != hopeful;) {
        before = hopeful;
        for (walk::Cell cell = 0; cell < rules.board().length(); ++cell) {
            for (const auto& face : rules.die().faces()) {
                const HandMove move = walk_by_hand(rules, cell, face.value);
                if (hopeful[move.to] || move.landed == goal) {
                    hopeful[cell] = true;
                }
            }
        }
    }
    return hopeful;
}

/// Solves x = gain + (the mean of x after a roll) by Gauss-Jordan elimination in fractions, with
/// x = gain on the goal and on the cells that cannot get there.
inline std::vector<mpq_class> solve_by_hand(const walk::Rules& rules, walk::Cell goal,
                                            const std::vector<mpq_class>& gain) {
    const std::size_t size = gain.size();
    const std::vector<bool> hopeful = hopeful_by_hand(rules, goal);
    std::vector<std::vector<mpq_class>> rows(size, std::vector<mpq_class>(size + 1));
    for (std::size_t cell = 0; cell < size; ++cell) {
        rows[cell][cell] = 1;
        rows[cell][size] = gain[cell];
        for (const auto& face : rules.die().faces()) {
            if (hopeful[cell] && cell != goal) {
                const HandMove move = walk_by_hand(rules, cell, face.value);
                rows[cell][move.landed == goal ? goal : move.to] -=
                    mpq_class(face.weight) / rules.die().outcomes();
            }
        }
    }
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t row = 0; row < size; ++row) {
            const mpq_class factor = rows[row][pivot] / rows[pivot][pivot];
            for (std::size_t column = 0; row != pivot && factor != 0 && column <= size; ++column) {
                rows[row][column] -= factor * rows[pivot][column];
            }
        }
    }
    std::vector<mpq_class> values(size);
    for (std::size_t cell = 0; cell < size; ++cell) {
        values[cell] = rows[cell][size] / rows[cell][cell];
    }
    return values;
}

/// Returns, for each cell, the chance of ever landing on the goal from there.
inline std::vector<mpq_class> chances_by_hand(const walk::Rules& rules, walk::Cell goal) {
    std::vector<mpq_class> gain(rules.board().length() + 1);
    gain[goal] = 1;
    return solve_by_hand(rules, goal, gain);
}

/// Returns, for each cell that is sure to finish, the mean sum of worth(move) over its moves.
template <typename Worth>
std::vector<mpq_class> sums_by_hand(const walk::Rules& rules, Worth worth) {
    std::vector<mpq_class> gain(rules.board().length() + 1);
    for (walk::Cell cell = 0; cell < rules.board().length(); ++cell) {
        for (const auto& face : rules.die().faces()) {
            gain[cell] += mpq_class(face.weight) / rules.die().outcomes() *
                          worth(walk_by_hand(rules, cell, face.value));
        }
    }
    return solve_by_hand(rules, rules.board().length(), gain);
}

inline std::vector<mpq_class> means_by_hand(const walk::Rules& rules) {
    return sums_by_hand(rules, [](const HandMove& move) { return move.rounds; });
}

/// Returns small rules of every kind, many of them with traps. Some face always ends a round.
inline walk::Rules random_walk_rules(Random& random, walk::Cell longest = 45) {
    const walk::Cell length = random.between(1, random.coin() ? 8 : longest);
    walk::Board board(length, random.between(0, random.below(4) == 0 ? length : 1),
                      static_cast<walk::Overshoot>(random.below(3)));
    const walk::Cell first = board.start() == 0 ? 0 : 1;
    for (std::uint64_t tries = random.coin() ? 0 : random.below(8); tries > 0; --tries) {
        const walk::Jump jump{random.between(1, length), random.between(first, length)};
        if (jump.from < length && jump.from != jump.to && !board.jumps().contains(jump.from)) {
            board.add_jump(jump);
        }
    }
    for (std::uint64_t tries = random.below(3) == 0 ? 3 : 0; tries > 0; --tries) {
        const walk::Cell cell = random.between(first, length);
        if (cell < length && !board.waits().contains(cell)) {
            board.add_wait({cell, static_cast<unsigned>(random.between(1, 3))});
        }
    }
    const std::uint64_t back = random.below(4) == 0 ? random.between(1, 6) : 0;
    const std::uint64_t span = back + random.between(1, 7);
    std::string faces;
    for (std::uint64_t more = random.between(1, 5); more > 0; --more) {
        faces += (faces.empty() ? "" : ",") +
                 std::to_string(static_cast<walk::Roll>(random.between(0, span) - back));
    }
    const walk::Die die = walk::Die::parse(faces);
    std::set<walk::Roll> again;
    for (std::uint64_t tries = random.below(3) == 0 ? 2 : 0; tries > 0; --tries) {
        if (again.size() + 1 < die.faces().size()) {
            again.insert(die.roll(random));
        }
    }
    return {board, die, static_cast<unsigned>(random.between(1, 3)), again};
}

}  // namespace nimwalk::testing
