#include "referee/infer/nim/reading.hpp"

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "base/text.hpp"
#include "referee/infer/nim/outcome.hpp"

namespace nimwalk::referee {
namespace {

/// Returns each two neighbouring words of a reply.
std::vector<std::string> word_pairs_in(std::string_view reply) {
    std::vector<std::string> pairs;
    std::string last;
    std::size_t line = 0;
    for (const Token& token : tokens_of(reply)) {
        if (token.is_word() && token.text.find_first_not_of(token.text[0]) != std::string::npos) {
            pairs.push_back((std::exchange(line, token.line) == token.line ? last : "") + ' ' +
                            token.text);
            last = token.text;
        }
    }
    return pairs;
}

class NimReader {
public:
    NimReader(const Recordings& recordings, const NimContext& context) : context_(context) {
        reading_.sceptical = context.assumptions.sceptical;
        reading_.exercise = &context.exercise;
        reading_.rules = &context.rules;
        reading_.wordings = &recordings.wordings();
        std::vector<RunProgress> runs;
        for (const Recording& run : recordings.runs()) {
            read_run(run, runs);
        }
        if (reading_.sceptical && is_poorly_read()) {
            reading_.games.clear();
        }
        read_endings(runs, words_wanted("pile"), reading_);
        note_remarks();
        note_gaps();
    }

