#include "referee/experiment/walk/grader.hpp"

#include <algorithm>

#include "referee/experiment/rewinding.hpp"
#include "referee/experiment/walk/player.hpp"
#include "referee/report/walk_report.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t runs_before_giving_up = 10;
constexpr std::size_t extra_walks_at_a_time = 25;
constexpr std::size_t fewest_extra_walks_allowed = 100;

class WalkGrader {
public:
    WalkGrader(const Plan& plan, const WalkExercise& exercise, Progress& progress)
        : budget_(plan, progress, max_clock_waits), knowledge_{exercise, Random(plan.seed)} {}

    Report grade() {
        const std::size_t wanted = budget_.plan().games;
        Judgement judgement = play_until(std::min(wanted, runs_before_giving_up));
        if (judgement.report.games > 0 && budget_.may_go_on()) {
            test_guesses();
            try_bad_input();
            // Some of the first runs may have gone in finding the right answers.
            games_ = std::min(games_, judgement.report.games);
            judgement = play_until(wanted);
        }
        const std::size_t most = wanted + std::max(3 * wanted, fewest_extra_walks_allowed);
        while (!judgement.wanted.empty() && games_ < most && budget_.may_go_on()) {
            judgement =
                play_until(std::min(most, games_ + std::max(extra_walks_at_a_time, wanted / 2)));
        }
        budget_.explain(judgement.report);
        return judgement.report;
    }

private:
    Judgement play_until(std::size_t games) {
        for (; games_ < games && budget_.may_go_on(); ++games_) {
            run(Purpose::legal_play);
        }
        return judge_walk(runs_, knowledge_.exercise);
    }

    /// The number guessed is the path's length, and another length leaves the first rolls alone.
    void test_guesses() {
        std::vector<const Transcript*> runs;
        for (const Transcript& run : runs_) {
            if (!run.draws.empty()) {
                runs.push_back(&run);
            }
        }
        knowledge_.menus.note_inert(inert_questions(budget_, runs, {.draws_compared = 2}));
    }

    void try_bad_input() {
        const std::deque<Answer>& answers = runs_.back().answers;
        if (std::any_of(answers.begin(), answers.end(),
                        [](const Answer& one) { return one.topic == Meaning::ask_size; })) {
            run(Purpose::text);
        }
        if (!answers.empty()) {
            run(Purpose::end_of_input);
        }
    }

    void run(Purpose purpose) {
        budget_.prepare_run(games_);
        runs_.push_back({.purpose = purpose});
        play_walk(budget_, knowledge_, runs_.back());
        budget_.record(runs_.back(), runs_.back().text);
    }

    Budget budget_;
    WalkKnowledge knowledge_;
    std::deque<Transcript> runs_;
    std::size_t games_ = 0;
};

}  // namespace

Report grade_walk(const Plan& plan, const WalkExercise& exercise, Progress& progress) {
    return WalkGrader(plan, exercise, progress).grade();
}

}  // namespace nimwalk::referee
