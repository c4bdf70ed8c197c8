#include "referee/infer/nim/setup.hpp"

#include <algorithm>

namespace nimwalk::referee {

Setup SetupReader::read(const FollowedGame& game, const NimGame* before) {
    Setup setup{.is_first = before == nullptr};
    for (const Utterance& one : game.opening) {
        setup.has_new_players = setup.has_new_players || one.meaning == Meaning::ask_name;
        const Meaning chosen = one.answer != nullptr ? one.answer->chosen : one.meaning;
        if (chosen == Meaning::new_set ||
            (chosen == Meaning::again && setup.asked_for == Meaning::none)) {
            setup.asked_for = chosen;
        }
    }
    if (before != nullptr && !setup.has_new_players) {
        setup.typed_names = before->typed_names;
    }
    // A pasted menu's numbers can look like a game, and part a request from its answer.
    if (before != nullptr && game.scene.run->is_pasted() && setup.asked_for == Meaning::none &&
        before->exact_sums == 0) {
        setup.asked_for = before->asked_for;
    }
    for (const Utterance& one : game.utterances) {
        if (one.answer != nullptr && !one.names.empty()) {
            setup.typed_names.push_back(&one.names.back());
        }
    }
    read_skill(game, setup);
    if (game.start) {
        setup.start_is_drawn = is_start_drawn(game);
        setup.is_fresh = is_fresh(game, setup);
    }
    return setup;
}

void SetupReader::read_skill(const FollowedGame& game, Setup& setup) {
    if (setup.is_first) {
        level_ = nullptr;
    }
    bool said_smart = false;
    for (const Utterance& one : game.utterances) {
        said_smart = said_smart || context_.assumptions.role_of(one) == Meaning::smart;
        if (one.answer != nullptr &&
            (one.answer->topic == Meaning::ask_level ||
             is_among(one.answer->chosen,
                      {Meaning::weak_level, Meaning::smart_level, Meaning::hard_level}))) {
            level_ = one.answer;
        }
    }
    const Meaning chosen = level_ != nullptr ? level_->chosen : Meaning::none;
    // What a menu says of its levels is no claim about the one that was chosen.
    if (chosen == Meaning::smart_level || chosen == Meaning::weak_level) {
        setup.skill = chosen == Meaning::smart_level ? Meaning::smart : Meaning::weak;
    } else if (says(game.utterances, Meaning::weak) != said_smart) {
        setup.skill = said_smart ? Meaning::smart : Meaning::weak;
    }
    setup.level_is_unknown = level_ != nullptr && level_->grounds != Grounds::understood;
}

/// A computer that moves in silence may have moved already, and pasted text may lack its top.
bool SetupReader::is_start_drawn(const FollowedGame& game) const {
    const bool may_be_late = (!is_for_people_ && !context_.announces_takes()) ||
                             (game.scene.run->is_pasted() &&
                              game.start->pile < static_cast<Marbles>(context_.exercise.start.low));
    return game.start->source == Opening::Source::announced ||
           (game.start->source == Opening::Source::shown && !may_be_late);
}

/// A program that is seeded by the clock repeats itself within a second: from run to run, or from
/// game to game if it seeds itself for each.
bool SetupReader::is_fresh(const FollowedGame& game, const Setup& setup) {
    const auto typed = std::find_if(game.utterances.begin(), game.utterances.end(),
                                    [](const Utterance& one) { return one.answer != nullptr; });
    const bool is_asked_for = !setup.is_first && typed != game.utterances.end();
    const Luck luck{setup.start_is_drawn ? std::optional(game.start->pile) : std::nullopt,
                    is_asked_for ? typed->answer->second : game.scene.run->second};
    if (setup.is_first) {
        run_is_fresh_ = luck.differs_from(last_run_);
        last_run_ = luck;
    }
    const bool is_new = setup.is_first || luck.differs_from(last_game_);
    last_game_ = luck;
    return run_is_fresh_ && is_new;
}

}  // namespace nimwalk::referee
