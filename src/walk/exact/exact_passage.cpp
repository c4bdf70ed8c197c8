#include "walk/exact/exact_passage.hpp"

#include <algorithm>

namespace nimwalk::walk {
namespace {

mpz_class as_big(std::uint64_t number) {
    mpz_class big;
    mpz_import(big.get_mpz_t(), 1, 1, sizeof number, 0, 0, &number);
    return big;
}

mpz_class exact_quotient(const mpz_class& number, const mpz_class& divisor) {
    mpz_class quotient;
    mpz_divexact(quotient.get_mpz_t(), number.get_mpz_t(), divisor.get_mpz_t());
    return quotient;
}

mpq_class in_lowest_terms(const mpz_class& numerator, const mpz_class& denominator) {
    mpq_class fraction(numerator, denominator);
    fraction.canonicalize();
    return fraction;
}

std::size_t bits_in(const mpz_class& number) {
    return mpz_sizeinbase(number.get_mpz_t(), 2);
}

}  // namespace

ExactPassage ExactPassage::at_once() {
    ExactPassage passage;
    passage.chance_ = 1;
    return passage;
}

ExactPassage ExactPassage::of_roll(std::uint64_t weight, std::uint64_t outcomes, unsigned rounds) {
    ExactPassage passage;
    passage.chance_ = as_big(weight);
    passage.rounds_ = passage.chance_ * rounds;
    passage.squares_ = passage.rounds_ * rounds;
    passage.denominator_ = as_big(outcomes);
    return passage;
}

// The geometric series 1 / (1 - loop), with its first two derivatives.
ExactPassage ExactPassage::repeating(const ExactPassage& loop, const ExactPassage& /*way_out*/) {
    const mpz_class leaving = loop.denominator_ - loop.chance_;
    ExactPassage laps;
    laps.chance_ = loop.denominator_ * leaving * leaving;
    laps.rounds_ = loop.denominator_ * loop.rounds_ * leaving;
    laps.squares_ = loop.denominator_ * (loop.squares_ * leaving + 2 * loop.rounds_ * loop.rounds_);
    laps.denominator_ = leaving * leaving * leaving;
    laps.cancel();
    return laps;
}

ExactPassage ExactPassage::then(const ExactPassage& next) const {
    ExactPassage both;
    both.chance_ = chance_ * next.chance_;
    both.rounds_ = rounds_ * next.chance_ + chance_ * next.rounds_;
    both.squares_ = squares_ * next.chance_ + 2 * rounds_ * next.rounds_ + chance_ * next.squares_;
    both.denominator_ = denominator_ * next.denominator_;
    return both;
}

void ExactPassage::merge(const ExactPassage& other) {
    const mpz_class common = gcd(denominator_, other.denominator_);
    const mpz_class their_factor = exact_quotient(denominator_, common);
    scale(exact_quotient(other.denominator_, common));
    chance_ += other.chance_ * their_factor;
    rounds_ += other.rounds_ * their_factor;
    squares_ += other.squares_ * their_factor;
}

void ExactPassage::merge_route(const ExactPassage& first, const ExactPassage& second) {
    merge(first.then(second));
    // No more can have come to cancel than the shorter of the two brought in.
    const std::size_t brought = std::min(bits_in(first.denominator_), bits_in(second.denominator_));
    if (brought * 16 > bits_in(denominator_)) {
        cancel();
    }
}

mpq_class ExactPassage::chance() const {
    return in_lowest_terms(chance_, denominator_);
}

mpq_class ExactPassage::mean() const {
    return in_lowest_terms(rounds_, denominator_);
}

mpq_class ExactPassage::variance() const {
    return in_lowest_terms(squares_ * denominator_ - rounds_ * rounds_,
                           denominator_ * denominator_);
}

void ExactPassage::scale(const mpz_class& factor) {
    for (mpz_class* part : {&chance_, &rounds_, &squares_, &denominator_}) {
        *part *= factor;
    }
}

void ExactPassage::cancel() {
    const mpz_class common = gcd(gcd(gcd(denominator_, squares_), rounds_), chance_);
    for (mpz_class* part : {&chance_, &rounds_, &squares_, &denominator_}) {
        *part = exact_quotient(*part, common);
    }
}

}  // namespace nimwalk::walk
