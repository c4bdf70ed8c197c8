#include "referee/infer/walk/reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "referee/infer/walk/walker.hpp"

namespace nimwalk::referee {
namespace {

/// Cuts a run into walks. This is the one place that decides where a walk ends.
class WalkFollower {
public:
    WalkFollower(const Transcript& run, const walk::Rules& rules, Fitness& fitness)
        : run_(run), rules_(rules), fitness_(fitness), walker_(std::in_place, rules, fitness) {}

    std::vector<WalkGame> follow(std::vector<Turn> turns) && {
        walker_->open(turns.front(), turns.size() > 1 ? &turns[1] : nullptr);
        for (std::size_t i = 1; i < turns.size(); ++i) {
            Turn& turn = turns[i];
            if (opens_game(turn, turns[i - 1])) {
                close(turns[i - 1], turn.roll->at, true);
            }
            const Turn opening = split_off_opening(turn);
            const bool is_last = i + 1 == turns.size();
            walker_->play(turn, is_last || !opening.places.empty());
            if (!opening.places.empty()) {
                close(turn, opening.places.front()->at, true);
                walker_->open(opening, is_last ? nullptr : &turns[i + 1]);
            }
        }
        const Turn& last = turns.back();
        const bool left = run_.stop == Stop::exited && run_.code == 0;
        const bool is_closed =
            last.closed_at != SIZE_MAX && (run_.is_pasted() || run_.stop == Stop::exited ||
                                           (run_.stop == Stop::waiting && !run_.was_given_up));
        close(last, run_.text.size(), (left || is_closed) && !last.was_answered);
        return std::move(games_);
    }

private:
    /// Several players may play on when one is home, so only words can part their games.
    bool opens_game(const Turn& turn, const Turn& before) const {
        Fitness unused;
        return walker_->is_over() && walker_->has_rolled() && !turn.places.empty() &&
               (before.closed_at != SIZE_MAX || (rules_.players() == 1 && !walker_->is_spoilt() &&
                                                 Walker(rules_, unused).explains(turn)));
    }

    /// Takes from a turn the places that follow its game. Returns those of the next.
    Turn split_off_opening(Turn& turn) const {
        const walk::Step step = walker_->step_in(turn);
        // Once the token is lost, only the program's words can end its game.
        const bool ends = step.to == rules_.board().length() && !walker_->is_spoilt();
        const auto start =
            std::find_if(turn.places.begin(), turn.places.end(), [&](const Utterance* place) {
                const bool is_after = place->at > turn.closed_at;
                return walker_->shows_start(*place) &&
                       (walker_->passes(*place, step) ? ends && is_after : ends || is_after);
            });
        Turn opening{.places = {start, turn.places.end()}};
        turn.places.erase(start, turn.places.end());
        if (ends || !opening.places.empty()) {
            const std::size_t end = opening.places.empty() ? SIZE_MAX : opening.places.front()->at;
            std::erase_if(turn.places, [&](const Utterance* place) {
                return place->at > turn.closed_at && !walker_->passes(*place, step);
            });
            std::erase_if(turn.numbers,
                          [end](const Utterance* number) { return number->at > end; });
        }
        return opening;
    }

    void close(const Turn& last, std::size_t end, bool was_ended) {
        const std::size_t ended_at = std::min(last.closed_at, end - 1);
        games_.push_back(
            std::move(*walker_).game(was_ended ? std::optional(ended_at) : std::nullopt));
        games_.back().scene = {&run_, {std::exchange(begin_, end), end}};
        walker_.emplace(rules_, fitness_);
    }

