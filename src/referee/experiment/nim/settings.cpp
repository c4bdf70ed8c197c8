#include "referee/experiment/nim/settings.hpp"

#include <algorithm>

namespace nimwalk::referee {
namespace {

/// Returns the narrowest range that the numbers in a question leave, as in "(20-30)".
Range limits_in(const std::vector<Token>& tokens, Range range) {
    constexpr std::size_t reach = 40;
    constexpr std::size_t widest_gap = 4;
    for (std::size_t high = tokens.size(); high-- > 0 && high + reach > tokens.size();) {
        for (std::size_t gap = 2; tokens[high].is_number() && gap <= std::min(widest_gap, high);
             ++gap) {
            const Token& low = tokens[high - gap];
            if (low.is_number() && low.value >= 0 && low.value + 2 <= tokens[high].value) {
                const Range inside{static_cast<std::uint64_t>(low.value) + 1,
                                   static_cast<std::uint64_t>(tokens[high].value) - 1};
                const Range both{std::max(range.low, inside.low),
                                 std::min(range.high, inside.high)};
                return both.low <= both.high ? both : inside;
            }
        }
    }
    return range;
}

}  // namespace

Range piles_allowed(const Passage& output, const NimKnowledge& knowledge) {
    Range piles = limits_in(output.tokens, knowledge.exercise.start);
    if (piles.low < piles.high && knowledge.rules.is_over(static_cast<Marbles>(piles.low))) {
        ++piles.low;
    }
    return piles;
}

std::vector<std::string> numbers_for(Meaning topic, Marbles pile, Range piles,
                                     NimKnowledge& knowledge) {
    const Range start = knowledge.exercise.start;
    const OnePile& rules = knowledge.rules;
    const auto largest = static_cast<Marbles>(start.high);
    switch (topic) {
        case Meaning::ask_lowest:
            return {std::to_string(start.low)};
        case Meaning::ask_highest:
            return {std::to_string(start.high)};
        case Meaning::ask_most:
            return {std::to_string(rules.choices(largest) > 0 ? rules.most(largest) : 1)};
        case Meaning::ask_fewest:
            return {std::to_string(knowledge.opponent.safest_take())};
        case Meaning::ask_players:
            return {};  // The rules leave it open.
        case Meaning::ask_seed:
            return {std::to_string(knowledge.random.below(1'000'000))};
        case Meaning::ask_amount:
        case Meaning::ask_size:
            return {std::to_string(pile), std::to_string(piles.low)};
        default:
            return {std::to_string(pile), std::to_string(knowledge.opponent.safest_take())};
    }
}

}  // namespace nimwalk::referee
