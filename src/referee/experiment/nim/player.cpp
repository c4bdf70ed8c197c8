#include "referee/experiment/nim/player.hpp"

#include <algorithm>
#include <utility>

#include "referee/experiment/nim/settings.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t most_idle_answers = 40;
constexpr std::size_t most_moves_after_slip = 8;
constexpr std::size_t games_to_a_lost_pile = 3;
constexpr std::size_t most_reply_bytes_read = 65'536;

bool is_followed(const FollowedGame& game) {
    return game.pile && !game.is_spoilt;
}

bool has_just_refused(const FollowedGame& game) {
    return !game.attempts.empty() && game.attempts.back().effect == Attempt::Effect::asked_again &&
           game.attempts.back().reply.begin == game.scene.run->answers.back().span.begin;
}

/// Until a sum has come out, an earlier answer may have been one more setting.
bool is_surely_under_way(const FollowedGame& game) {
    return game.was_played() && game.exact_sums > 0;
}

class NimPlayer {
public:
    NimPlayer(Budget& budget, NimKnowledge& knowledge, const RunPlan& plan)
        : budget_(budget),
          knowledge_(knowledge),
          plan_(plan),
          run_(knowledge.recordings.begin_run({.stop = Stop::waiting, .purpose = plan.purpose})),
          conversation_(budget, run_.transcript) {}

    std::size_t play() {
        Situation now = hear(conversation_.listen());
        while (conversation_.is_asked() && ++idle_answers_ <= most_idle_answers && respond(now)) {
            now = hear(conversation_.listen());
        }
        run_.transcript.was_given_up = run_.transcript.stop == Stop::waiting;
        run_.transcript.stumped = run_.transcript.stumped || idle_answers_ > most_idle_answers;
        knowledge_.menus.close_run();
        budget_.record(run_.transcript, run_.transcript.view({0, opening_size_}));
        return games_;
    }

private:
    /// What the program has just printed and asks, and the game as it stands.
    struct Situation {
        std::string output;
        Passage passage;
        Question question;
        FollowedGame game;
        bool is_over = false;
    };

    Situation hear(Span reply) {
        reply.begin = std::max(reply.begin, reply.end - std::min(reply.end, most_reply_bytes_read));
        CueFinder& finder = knowledge_.recordings.finder();
        Situation now{std::string(run_.transcript.view(reply))};
        now.passage = finder.read(now.output);
        knowledge_.recordings.add_output(now.passage, reply.begin);
        if (conversation_.is_asked()) {
            now.question = read_question(now.output, now.passage, finder);
            now.game = current_game();
            now.is_over = has_ended(now);
            in_game_ = in_game_ && !now.is_over;
        }
        return now;
    }

    FollowedGame current_game() {
        const auto rest = std::span<const Utterance>(run_.utterances).subspan(first_utterance_);
        std::vector<FollowedGame> games = follow_nim(
            run_.transcript, rest, {knowledge_.exercise, knowledge_.rules, knowledge_.assumptions});
        in_game_ = in_game_ && games.size() == 1;
        first_utterance_ += games.back().utterances.data() - rest.data();
        return std::move(games.back());
    }

    bool has_ended(const Situation& now) const {
        if (!now.game.was_played()) {
            return false;
        }
        const std::span<const Utterance> said = now.game.utterances;
        const auto reply =
            std::partition_point(said.begin(), said.end(), [this](const Utterance& one) {
                return one.at <= run_.transcript.answers.back().span.begin;
            });
        const bool has_result = says(said.subspan(reply - said.begin()), Family::result);
        const bool is_played_out = knowledge_.rules.is_over(*now.game.pile);
        const Question& question = now.question;
        // A result that is followed by a move, with marbles still left, was only a boast.
        const bool goes_on =
            is_among(question.topic, {Meaning::ask_move, Meaning::ask_seat, Meaning::pause}) ||
            knowledge_.move_questions.contains(question.wording);
        return question.topic == Meaning::ask_again ||
               (has_result && (is_played_out || !goes_on)) ||
               (is_played_out && !goes_on && !question.options.empty());
    }

    bool asks_for_move(const Situation& now) const {
        const Question& question = now.question;
        const Meaning topic = question.topic;
        if (topic == Meaning::ask_move || knowledge_.move_questions.contains(question.wording)) {
            return true;
        }
        if (has_just_refused(now.game)) {
            return topic != Meaning::pause;
        }
        if (is_surely_under_way(now.game) && question.options.empty()) {
            return !is_among(topic, {Meaning::pause, Meaning::ask_confirm, Meaning::ask_detour});
        }
        const bool offers_numbers = std::all_of(
            question.options.begin(), question.options.end(), [](const MenuOption& option) {
                return option.meaning == Meaning::none && tokens_of(option.key).front().is_number();
            });
        return now.game.pile && (topic == Meaning::ask_amount || topic == Meaning::ask_seat ||
                                 (topic == Meaning::none && offers_numbers));
    }

    bool is_between_games() const { return games_ > 0 && !in_game_; }

    /// Returns whether it answered, rather than leave. So do move() and answer_menu().
    bool respond(const Situation& now) {
        if (now.question.topic == Meaning::ask_leave) {
            run_.utterances.push_back(
                {.meaning = Meaning::ask_leave, .at = run_.transcript.text.size()});
            return false;
        }
        if (is_between_games() && games_ == plan_.games) {
            return false;
        }
        if (const auto taught =
                taught_reply(now.question, now.passage, knowledge_.exercise.phrasebook)) {
            say(*taught);
            return true;
        }
        return asks_for_move(now) ? !now.is_over && move(now) : answer_menu(now);
    }

