// The limits that a question states are those of the rules.
#include <algorithm>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

/// Returns whether the program holds the player to a wrong upper limit that it stated.
bool enforces(const NimGame& game, const StatedLimit& stated) {
    const Marbles most = stated.limit->value;
    const bool refuses_more = game.slip && game.slip->kind == Slip::Kind::refusal &&
                              game.slip->pile == stated.pile && game.slip->take > most;
    return refuses_more ||
           std::any_of(game.attempts.begin(), game.attempts.end(), [&](const Attempt& attempt) {
               return attempt.effect == Attempt::Effect::applied && attempt.pile == stated.pile &&
                      attempt.take == most;
           });
}

Marbles true_limit(const Utterance& limit, Marbles pile, const OnePile& rules) {
    return limit.meaning == Meaning::most ? rules.most(pile) : rules.fewest(pile);
}

bool is_right_limit(const StatedLimit& stated, const OnePile& rules) {
    constexpr Marbles ample_pile = 1'000;
    const auto fits = [&](Marbles pile) {
        return rules.choices(pile) > 0 &&
               stated.limit->value == true_limit(*stated.limit, pile, rules);
    };
    return fits(stated.pile) || fits(stated.pile_last_shown) || fits(ample_pile);
}

Sighting wrong_prompt(const NimGame& game, const StatedLimit& stated, const OnePile& rules) {
    const Utterance& limit = *stated.limit;
    return {FaultKind::wrong_prompt, game.scene, limit.at,
            fmt::format("With {} the question gave {} as the {}; it is {}.",
                        marbles_in_words(stated.pile), limit.value,
                        limit.meaning == Meaning::most ? "most" : "least",
                        true_limit(limit, stated.pile, rules)),
            "Work out the limit that is printed just as the one that is enforced."};
}

Result check_prompts(const NimReading& reading) {
    const OnePile& rules = *reading.rules;
    std::vector<Sighting> sightings;
    std::size_t limits = 0;
    for (const NimGame& game : reading.games) {
        for (const StatedLimit& stated : game.limits) {
            const bool is_right = is_right_limit(stated, rules);
            // A limit that never changes may be about something else, such as the starting pile.
            if (!game.was_played() || rules.is_over(stated.pile) ||
                (!is_right && !(*reading.wordings)[stated.limit->wording].varies)) {
                continue;
            }
            ++limits;
            if (is_right) {
                continue;
            }
            if (stated.limit->meaning == Meaning::most && enforces(game, stated)) {
                return Result::untested(
                    "It states the wrong limit that it enforces, which is charged once.");
            }
            sightings.push_back(wrong_prompt(game, stated, rules));
        }
    }
    return Result::of(std::move(sightings), limits, "limit",
                      Result::untested("Its questions state no limit."));
}

}  // namespace

NimCheck prompts_check() {
    return {{"prompts", "Its questions state the right limits"}, check_prompts};
}

}  // namespace nimwalk::referee