    NimReading reading() && { return std::move(reading_); }

private:
    /// Sums that often fail are a program's fault only if its own plain words gave their terms.
    bool is_poorly_read() const {
        constexpr std::int64_t fits_to_a_misfit = 2;
        const bool shows_play =
            is_among(Meaning::take, context_.assumptions.roles) ||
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

    void read_run(const Recording& run, std::vector<RunProgress>& runs) {
        const Transcript& transcript = run.transcript;
        reading_.is_pasted = transcript.is_pasted();
        const std::span<const Utterance> trusted = context_.assumptions.trusted_part(run);
        RunProgress progress{&run, {&transcript, {0, transcript.text.size()}}};
        if (transcript.stumped) {
            note_puzzle(transcript, transcript.text.size());
        }
        typed_names_.clear();
        level_ = nullptr;
        const std::size_t first = reading_.games.size();
        FollowedRun followed = follow_nim(transcript, trusted, context_);
        fitness_ += followed.fitness;
        for (NimGame& game : followed.games) {
            game.is_first = reading_.games.size() == first;
            // A pasted menu's numbers can look like a game, and part a request from its answer.
            if (!game.is_first && reading_.is_pasted && game.asked_for == Meaning::none &&
                reading_.games.back().exact_sums == 0) {
                game.asked_for = reading_.games.back().asked_for;
            }
            read_setup(game);
            read_freshness(game);
            if (game.was_played()) {
                read_outcome(game, typed_names_, context_);
                const bool counts = transcript.purpose == Purpose::legal_play;
                game.scene.number = counts ? ++reading_.games_played : 0;
            }
            note_progress(game, progress);
            reading_.games.push_back(std::move(game));
        }
        const bool tried_move =
            transcript.purpose == Purpose::illegal_move && !reading_.games[first].attempts.empty();
        reading_.probes += tried_move || transcript.sent_bad_input ? 1 : 0;
        if (trusted.size() == run.utterances.size()) {
            runs.push_back(progress);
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
        if (run.is_pasted() && !cheated && !game.slip) {
            if (const auto ending = traced_ending(game.utterances, progress.last_game)) {
                reading_.endings.push_back(*ending);
            }
        }
    }

    /// Reads the names and the level that were chosen, and what the computer says of its skill.
    void read_setup(NimGame& game) {
        if (game.has_new_players) {
            typed_names_.clear();
        }
        bool said_weak = false;
        bool said_smart = false;
        for (const Utterance& one : game.utterances) {
            said_weak = said_weak || one.meaning == Meaning::weak;
            said_smart = said_smart || context_.assumptions.role_of(one) == Meaning::smart;
            if (one.answer != nullptr) {
                read_answer(*game.scene.run, one);
            }
        }
        const Meaning chosen = level_ != nullptr ? level_->chosen : Meaning::none;
        // What a menu says of its levels is no claim about the one that was chosen.
        if (chosen == Meaning::smart_level || chosen == Meaning::weak_level) {
            game.skill = chosen == Meaning::smart_level ? Meaning::smart : Meaning::weak;
        } else if (said_weak != said_smart) {
            game.skill = said_smart ? Meaning::smart : Meaning::weak;
        }
        game.level_is_unknown = level_ != nullptr && level_->grounds != Grounds::understood;
    }

    void note_puzzle(const Transcript& run, std::size_t end) {
        reading_.puzzle = reading_.puzzle.value_or(run.view({0, end}));
    }

    void read_answer(const Transcript& run, const Utterance& typed) {
        const Answer& answer = *typed.answer;
        if (!typed.names.empty()) {
            typed_names_.push_back(&typed.names.back());
        }
        if (answer.topic == Meaning::ask_level ||
            is_among(answer.chosen,
                     {Meaning::weak_level, Meaning::smart_level, Meaning::hard_level})) {
            level_ = &answer;
        }
        const bool is_move = context_.assumptions.role_of(typed) == Meaning::move;
        if (!is_move &&
            (answer.grounds > Grounds::respelled || is_among(Meaning::none, answer.offered))) {
            note_puzzle(run, answer.span.begin);
        }
    }

    /// A program that is seeded by the clock repeats itself within a second: from run to run, or
    /// from game to game if it seeds itself for each.
    void read_freshness(NimGame& game) {
        if (!game.start) {
            return;
        }
        const auto typed = std::find_if(game.utterances.begin(), game.utterances.end(),
                                        [](const Utterance& one) { return one.answer != nullptr; });
        const bool is_asked_for = !game.is_first && typed != game.utterances.end();
        const Draw draw{game.start_is_drawn ? game.start : std::nullopt,
                        is_asked_for ? typed->answer->second : game.scene.run->second};
        if (game.is_first) {
            run_is_fresh_ = draw.differs_from(last_run_);
            last_run_ = draw;
        }
        game.is_fresh = run_is_fresh_ && (game.is_first || draw.differs_from(last_game_));
        last_game_ = draw;
    }

    /// A refusal is known by being said at all, in words that never follow a legal move.
    void note_remarks() {
        std::vector<std::pair<const Transcript*, Attempt*>> unasked;
        for (NimGame& game : reading_.games) {
            for (Attempt& attempt : game.attempts) {
                if (attempt.effect != Attempt::Effect::asked_again && !attempt.drew_remark) {
                    unasked.push_back({game.scene.run, &attempt});
                }
            }
        }
        std::unordered_set<std::string> usual;
        for (const NimGame& game : reading_.games) {
            for (std::size_t i = 0; !unasked.empty() && i < game.replies.size(); ++i) {
                const auto pairs = word_pairs_in(game.scene.run->view(game.replies[i]));
                usual.insert(pairs.begin(), pairs.end());
            }
        }
        for (const auto& [run, attempt] : unasked) {
            const auto pairs = word_pairs_in(run->view(attempt->reply));
            attempt->drew_remark =
                std::any_of(pairs.begin(), pairs.end(),
                            [&usual](const std::string& pair) { return !usual.contains(pair); });
        }
    }

    /// Games between two people are a check of their own, if the computer was played too.
    void note_gaps() {
        const auto& games = reading_.games;
        const bool any_computer = std::any_of(games.begin(), games.end(), [](const NimGame& game) {
            return game.is_against_computer();
        });
        for (const NimGame& game : games) {
            if (game.scene.number > 0 &&
                (!game.two_people || !any_computer || reading_.is_pasted)) {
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
            add("The numbers could not be followed through a game.", words_wanted("pile"));
        } else if (game.end == NimGame::End::unread) {
            add("The winner could not be read.",
                words_wanted(game.true_winner == 1 ? "lose" : "win"));
        } else if (game.end == NimGame::End::unfinished &&
                   (!reading_.is_pasted || says(game.utterances, Meaning::undo))) {
            add("The game stopped before its end.", {});
        }
    }

    struct Draw {
        std::optional<Marbles> start;
        std::int64_t second = -1;

        bool differs_from(const Draw& last) const {
            return second != last.second || (start && last.start && start != last.start);
        }
    };

    const NimContext& context_;
    NimReading reading_;
    Fitness fitness_;
    std::vector<const Name*> typed_names_;  ///< For the play set in hand.
    const Answer* level_ = nullptr;         ///< The last that was chosen in this run.
    Draw last_run_;
    Draw last_game_;
    bool run_is_fresh_ = true;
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
                return follow_nim(run.transcript, run.utterances, {exercise, rules, assumptions})
                    .fitness;
            }};
}

NimReading read_nim(const Recordings& recordings, const NimContext& context) {
    return NimReader(recordings, context).reading();
}

}  // namespace nimwalk::referee
