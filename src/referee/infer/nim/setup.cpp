// Reads how each game came about: what was asked for, who plays, and whether its chance is new.
#include <algorithm>

#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {
namespace {

bool chooses_level(const Answer& answer) {
    return answer.topic == Meaning::ask_level ||
           is_among(answer.chosen,
                    {Meaning::weak_level, Meaning::smart_level, Meaning::hard_level});
}

/// What a menu says of its levels is no claim about the one that was chosen.
Meaning skill_of(const FollowedGame& game, Meaning level, const Assumptions& assumptions) {
    if (level == Meaning::smart_level || level == Meaning::weak_level) {
        return level == Meaning::smart_level ? Meaning::smart : Meaning::weak;
    }
    const bool said_smart = std::any_of(
        game.utterances.begin(), game.utterances.end(),
        [&](const Utterance& one) { return assumptions.role_of(one) == Meaning::smart; });
    if (says(game.utterances, Meaning::weak) == said_smart) {
        return Meaning::none;
    }
    return said_smart ? Meaning::smart : Meaning::weak;
}

/// Returns the second of the clock in which a game was asked for.
std::int64_t second_of(const NimGame& game) {
    const auto typed = std::find_if(game.utterances.begin(), game.utterances.end(),
                                    [](const Utterance& one) { return one.answer != nullptr; });
    const bool is_asked_for = !game.is_first && typed != game.utterances.end();
    return is_asked_for ? typed->answer->second : game.scene.run->second;
}

bool has_other_chance(const NimGame& game, const NimGame* last) {
    return last == nullptr || second_of(game) != second_of(*last) ||
           (game.start_is_drawn && last->start_is_drawn && !game.starts_with(last->start->pile));
}

}  // namespace

Setup setup_of(const FollowedGame& game, const NimGame* before, const NimContext& context) {
    Setup setup{.is_first = before == nullptr,
                .has_new_players = says(game.opening, Meaning::ask_name),
                .level = before != nullptr ? before->level : nullptr};
    for (const Utterance& one : game.opening) {
        const Meaning chosen = one.answer != nullptr ? one.answer->chosen : one.meaning;
        if (chosen == Meaning::new_set ||
            (chosen == Meaning::again && setup.asked_for == Meaning::none)) {
            setup.asked_for = chosen;
        }
    }
    if (before != nullptr && !setup.has_new_players) {
        setup.typed_names = before->typed_names;
    }
    for (const Utterance& one : game.utterances) {
        if (one.answer != nullptr && !one.names.empty()) {
            setup.typed_names.push_back(&one.names.back());
        } else if (one.answer != nullptr && chooses_level(*one.answer)) {
            setup.level = one.answer;
        }
    }
    setup.skill = skill_of(game, setup.level != nullptr ? setup.level->chosen : Meaning::none,
                           context.assumptions);
    return setup;
}

/// A program that is seeded by the clock repeats itself within a second: from run to run, or from
/// game to game if it seeds itself for each.
void find_fresh_games(std::vector<NimGame>& games) {
    const NimGame* first_of_run = nullptr;
    const NimGame* last = nullptr;
    for (NimGame& game : games) {
        if (!game.start) {
            continue;
        }
        if (last == nullptr || last->scene.run != game.scene.run) {
            game.is_fresh = has_other_chance(game, first_of_run);
            first_of_run = &game;
        } else {
            game.is_fresh = first_of_run->is_fresh && has_other_chance(game, last);
        }
        last = &game;
    }
}

}  // namespace nimwalk::referee
