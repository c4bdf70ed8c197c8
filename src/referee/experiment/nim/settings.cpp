#include "referee/experiment/nim/settings.hpp"

namespace nimwalk::referee {

Range piles_allowed(const NimKnowledge& knowledge) {
    Range piles = knowledge.exercise.start;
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