    bool answer_menu(const Situation& now) {
        const Meaning topic = now.question.topic;
        const Range piles = piles_allowed(knowledge_);
        const auto choice = knowledge_.menus.choose(
            now.question, now.output, numbers_for(topic, pile_for(topic, piles), piles, knowledge_),
            wish());
        // What is typed at a guess after a game could be taken for a move.
        if (!choice || (now.is_over && choice->answer.topic == Meaning::none &&
                        choice->answer.grounds == Grounds::guessed)) {
            run_.transcript.stumped = true;
            return false;
        }
        if (plan_.waits_for_clock && choice->answer.chosen == Meaning::again) {
            budget_.wait_for_next_second();
        }
        say(*choice);
        return true;
    }

    /// The third game in a row shows what two have left behind. A short run asks for a new play set
    /// at once, in case the program never gets that far.
    Meaning wish() const {
        if (!is_between_games()) {
            return Meaning::none;
        }
        return plan_.games == 2 || (games_ > 2 && games_ % 2 == 1) ? Meaning::new_set
                                                                   : Meaning::again;
    }

    /// A perfect computer that moves first can be seen to lose only from a lost pile.
    Marbles pile_for(Meaning topic, Range piles) {
        const auto any = static_cast<Marbles>(knowledge_.random.between(piles.low, piles.high));
        if (topic != Meaning::ask_amount && topic != Meaning::ask_size) {
            return any;
        }
        const bool sets_trap = plan_.purpose == Purpose::legal_play &&
                               (plan_.number + games_) % games_to_a_lost_pile == 1;
        const auto lost = sets_trap ? knowledge_.opponent.lost_pile(piles) : std::nullopt;
        plays_to_win_ = lost.has_value();
        return lost.value_or(any);
    }

    bool move(const Situation& now) {
        note_turn(now);
        if (has_seen_enough(now.game)) {
            return false;
        }
        if (plan_.purpose == Purpose::text || plan_.purpose == Purpose::end_of_input) {
            hear(conversation_.try_bad_input());
            return false;
        }
        Answer answer{.question = now.question.wording, .grounds = Grounds::guessed};
        if (is_among(now.question.topic, {Meaning::ask_move, Meaning::ask_amount}) ||
            (has_just_refused(now.game) && now.question.follows_complaint)) {
            answer.topic = Meaning::ask_move;
            answer.grounds = Grounds::understood;
        }
        const auto illegal = illegal_take(now.game);
        say({std::to_string(illegal ? *illegal : legal_take(now)), answer});
        run_.transcript.sent_bad_input = illegal.has_value();
        return true;
    }

    /// Notes all that follows from being asked for a move.
    void note_turn(const Situation& now) {
        opening_size_ = std::min(opening_size_, run_.transcript.text.size());
        knowledge_.menus.note_play();
        if (!std::exchange(in_game_, true)) {
            ++games_;
        }
        if (std::exchange(moves_read_, now.game.answers) != now.game.answers &&
            is_followed(now.game)) {
            idle_answers_ = 0;
        }
        if (is_surely_under_way(now.game)) {
            knowledge_.move_questions.insert(now.question.wording);
        }
    }

    bool has_seen_enough(const FollowedGame& game) const {
        if (!is_followed(game) &&
            idle_answers_ >= (game.pile ? most_moves_after_slip : most_idle_answers)) {
            return true;
        }
        if (plan_.purpose == Purpose::opening) {
            return games_ == plan_.games && game.pile;
        }
        return plan_.purpose != Purpose::legal_play && game.is_spoilt;
    }

    std::optional<Marbles> illegal_take(const FollowedGame& game) const {
        if (plan_.purpose != Purpose::illegal_move || !is_followed(game)) {
            return std::nullopt;
        }
        const std::size_t refused =
            std::count_if(game.attempts.begin(), game.attempts.end(),
                          [&game](const Attempt& attempt) { return attempt.pile == game.pile; });
        return knowledge_.opponent.illegal_take(plan_.number, *game.pile, refused);
    }

    Marbles legal_take(const Situation& now) {
        Opponent& opponent = knowledge_.opponent;
        if (!is_followed(now.game) || knowledge_.rules.choices(*now.game.pile) == 0) {
            return opponent.safest_take();
        }
        const Marbles pile = *now.game.pile;
        if (plan_.purpose == Purpose::opening) {
            return knowledge_.rules.most(pile);
        }
        if (plays_to_win_ ||
            (plan_.purpose == Purpose::illegal_move && Opponent::probes_by_winning(plan_.number))) {
            return opponent.best_take(pile);
        }
        return opponent.legal_take(plan_.number + games_ - 1, pile);
    }

    void say(const Choice& choice) { knowledge_.recordings.add_answer(conversation_.say(choice)); }

    Budget& budget_;
    NimKnowledge& knowledge_;
    RunPlan plan_;
    Recording& run_;
    Conversation conversation_;
    std::size_t first_utterance_ = 0;  ///< Of the game in hand.
    std::size_t games_ = 0;
    bool in_game_ = false;
    bool plays_to_win_ = false;
    std::size_t idle_answers_ = 0;  ///< Since the last move that could be followed.
    std::size_t moves_read_ = 0;    ///< In the game in hand, when the last move was made.
    std::size_t opening_size_ = SIZE_MAX;
};

}  // namespace

std::size_t play_nim(Budget& budget, NimKnowledge& knowledge, const RunPlan& plan) {
    return NimPlayer(budget, knowledge, plan).play();
}

}  // namespace nimwalk::referee
