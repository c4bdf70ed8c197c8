// Proves a guessed quotient right for any number of piles, or finds the least position that it gets
// wrong. It is right if no move joins two lost positions, and every won position that has a move
// has one to a lost position.
//
// The first is a matter of one pile beside each kind. For the second, positions are listed in
// rising order, each with the kinds beside which it is safe: lost, or able to win by a move of its
// own. One that is safe wherever an earlier one of its kind is cannot be part of the least failure,
// and is not built on. That makes the list finite.
#pragma once

#include <optional>

#include "nim/quotient/budget.hpp"
#include "nim/quotient/quotient.hpp"

namespace nimwalk::nim {

class Verifier {
public:
    /// The guess, the moves and the budget must outlive the verifier. Only piles may be added to
    /// the guess meanwhile.
    Verifier(const Quotient& guess, const PileMoves& moves, Budget& budget);

    /// Returns the least position that the guess gets wrong, if any. Call it once, first.
    std::optional<PileList> least_failure();

    /// Receives the next pile of a guess that is right so far. Returns a kind that it can be given
    /// with the guess still right, if there is one, and takes it that it will be.
    std::optional<Kind> place(std::uint16_t pile);

private:
    /// By kind: 1 if a move in some pile wins when that kind stands beside it.
    using Answers = std::vector<std::uint8_t>;
    using KindSet = std::vector<std::uint64_t>;

    struct Entry {
        PileList piles;
        Kind kind = 0;
        KindSet safe_beside;
    };

    Answers answers_of(std::uint16_t pile) const;
    std::optional<Kind> first_clash(Kind kind, const Answers& answers) const;
    std::optional<PileList> list_with(std::uint16_t pile, Kind kind, const Answers& answers,
                                      const std::optional<PileList>& end);
    Entry joined(const Entry& entry, std::uint16_t pile, Kind kind, const Answers& answers) const;
    bool is_covered(const Entry& entry) const;
    void forget_past(std::size_t entries);

    const Quotient& guess_;
    const PileMoves& moves_;
    Budget& budget_;
    std::vector<Entry> entries_;                    ///< Rising; the first has no piles.
    std::vector<std::vector<std::uint64_t>> sets_;  ///< By kind: its entries' sets, end to end.
};

}  // namespace nimwalk::nim
