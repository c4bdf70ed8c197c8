#include "walk/solving/lineup.hpp"

#include <algorithm>

namespace nimwalk::walk {

Lineup::Lineup(const Rules& rules, const Standing& standing, Progress& progress) {
    for (const Token& token : standing.tokens()) {
        const std::uint64_t delay = standing.delay_of(token.seat);
        const auto is_alike = [&](const Entrant& other) {
            const Token theirs = other.rules.followed();
            return rules.place_of(theirs) == rules.place_of(token) && other.delay == delay &&
                   rules.board().start(theirs.seat) == rules.board().start(token.seat);
        };
        seats.push_back(std::find_if(entrants.begin(), entrants.end(), is_alike) -
                        entrants.begin());
        if (seats.back() == entrants.size()) {
            Rules followed = rules.following(token);
            Reach reach(followed, progress);
            Moments moments = find_moments(followed, reach, progress);
            entrants.push_back({std::move(followed), std::move(reach), std::move(moments), delay});
        }
    }
}

}  // namespace nimwalk::walk
