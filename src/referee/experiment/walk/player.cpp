#include "referee/experiment/walk/player.hpp"

#include <algorithm>

namespace nimwalk::referee {
namespace {

constexpr std::size_t steps_of_a_game = 5;  ///< Fewer new replies may only be its menus.
constexpr std::size_t most_questions_without_a_step = 30;
constexpr std::size_t question_bytes = 4'000;

bool tells_result(const Passage& passage) {
    return std::any_of(
        passage.sentences.begin(), passage.sentences.end(), [](const Sentence& sentence) {
            return is_among(sentence.meaning_in(Family::result), {Meaning::wins, Meaning::loses});
        });
}

class WalkPlayer {
public:
    explicit WalkPlayer(WalkKnowledge& knowledge) : knowledge_(knowledge) {}

    void play(const Budget& budget, Transcript& run) {
        Conversation conversation(budget, run);
        while (true) {
            const std::string_view reply = run.view(conversation.listen());
            const std::string output(
                reply.substr(reply.size() - std::min(reply.size(), question_bytes)));
            const Passage passage = knowledge_.finder.read(output);
            const Question question = read_question(output, passage, knowledge_.finder);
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
            conversation.say(*choice);
            last_ = choice;
        }
        run.was_given_up = !has_seen_end_;
        knowledge_.menus.close_run();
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
            knowledge_.menus.note_play();
        }
        return has_stepped;
    }

    std::optional<Choice> choose(Question question, const Passage& passage, std::string_view output,
                                 bool has_stepped) {
        if (question.topic == Meaning::ask_move) {
            question.topic = Meaning::pause;
        } else if (question.topic == Meaning::ask_amount) {
            question.topic = Meaning::ask_size;
        } else if (question.topic == Meaning::ask_players) {
            question.options.clear();  // Only one of them plays by the rules.
        }
        const bool is_pause = is_among(question.topic, {Meaning::pause, Meaning::ask_roll});
        has_seen_end_ = question.topic == Meaning::ask_again ||
                        (steps_ >= steps_of_a_game && !is_pause && tells_result(passage));
        if (has_seen_end_ || idle_answers_ > most_questions_without_a_step) {
            return std::nullopt;
        }
        if (auto taught = taught_reply(question, passage, knowledge_.exercise.phrasebook)) {
            return taught;
        }
        if (last_ && last_->answer.question == question.wording &&
            (has_stepped || steps_ >= steps_of_a_game)) {
            return last_;
        }
        return knowledge_.menus.choose(question, output,
                                       {std::to_string(number_for(question.topic))}, Meaning::none);
    }

    std::int64_t number_for(Meaning topic) {
        const walk::Rules& rules = knowledge_.exercise.rules;
        switch (topic) {
            case Meaning::ask_seed:
                return static_cast<std::int64_t>(knowledge_.random.below(1'000'000));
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

    WalkKnowledge& knowledge_;
    std::optional<Choice> last_;
    std::size_t idle_answers_ = 0;
    std::set<std::string> replies_;
    std::size_t steps_ = 0;
    bool has_seen_end_ = false;
};

}  // namespace

void play_walk(const Budget& budget, WalkKnowledge& knowledge, Transcript& run) {
    WalkPlayer(knowledge).play(budget, run);
}

}  // namespace nimwalk::referee
