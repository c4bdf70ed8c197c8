#include "referee/experiment/walk/grader.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "referee/experiment/menu_map.hpp"
#include "referee/infer/walk/reading.hpp"
#include "referee/report/walk_report.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t runs_before_giving_up = 10;
constexpr std::size_t most_questions_without_a_step = 30;
constexpr std::size_t extra_walks_at_a_time = 25;
constexpr std::size_t fewest_extra_walks_allowed = 100;
constexpr std::size_t question_bytes = 4'000;

bool tells_of(const Passage& passage, Family family, Meaning meaning = Meaning::none) {
    return std::any_of(
        passage.sentences.begin(), passage.sentences.end(), [=](const Sentence& sentence) {
            return std::any_of(sentence.cues.begin(), sentence.cues.end(), [=](const Cue& cue) {
                return family_of(cue.meaning) == family && cue.meaning != Meaning::no_result &&
                       (meaning == Meaning::none || cue.meaning == meaning);
            });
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
            const bool has_stepped = note_step(passage, run);
            const Question question = read_question(output, passage, finder_);
            const auto choice = conversation.is_asked()
                                    ? choose(question, passage, output, has_stepped)
                                    : std::nullopt;
            if (choice && (run.purpose == Purpose::end_of_input ||
                           (run.purpose == Purpose::text && question.topic == Meaning::ask_size))) {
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
    /// Returns whether the last answer drew a step: a roll, or more than a refusal would print.
    bool note_step(const Passage& passage, const Transcript& run) {
        const bool has_ended = run.stop == Stop::exited && passage.sentences.size() > 4;
        const bool has_stepped = tells_of(passage, Family::number, Meaning::roll) ||
                                 tells_of(passage, Family::number, Meaning::cell) || has_ended;
        if (has_stepped && last_) {
            menus_.note_play();
            idle_answers_ = 0;
            has_played_ = true;
        }
        return has_stepped;
    }

    std::optional<Choice> choose(Question question, const Passage& passage, std::string_view output,
                                 bool has_stepped) {
        const bool is_pause = is_among(question.topic, {Meaning::pause, Meaning::ask_roll});
        const bool is_won = has_played_ && !is_pause && tells_of(passage, Family::result);
        has_seen_end_ =
            is_won || (question.topic == Meaning::ask_again && (has_played_ || has_stepped));
        if (has_seen_end_ || (!is_pause && ++idle_answers_ > most_questions_without_a_step)) {
            return std::nullopt;
        }
        if (auto taught = taught_reply(question, passage, exercise_.phrasebook)) {
            return taught;
        }
        if (has_stepped && last_ && last_->answer.question == question.wording) {
            return last_;
        }
        if (is_among(question.topic, {Meaning::ask_amount, Meaning::ask_move})) {
            question.topic =
                question.topic == Meaning::ask_move ? Meaning::pause : Meaning::ask_size;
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
    bool has_played_ = false;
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
