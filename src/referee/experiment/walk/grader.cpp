#include "referee/experiment/walk/grader.hpp"

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "referee/experiment/menu_map.hpp"
#include "referee/infer/walk/reading.hpp"
#include "referee/report/walk_report.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t runs_before_giving_up = 10;
constexpr std::size_t steps_of_a_game = 5;  ///< Fewer new replies may only be its menus.
constexpr std::size_t most_questions_without_a_step = 30;
constexpr std::size_t extra_walks_at_a_time = 25;
constexpr std::size_t fewest_extra_walks_allowed = 100;
constexpr std::size_t question_bytes = 4'000;

bool tells_result(const Passage& passage) {
    return std::any_of(
        passage.sentences.begin(), passage.sentences.end(), [](const Sentence& sentence) {
            return is_among(sentence.meaning_in(Family::result), {Meaning::wins, Meaning::loses});
        });
}

/// Plays one run: through its questions, and one game.
class WalkPlayer {
public:
    WalkPlayer(const WalkExercise& exercise, CueFinder& finder, MenuMap& menus, Chance& chance)
        : exercise_(exercise), finder_(finder), menus_(menus), chance_(chance) {}

    void play(const Budget& budget, Transcript& run) {
        Conversation conversation(budget, run);
        while (true) {
            const std::string_view reply = run.view(conversation.listen());
            const std::string output(
                reply.substr(reply.size() - std::min(reply.size(), question_bytes)));
            const Passage passage = finder_.read(output);
            const Question question = read_question(output, passage, finder_);
            const bool has_stepped = note_step(output, passage, question, run);
            const auto choice = conversation.is_asked()
                                    ? choose(question, passage, output, has_stepped)
                                    : std::nullopt;
            if (choice &&
                (run.purpose == Purpose::end_of_input ||
                 (run.purpose == Purpose::text && choice->answer.topic == Meaning::ask_size))) {
                conversation.try_bad_input();
            }
            if (!choice || run.sent_bad_input || !conversation.is_asked()) {
                break;
            }
            conversation.say(*(last_ = choice));
        }
        run.was_given_up = !has_seen_end_;
        menus_.close_run();
    }

private:
    /// Returns whether the last answer drew a step: numbers, in a reply that is new to this run.
    bool note_step(const std::string& output, const Passage& passage, const Question& question,
                   const Transcript& run) {
        const auto asked =
            passage.tokens.begin() + static_cast<std::ptrdiff_t>(run.stop == Stop::waiting
                                                                     ? question.words.first
                                                                     : passage.tokens.size());
        const bool has_stepped = last_ && run.code == 0 && replies_.insert(output).second &&
                                 std::any_of(passage.tokens.begin(), asked,
                                             [](const Token& token) { return token.is_number(); });
        steps_ += has_stepped ? 1 : 0;
        idle_answers_ = has_stepped ? 0 : idle_answers_ + 1;
        if (has_stepped && (steps_ >= steps_of_a_game || run.stop == Stop::exited ||
                            question.topic == Meaning::ask_again)) {
            menus_.note_play();
        }
        return has_stepped;
    }

    std::optional<Choice> choose(Question question, const Passage& passage, std::string_view output,
                                 bool has_stepped) {
        question.topic = question.topic == Meaning::ask_move ? Meaning::pause : question.topic;
        question.topic = question.topic == Meaning::ask_amount ? Meaning::ask_size : question.topic;
        const bool is_pause = is_among(question.topic, {Meaning::pause, Meaning::ask_roll});
        has_seen_end_ = question.topic == Meaning::ask_again ||
                        (steps_ >= steps_of_a_game && !is_pause && tells_result(passage));
        if (has_seen_end_ || idle_answers_ > most_questions_without_a_step) {
            return std::nullopt;
        }
        if (auto taught = taught_reply(question, passage, exercise_.phrasebook)) {
            return taught;
        }
        if (last_ && last_->answer.question == question.wording &&
            (has_stepped || steps_ >= steps_of_a_game)) {
            return last_;
        }
        return menus_.choose(question, output, {std::to_string(number_for(question.topic))},
                             Meaning::none);
    }

    std::int64_t number_for(Meaning topic) {
        const walk::Rules& rules = exercise_.rules;
        switch (topic) {
            case Meaning::ask_seed:
                return static_cast<std::int64_t>(chance_.below(1'000'000));
            case Meaning::ask_fewest:
                return rules.die().lowest();
            case Meaning::ask_most:
                return rules.die().highest();
            case Meaning::ask_players:
                return rules.players();
            default:
                return static_cast<std::int64_t>(rules.board().length());
        }
    }

    const WalkExercise& exercise_;
    CueFinder& finder_;
    MenuMap& menus_;
    Chance& chance_;
    std::optional<Choice> last_;
    std::size_t idle_answers_ = 0;
    std::set<std::string> replies_;
    std::size_t steps_ = 0;
    bool has_seen_end_ = false;
};

class WalkGrader {
public:
    WalkGrader(const Trial& trial, const WalkExercise& exercise, Progress& progress)
        : exercise_(exercise), budget_(trial, progress, max_clock_waits), random_(trial.seed) {}

    Report grade() {
        const std::size_t wanted = budget_.trial().games;
        Judgement judgement = play_until(std::min(wanted, runs_before_giving_up));
        if (judgement.report.games > 0 && budget_.may_go_on()) {
            try_bad_input();
            // Some of the first runs may have gone in finding the right answers.
            games_ = std::min(games_, judgement.report.games);
            judgement = play_until(wanted);
        }
        const std::size_t most = wanted + std::max(3 * wanted, fewest_extra_walks_allowed);
        while (!judgement.unsettled.empty() && games_ < most && budget_.may_go_on()) {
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
        return judge_walk(runs_, exercise_);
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
        WalkPlayer(exercise_, finder_, menus_, random_).play(budget_, runs_.back());
        budget_.record(runs_.back(), runs_.back().text);
    }

    const WalkExercise& exercise_;
    Budget budget_;
    Random random_;
    CueFinder finder_{exercise_.phrasebook, walk_numbers()};
    MenuMap menus_{random_, false};
    std::deque<Transcript> runs_;
    std::size_t games_ = 0;
};

}  // namespace

Report grade_walk(const Trial& trial, const WalkExercise& exercise, Progress& progress) {
    return WalkGrader(trial, exercise, progress).grade();
}

}  // namespace nimwalk::referee
