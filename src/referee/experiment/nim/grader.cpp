#include "referee/experiment/nim/grader.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "referee/experiment/nim/player.hpp"
#include "referee/experiment/rewinding.hpp"
#include "referee/report/nim_report.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t most_runs_without_a_game = 16;  ///< In a row.
constexpr std::size_t runs_to_learn_from = 16;
constexpr std::size_t games_before_probes = 7;
constexpr std::size_t probes_in_a_round = 10;
constexpr std::size_t most_probes = 100;
constexpr std::size_t extra_games_in_a_round = 20;
constexpr std::size_t most_extra_rounds = 5;
constexpr std::size_t openings_a_game = 15;
constexpr std::size_t most_openings_a_run = 50;
constexpr std::array<std::size_t, 6> games_by_run{1, 1, 4, 2, 6, 10};

class NimGrader {
public:
    NimGrader(const Plan& plan, const NimExercise& exercise, Progress& progress)
        : budget_(plan, progress, 2), knowledge_{exercise, Random(plan.seed)} {}

    Report grade() {
        const std::size_t wanted = budget_.plan().games;
        // A slow program must not use up its time before it has been probed.
        play_games(std::min(wanted, games_before_probes), false);
        test_guesses();
        probe(probes_in_a_round / 2);
        if (any_game_ && budget_.may_go_on()) {
            run({Purpose::text});
            run({Purpose::end_of_input});
        }
        play_games(any_game_ ? wanted - std::min(wanted, games_) : 0, false);
        probe(std::clamp(wanted / 5, probes_in_a_round, most_probes) - probes_);
        Judgement judgement = judge_nim(knowledge_.recordings, knowledge_.exercise);
        while (any_game_ && budget_.may_go_on() && experiment(judgement.wanted)) {
            judgement = judge_nim(knowledge_.recordings, knowledge_.exercise);
        }
        budget_.explain(judgement.report);
        return judgement.report;
    }

private:
    /// A small number would show in the game if it were a limit on the takes.
    void test_guesses() {
        const std::set<std::string> inert = inert_questions(budget_, played_runs_, {{2}});
        for (const std::string& question : inert) {
            knowledge_.recordings.ignore_answers_to(question);
        }
        knowledge_.menus.note_inert(inert);
        learn_roles();
    }

    void learn_roles() {
        const RoleModel model = nim_role_model(knowledge_.exercise, knowledge_.rules);
        knowledge_.assumptions.roles = best_roles(knowledge_.recordings, model);
    }

    /// Plays what might settle the unsettled checks. Returns whether there was anything to play.
    bool experiment(const std::map<Experiment, std::size_t>& wanted) {
        if (wanted.size() > wanted.count(Experiment::openings) &&
            extra_rounds_++ < (has_requirements() ? most_extra_rounds : 1)) {
            if (wanted.contains(Experiment::replays)) {
                games_ += run({.number = games_, .games = 3, .waits_for_clock = true});
            }
            probe(wanted.contains(Experiment::probes) ? probes_in_a_round : 0);
            play_games(wanted.contains(Experiment::games) ? extra_games_in_a_round : 0, true);
            return true;
        }
        const auto draws = wanted.find(Experiment::openings);
        // Too few to convict may still show both ends, which is worth the time if marks hang on it.
        if (draws == wanted.end() || openings_ + (has_requirements() ? 1 : draws->second) >
                                         openings_a_game * budget_.plan().games) {
            return false;
        }
        watch_openings(std::min(draws->second, std::max(most_openings_a_run / 2, openings_ / 2)));
        return true;
    }

    void play_games(std::size_t games, bool is_extra) {
        std::size_t barren_runs = 0;
        for (const std::size_t last = games_ + games;
             games_ < last && barren_runs < most_runs_without_a_game && budget_.may_go_on();) {
            if (is_extra && has_requirements() && budget_.is_repetitive()) {
                budget_.wait_for_next_second();
            }
            const std::size_t planned =
                std::min(games_by_run[runs_ % games_by_run.size()], last - games_);
            const std::size_t played = run({Purpose::legal_play, games_, planned});
            if (++runs_ <= runs_to_learn_from && (played == 0 || std::has_single_bit(runs_))) {
                learn_roles();
            }
            barren_runs = played == 0 ? barren_runs + 1 : 0;
            any_game_ = any_game_ || played > 0;
            if (played > 0) {
                played_runs_.push_back(&last_run());
            }
            // A run that ends before its first question has no other way to go.
            games_ += played == 0 && !any_game_ && last_run().answers.empty() ? 1 : played;
        }
    }

    void probe(std::size_t probes) {
        std::size_t stopped = 0;
        for (std::size_t i = 0;
             i < probes && stopped < max_hangs && any_game_ && budget_.may_go_on(); ++i) {
            run({Purpose::illegal_move, probes_++});
            stopped += last_run().had_to_be_stopped() ? 1 : 0;
        }
    }

    /// A replay yields a draw without the cost of starting the program.
    void watch_openings(std::size_t openings) {
        for (const std::size_t last = openings_ + openings;
             openings_ < last && budget_.may_go_on();) {
            const std::size_t games = knowledge_.menus.has_replayed()
                                          ? std::min(most_openings_a_run, last - openings_)
                                          : 1;
            openings_ += std::max<std::size_t>(run({Purpose::opening, 0, games}), 1);
        }
    }

    std::size_t run(const RunPlan& plan) {
        budget_.prepare_run(games_);
        return play_nim(budget_, knowledge_, plan);
    }

    bool has_requirements() const { return !knowledge_.exercise.required.empty(); }
    const Transcript& last_run() const { return knowledge_.recordings.runs().back().transcript; }

    Budget budget_;
    NimKnowledge knowledge_;
    std::vector<const Transcript*> played_runs_;
    std::size_t games_ = 0;
    std::size_t runs_ = 0;  ///< Of legal play.
    std::size_t probes_ = 0;
    std::size_t openings_ = 0;
    std::size_t extra_rounds_ = 0;
    bool any_game_ = false;
};

}  // namespace

Report grade_nim(const Plan& plan, const NimExercise& exercise, Progress& progress) {
    return NimGrader(plan, exercise, progress).grade();
}

}  // namespace nimwalk::referee
