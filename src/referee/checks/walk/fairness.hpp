// Tests a die for fairness, with a false-alarm rate that holds however many rolls there are and
// whenever the rolling stops.
//
// A gambler bets on each roll by how often each face has come so far, at the odds of the fair die.
// If the die is fair her expected wealth never grows, so by Ville's inequality she ever multiplies
// it by N with chance at most 1/N.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "walk/rules/die.hpp"

namespace nimwalk::referee {

class FairnessTest {
public:
    /// The die must outlive the test.
    explicit FairnessTest(const walk::Die& die) : die_(die), counts_(die.faces().size()) {}

    /// Receives the rolls of a game, each a face of the die. A program seeded by the clock plays
    /// one game many times over, so no bet is made while a game retraces a remembered one.
    void add_game(const std::vector<walk::Roll>& rolls);

    /// Forgets the games so far, though not the bets made on them.
    void forget_games() { paths_.clear(); }

    /// Remembers a game without betting on it.
    void remember(const std::vector<walk::Roll>& rolls) { follow(rolls, false); }

    /// Returns how many rolls have been bet on.
    std::uint64_t rolls() const { return total_; }

    bool is_unfair() const { return unfair_; }

    /// Returns whether the evidence so far would be rare from a fair die, yet is short of proof.
    bool is_suspect() const;

    /// Returns the face that is furthest from its share: "Of 300 rolls, 150 were 2; ...".
    std::string describe() const;

    /// Returns what the counts point to, for the student.
    std::string likely_cause() const;

private:
    void follow(const std::vector<walk::Roll>& rolls, bool betting);
    void bet_on(walk::Roll roll);
    double log_wealth() const;

    const walk::Die& die_;
    std::vector<std::uint64_t> counts_;  ///< One for each face.
    std::uint64_t total_ = 0;
    std::array<double, 2> log_wealths_{};  ///< Of a hasty gambler and of a cautious one.
    bool unfair_ = false;

    /// A tree of the remembered games: from a node and a roll to the next node. The root is 0.
    std::map<std::pair<std::size_t, walk::Roll>, std::size_t> paths_;
};

}  // namespace nimwalk::referee
