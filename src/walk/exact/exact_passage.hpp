// A Passage in fractions of any size. Its methods mean what Passage's do.
#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <vector>

namespace nimwalk::walk {

/// Holds three sums over the ways that it stands for, on one denominator: of the chance, of chance
/// times rounds, and of chance times rounds squared. Lowest terms cost more than all the rest of
/// the arithmetic, so they are sought only where much can cancel.
class ExactPassage {
public:
    static ExactPassage at_once();
    static ExactPassage of_roll(std::uint64_t weight, std::uint64_t outcomes, unsigned rounds);
    static ExactPassage repeating(const ExactPassage& loop, const ExactPassage& way_out);

    /// Does nothing: fractions do not drift.
    static void rescale(std::vector<ExactPassage>& /*passages*/) {}

    bool is_impossible() const { return chance_ == 0; }
    ExactPassage then(const ExactPassage& next) const;
    void merge(const ExactPassage& other);
    void merge_route(const ExactPassage& first, const ExactPassage& second);

    /// Returns the chance, in lowest terms.
    mpq_class chance() const;

    /// These return the figures of a passage that is certain, in lowest terms.
    mpq_class mean() const;
    mpq_class variance() const;

private:
    void scale(const mpz_class& factor);
    void cancel();

    mpz_class chance_;
    mpz_class rounds_;
    mpz_class squares_;
    mpz_class denominator_ = 1;  ///< Above 0.
};

}  // namespace nimwalk::walk
