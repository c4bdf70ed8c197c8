#include "referee/infer/nim/reading.hpp"

#include <algorithm>
#include <utility>

namespace nimwalk::referee {
namespace {

Fitness fitness_of(const std::vector<FollowedGame>& games) {
    Fitness fitness;
    for (const FollowedGame& game : games) {
        fitness += game.fitness;
    }
    return fitness;
}

class NimReader {
public:
    NimReader(const Recordings& recordings, const NimContext& context) : context_(context) {
        reading_.is_pasted = recordings.is_pasted();
        reading_.sceptical = context.assumptions.sceptical;
        reading_.exercise = &context.exercise;
        reading_.rules = &context.rules;
        reading_.wordings = &recordings.wordings();
        std::vector<std::vector<FollowedGame>> followed;
        for (const Recording& run : recordings.runs()) {
            followed.push_back(
                follow_nim(run.transcript, context.assumptions.trusted_part(run), context));
            fitness_ += fitness_of(followed.back());
            for (const FollowedGame& game : followed.back()) {
                has_computer_ = has_computer_ || (!game.two_people &&
                                                  std::any_of(game.plays.begin(), game.plays.end(),
                                                              std::mem_fn(&Play::by_computer)));
            }
        }
        for (std::size_t i = 0; i < followed.size(); ++i) {
            read_run(recordings.runs()[i], std::move(followed[i]));
        }
        reading_.modes = modes_.size();
        find_fresh_games(reading_.games);
        if (reading_.sceptical && is_poorly_read()) {
            reading_.games.clear();
        }
        read_endings(progress_, words_wanted("pile"), reading_);
        find_refusals(reading_.games);
        if (!reading_.sceptical) {
            find_results(reading_.games, 0);
            find_results(reading_.games, 1);
        }
        note_gaps();
    }

    NimReading reading() && { return std::move(reading_); }

private:
    /// Sums that often fail are a program's fault only if its own plain words gave their terms.
    bool is_poorly_read() const {
        constexpr std::int64_t fits_to_a_misfit = 2;
        const bool shows_play =
            context_.announces_takes() ||
            std::any_of(reading_.games.begin(), reading_.games.end(),
                        [](const NimGame& game) { return game.exact_sums > 0; });
        bool is_literal = !reading_.is_pasted && shows_play;
        for (std::size_t i = 0; i < reading_.wordings->size(); ++i) {
            const Wording& words = (*reading_.wordings)[i];
            const Meaning role = context_.assumptions.roles[i];
            is_literal = is_literal && (role == Meaning::ignore || role == words.meaning);
        }
        return !is_literal &&
               fitness_.exact + fitness_.possible < fits_to_a_misfit * fitness_.misfits;
    }

    void read_run(const Recording& run, std::vector<FollowedGame> followed) {
        const Transcript& transcript = run.transcript;
        RunProgress progress{&run, {&transcript, {0, transcript.text.size()}}};
        if (transcript.stumped) {
            note_puzzle(transcript, transcript.text.size());
        }
        std::vector<NimGame>& games = reading_.games;
        const std::size_t first = games.size();
        for (FollowedGame& game : followed) {
            const auto earlier = std::span<const NimGame>(games).subspan(first);
            const NimGame* before = earlier.empty() ? nullptr : &earlier.back();
            Setup setup = setup_of(game, before, context_);
            setup.start_is_drawn = is_start_drawn(game);
            if (reading_.is_pasted) {
                allow_for_pasting(game, setup, before);
            }
            Finish finish =
                game.was_played() ? finish_of(game, setup, earlier, context_) : Finish();
            if (game.was_played() && transcript.purpose == Purpose::legal_play) {
                game.scene.number = ++reading_.games_played;
                modes_.insert(game.two_people);
            }
            games.push_back({std::move(game), std::move(setup), std::move(finish)});
            note_puzzles(games.back());
            note_progress(games.back(), progress);
        }
        const bool tried_move =
            transcript.purpose == Purpose::illegal_move && !games[first].attempts.empty();
        reading_.probes += tried_move || transcript.sent_bad_input ? 1 : 0;
        if (context_.assumptions.trusted_part(run).size() == run.utterances.size()) {
            progress_.push_back(progress);
        }
    }

    /// A computer that moves in silence may have moved before the first pile was shown.
    bool is_start_drawn(const FollowedGame& game) const {
        const bool is_for_people = !has_computer_ && fitness_.exact > fitness_.misfits;
        return game.start && (game.start->source == Opening::Source::announced ||
                              (game.start->source == Opening::Source::shown &&
                               (is_for_people || context_.announces_takes())));
    }

