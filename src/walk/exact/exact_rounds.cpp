#include "walk/exact/exact_rounds.hpp"

#include <fmt/format.h>
#include <gmpxx.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <map>

#include "base/numbers.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::walk {
namespace {

// The chance of each rest and rounds spent, from one cell.
using Turn = std::map<std::pair<Cell, unsigned>, mpq_class>;

// In products of machine words.
constexpr double max_rounds_work = 4e9;

// Returns each cell's whole turn: a roll that spends no round is replaced by what follows it.
std::vector<Turn> whole_turns(const Rules& rules, Progress& progress) {
    const Die& die = rules.die();
    std::vector<Turn> turns(rules.last_place());
    for (Cell cell = 0; cell < turns.size(); ++cell) {
        for (const Die::Face& face : die.faces()) {
            const Step step = rules.step(rules.token_at(cell), face.value);
            turns[cell][{rules.place_of(step.token()), step.rounds()}] +=
                mpq_class(face.weight) / die.outcomes();
        }
    }
    for (Cell cell = turns.size(); cell-- > 0 && rules.may_roll_again();) {
        progress.report("Joining rolls into rounds", 0);
        if (const auto loop = turns[cell].extract({cell, 0})) {
            for (auto& way : turns[cell]) {
                way.second /= 1 - loop.mapped();
            }
        }
        for (Turn& turn : turns) {
            if (const auto way_in = turn.extract({cell, 0})) {
                for (const auto& [end, chance] : turns[cell]) {
                    turn[end] += way_in.mapped() * chance;
                }
            }
        }
    }
    return turns;
}

// Scales each chance to a whole number, by one factor for every round spent. Returns the factor.
mpz_class make_whole(std::vector<Turn>& turns) {
    mpz_class factor = 1;
    for (const Turn& turn : turns) {
        for (const auto& way : turn) {
            factor = lcm(factor, way.second.get_den());
        }
    }
    for (Turn& turn : turns) {
        for (auto& [end, chance] : turn) {
            mpz_class scale;
            mpz_pow_ui(scale.get_mpz_t(), factor.get_mpz_t(), end.second);
            chance *= scale;
        }
    }
    return factor;
}

void require_few_rounds(const std::vector<Turn>& turns, const mpz_class& factor,
                        std::uint64_t last) {
    double words = 200;  // Cancelling and printing cost about as much as this many products.
    for (const Turn& turn : turns) {
        for (const auto& way : turn) {
            words += static_cast<double>(mpz_size(way.second.get_num_mpz_t()));
        }
    }
    const double growth = static_cast<double>(mpz_sizeinbase(factor.get_mpz_t(), 2)) / 64;
    const double most = std::min(std::sqrt(2 * max_rounds_work / (words * growth)),
                                 20'000 / std::sqrt(64 * growth));
    if (static_cast<double>(last) > most) {
        throw Refusal(fmt::format(
            "Exact fractions for {} rounds would be too long; set --rounds to {} or less.",
            with_commas(last), static_cast<std::uint64_t>(most)));
    }
}

}  // namespace

std::vector<std::string> find_round_fractions(const Rules& rules, std::uint64_t last,
                                              Progress& progress) {
    const Place length = rules.last_place();
    const Cell longest = rules.may_roll_again() ? max_exact_again_length : max_exact_rounds_length;
    if (rules.board().length() > longest) {
        throw Refusal(
            fmt::format("With these rules, --csv --exact takes at most {} cells; shorten --length, "
                        "or use --json.",
                        with_commas(longest)));
    }
    std::vector<Turn> turns = whole_turns(rules, progress);
    const mpz_class factor = make_whole(turns);
    require_few_rounds(turns, factor, last);

    // By the rounds still to sit out, and the cell: chances times `whole`, or its later values.
    std::deque<std::vector<mpz_class>> ahead(max_missed_rounds + 2,
                                             std::vector<mpz_class>(length + 1));
    ahead[0][rules.place_of(rules.followed())] = 1;
    std::vector<std::string> fractions;
    for (mpz_class whole = 1; fractions.size() <= last; whole *= factor) {
        progress.report("Following the rounds in fractions",
                        static_cast<double>(fractions.size()) / static_cast<double>(last + 1));
        fractions.push_back(mpq_class(mpq_class(ahead[0][length]) / whole).get_str());
        for (Cell cell = 0; cell < length; ++cell) {
            for (const auto& [end, weight] : turns[cell]) {
                mpz_addmul(ahead[end.second][end.first].get_mpz_t(), ahead[0][cell].get_mpz_t(),
                           weight.get_num_mpz_t());
            }
        }
        ahead.pop_front();
        ahead.emplace_back(length + 1);
    }
    return fractions;
}

}  // namespace nimwalk::walk