    const Transcript& run_;
    const walk::Rules& rules_;
    Fitness& fitness_;
    std::optional<Walker> walker_;
    std::vector<WalkGame> games_;
    std::size_t begin_ = 0;
};

void note_walk_gap(const WalkGame& game, WalkReading& reading) {
    const Transcript& run = *game.scene.run;
    Scene scene = game.scene;
    if (game.departure) {
        scene.span.end =
            std::clamp(run.text.find('\n', game.departure->at), scene.span.begin, scene.span.end);
    }
    const auto add = [&](std::string message, Remedy remedy) {
        reading.gaps.push_back({scene, std::move(message), std::move(remedy)});
    };
    if (game.departure && game.departure->kind == Departure::Kind::start) {
        add("The first place shown is not the start.",
            {"Check that --start and --length match the exercise."});
    } else if (game.departure) {
        reading.gaps.push_back(
            lost_game(scene, game.departure->kind == Departure::Kind::roll ? "roll" : "cell"));
    } else if (game.is_over || run.is_pasted() || run.stop == Stop::waiting) {
        return;
    } else if (game.steps.empty()) {
        add("No roll could be read.", words_wanted("roll"));
    } else if (run.stop == Stop::flooded) {
        add(fmt::format("A game was still going after {} MiB of output.", max_output_mebibytes),
            {});
    } else {
        add("The game stopped before its end.", {});
    }
}

RunProgress read_walk_run(const Recording& run, const Assumptions& assumptions,
                          WalkReading& reading) {
    constexpr std::size_t steps_of_a_long_game = 10;
    const Transcript& transcript = run.transcript;
    RunProgress progress{&run, {&transcript, {0, transcript.text.size()}}};
    for (WalkGame& game : WalkFollower(transcript, *reading.rules, reading.fitness)
                              .follow(turns_in(run.utterances, assumptions))) {
        // What follows a game and has no roll is only a summary.
        if (!game.was_played() || (progress.has_game && game.steps.empty())) {
            progress.last_game.span.end = game.scene.span.end;
            continue;
        }
        const bool is_long = transcript.stop == Stop::flooded && !game.is_over &&
                             game.steps.size() > steps_of_a_long_game;
        const bool is_spoilt = game.departure || is_long || (!game.flaws.empty() && !game.is_over);
        game.scene.number = transcript.purpose == Purpose::legal_play ? ++reading.games_played : 0;
        progress.last_game = game.scene;
        progress.has_game = true;
        progress.in_game = !game.is_over;
        progress.finished = game.is_over;
        progress.spoilt = progress.spoilt || is_spoilt;
        if (!is_spoilt) {
            progress.sound_games.push_back(game.scene);
        }
        if (transcript.purpose != Purpose::legal_play) {
            continue;
        }
        note_walk_gap(game, reading);
        reading.games.push_back(std::move(game));
    }
    return progress;
}

bool is_idle(const Recording& run) {
    const Transcript& transcript = run.transcript;
    return transcript.stop == Stop::exited && transcript.code == 0 && transcript.answers.empty() &&
           std::none_of(run.utterances.begin(), run.utterances.end(),
                        [](const Utterance& one) { return one.is_number() || one.is_map; });
}

}  // namespace

RoleModel walk_role_model(const walk::Rules& rules) {
    std::vector roles{Meaning::ignore, Meaning::roll, Meaning::late_roll, Meaning::cell};
    if (rules.die().lowest() > 1) {  // It may be a sum of two.
        roles.push_back(Meaning::second_die);
    }
    return {roles,
            {Meaning::ignore},
            {Meaning::ignore, Meaning::rounds},
            [&rules](const Recording& run, const Assumptions& assumptions) {
                Fitness fitness;
                WalkFollower(run.transcript, rules, fitness)
                    .follow(turns_in(run.utterances, assumptions));
                return fitness;
            }};
}

WalkReading read_walk(const Recordings& recordings, const WalkExercise& exercise,
                      const Assumptions& assumptions) {
    WalkReading reading;
    reading.rules = &exercise.rules;
    reading.wording = &exercise.wording;
    reading.is_pasted = recordings.is_pasted();
    reading.sceptical = assumptions.sceptical;
    std::vector<RunProgress> runs;
    for (const Recording& run : recordings.runs()) {
        reading.probes += run.transcript.sent_bad_input ? 1 : 0;
        if (exercise.wording.is_given() && is_idle(run)) {
            reading.idle_runs.push_back({&run.transcript, {0, run.transcript.text.size()}});
        } else if (assumptions.trusted_part(run).size() == run.utterances.size()) {
            runs.push_back(read_walk_run(run, assumptions, reading));
        }
    }
    reading.modes = reading.games_played > 0 ? 1 : 0;
    read_endings(runs, words_wanted("roll"), reading);
    return reading;
}

}  // namespace nimwalk::referee
