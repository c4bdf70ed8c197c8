// The sparse-space method of Gangolli and Plambeck, which works out the values of an octal game in
// far fewer steps than there are moves.
//
// The few splits with a rare part give the least common value that a pile cannot reach. That is
// nearly always the pile's value, and it certainly is once each smaller rare value is seen to be
// reachable. So whole blocks of piles are guessed, and then proved by Witnesses; from the first
// guess that fails, the table is worked out again.
#pragma once

#include <optional>

#include "nim/grundy/guesses.hpp"
#include "nim/grundy/rarity.hpp"
#include "nim/grundy/witnesses.hpp"
#include "nim/rules/octal_code.hpp"

namespace nimwalk::nim {

class SparseSpace {
public:
    /// Receives the code and a notepad, which must both outlive this object.
    SparseSpace(const OctalCode& code, ReachedValues& notepad) : code_(code), reached_(notepad) {}

    /// Appends one or more proved values, up to a table of `size`. Returns the work done. Both are
    /// the same on any number of threads.
    Count extend(ValueTable& values, std::size_t size, unsigned threads);

private:
    void study(const ValueTable& values);
    Count append_exact(ValueTable& values);
    Count append_guessed(ValueTable& values, std::size_t size, unsigned threads);
    Witnesses::Proof guess_and_prove(const Guesses& guesses, ValueTable& values, std::size_t first,
                                     unsigned threads);
    void rank(const ValueTable& values);
    Nimber guess(const Nimber* values, std::size_t pile);
    void mark_plain_moves(const Nimber* values, std::size_t pile);
    Count mark_splits_below(const Nimber* values, std::size_t pile, Nimber guessed);
    std::size_t last_rare_pile() const;

    const OctalCode& code_;
    ReachedValues& reached_;
    std::optional<Rarity> rarity_;
    std::optional<Witnesses> witnesses_;  ///< Made when a block is first guessed after a study.
    std::vector<Rank> ranks_;     ///< Of the values, as far as has been needed since the study.
    std::size_t next_study_ = 0;  ///< The table size at which to choose the mask again.
};

}  // namespace nimwalk::nim
