// An illegal take is refused. To ask again is a refusal; so is to forfeit the turn or end the
// game, if the program says so and the player does not win by it.
#include <algorithm>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

bool is_won_by(const NimGame& game, const Attempt& attempt, const OnePile& rules) {
    // After a forfeit, the computer may lose by its own hand.
    const bool may_have_blundered =
        rules.choices(attempt.pile) > 0 && rules.is_over(attempt.pile - rules.most(attempt.pile));
    const bool had_won = rules.is_over(attempt.pile) && rules.mover_has_won(attempt.pile);
    return attempt.effect == Attempt::Effect::game_ended && !game.two_people &&
           game.named_winner == 0 && !had_won && !(may_have_blundered && attempt.drew_remark);
}

/// At the last marble, a program may fairly take any answer as the one move that is left. One that
/// turns some answers down there is asking in earnest.
bool minds_last_answer(const NimReading& reading) {
    return std::any_of(reading.games.begin(), reading.games.end(), [&](const NimGame& game) {
        return std::any_of(game.attempts.begin(), game.attempts.end(), [&](const Attempt& attempt) {
            return attempt.effect == Attempt::Effect::asked_again &&
                   reading.rules->is_over(attempt.pile);
        });
    });
}

bool is_refused(const NimGame& game, const Attempt& attempt, const OnePile& rules,
                bool minds_last) {
    if (attempt.effect == Attempt::Effect::applied || is_won_by(game, attempt, rules)) {
        return false;
    }
    const bool ended_fairly =
        attempt.effect == Attempt::Effect::game_ended &&
        ((rules.is_over(attempt.pile) && !minds_last) || game.result_at == SIZE_MAX);
    return attempt.effect == Attempt::Effect::asked_again || ended_fairly || attempt.drew_remark;
}

const char* advice_on(const NimGame& game, const Attempt& attempt) {
    if (&attempt != game.attempts.data() && (&attempt - 1)->pile == attempt.pile) {
        return "It refused the answer before. Check each new answer against both limits, in a "
               "loop.";
    }
    return attempt.take <= 0 ? "Check the lower limit as well as the upper one, in a loop."
                             : "Check every answer against the upper limit, in a loop.";
}

Sighting acceptance(const NimGame& game, const Attempt& attempt, const OnePile& rules) {
    const char* outcome = attempt.effect == Attempt::Effect::applied || attempt.take == 0
                              ? "was allowed to take"
                              : "was not told that it is illegal to take";
    return {FaultKind::illegal_move_accepted,
            game.scene,
            attempt.reply.begin,
            fmt::format("With {} the player {} {}; {}.", marbles_in_words(attempt.pile),
                        is_won_by(game, attempt, rules) ? "won by taking" : outcome, attempt.take,
                        breach_of(attempt.pile, attempt.take, rules)),
            advice_on(game, attempt),
            attempt.reply.end};
}

Result check_illegal_moves(const NimReading& reading) {
    std::vector<Sighting> sightings;
    std::size_t tried = 0;
    const bool minds_last = minds_last_answer(reading);
    for (const NimGame& game : reading.games) {
        for (const Attempt& attempt : game.attempts) {
            tried += attempt.is_meant ? 1 : 0;
            if (attempt.is_meant && !is_refused(game, attempt, *reading.rules, minds_last)) {
                sightings.push_back(acceptance(game, attempt, *reading.rules));
            }
        }
    }
    return Result::of(std::move(sightings), tried, "attempt",
                      Result::untested("No illegal move was tried."));
}

}  // namespace

NimCheck illegal_moves_check() {
    return {
        {"illegal-moves", "Illegal moves are refused", Need::in_grade, Experiment::probes, true},
        check_illegal_moves};
}

}  // namespace nimwalk::referee