    /// Pasted text may lack its top, have lost lines or run into another game, and a turn in it may
    /// have been taken back. A menu's numbers can look like a game, and part a request from its
    /// own.
    void allow_for_pasting(FollowedGame& game, Setup& setup, const NimGame* before) const {
        if (game.is_spoilt && says(game.utterances, Meaning::undo)) {
            game.plays.clear();
            game.attempts.clear();
            game.slip.reset();
        }
        if (game.slip &&
            (game.slip->shown > game.slip->pile ||
             is_among(game.slip->kind, {Slip::Kind::second_move, Slip::Kind::no_end}))) {
            game.slip->certain = false;
        }
        if (setup.start_is_drawn && game.start->source == Opening::Source::shown) {
            setup.start_is_drawn =
                std::cmp_greater_equal(game.start->pile, context_.exercise.start.low);
        }
        if (before != nullptr && before->exact_sums == 0 && setup.asked_for == Meaning::none) {
            setup.asked_for = before->asked_for;
        }
    }

    void note_progress(const NimGame& game, RunProgress& progress) {
        const Transcript& run = progress.run->transcript;
        const bool cheated =
            std::any_of(game.plays.begin(), game.plays.end(), [this](const Play& play) {
                return play.by_computer() && !context_.rules.allows(play.pile, play.take);
            });
        const bool gave_up = !game.attempts.empty() &&
                             game.attempts.back().effect == Attempt::Effect::game_ended &&
                             run.sent_bad_input;
        progress.has_game = progress.has_game || game.was_played();
        progress.in_game = game.was_played();
        progress.finished = game.answers == 0 ? progress.has_game && game.asked_for == Meaning::none
                                              : game.end != NimGame::End::unfinished;
        progress.spoilt = progress.spoilt || cheated || (game.is_spoilt && !gave_up);
        if (game.was_played() || game.is_first) {
            progress.last_game = game.scene;
        }
        progress.last_game.span.end = game.scene.span.end;
        if (!cheated && !game.slip) {
            progress.sound_games.push_back(game.scene);
        }
    }

    void note_puzzle(const Transcript& run, std::size_t end) {
        reading_.puzzle = reading_.puzzle.value_or(run.view({0, end}));
    }

    void note_puzzles(const NimGame& game) {
        for (const Utterance& one : game.utterances) {
            if (one.answer != nullptr && context_.assumptions.role_of(one) != Meaning::move &&
                (one.answer->grounds > Grounds::respelled ||
                 is_among(Meaning::none, one.answer->offered))) {
                note_puzzle(*game.scene.run, one.at);
            }
        }
    }

    /// Games between two people are a check of their own, if the computer was played too.
    void note_gaps() {
        for (const NimGame& game : reading_.games) {
            if (game.scene.number > 0 &&
                (!game.two_people || !has_computer_ || reading_.is_pasted)) {
                note_gap(game);
            }
        }
    }

    void note_gap(const NimGame& game) {
        const auto add = [&](const char* message, const Remedy& remedy) {
            reading_.gaps.push_back({game.scene, message, remedy});
        };
        // In pasted text, a lone answer with no result may be a reply to a menu.
        const bool may_be_no_game =
            reading_.is_pasted ? game.answers == 1 : game.scene.run->was_given_up;
        if (may_be_no_game && !game.is_spoilt && game.result_at == SIZE_MAX) {
            return;
        }
        // A take that the referee guessed before it knew the pile may have been illegal.
        if (game.is_spoilt && !game.slip && !game.attempts.empty()) {
            return;
        }
        if (game.is_spoilt && !reading_.is_pasted) {
            reading_.gaps.push_back(lost_game(game.scene, "pile"));
        } else if (game.end == NimGame::End::unread) {
            add("The winner could not be read.",
                words_wanted(game.true_winner == 1 ? "lose" : "win"));
        } else if (game.end == NimGame::End::unfinished &&
                   (!reading_.is_pasted || says(game.utterances, Meaning::undo))) {
            add("The game stopped before its end.", {});
        }
    }

    const NimContext& context_;
    NimReading reading_;
    Fitness fitness_;
    bool has_computer_ = false;
    std::set<bool> modes_;  ///< Of each game, whether two people played it.
    std::vector<RunProgress> progress_;
};

}  // namespace

std::vector<Meaning> nim_numbers() {
    return {Meaning::ignore, Meaning::most, Meaning::least, Meaning::start, Meaning::pile,
            Meaning::take,   Meaning::move, Meaning::score, Meaning::plays};
}

RoleModel nim_role_model(const NimExercise& exercise, const OnePile& rules) {
    return {{Meaning::ignore, Meaning::pile, Meaning::take, Meaning::move},
            {Meaning::ignore, Meaning::move, Meaning::start},
            {Meaning::ignore, Meaning::most, Meaning::least},
            [&exercise, &rules](const Recording& run, const Assumptions& assumptions) {
                return fitness_of(
                    follow_nim(run.transcript, run.utterances, {exercise, rules, assumptions}));
            }};
}

NimReading read_nim(const Recordings& recordings, const NimContext& context) {
    return NimReader(recordings, context).reading();
}

}  // namespace nimwalk::referee
