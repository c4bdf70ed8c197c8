#include "referee/experiment/nim/player.hpp"

#include <algorithm>
#include <utility>

#include "referee/infer/nim/reading.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t most_idle_answers = 40;
constexpr std::size_t most_moves_after_slip = 8;
constexpr std::size_t games_to_a_lost_pile = 3;
constexpr std::size_t most_reply_bytes_read = 65'536;

/// Returns the narrowest range that the numbers in a question leave, as in "(20-30)".
Range limits_in(const std::vector<Token>& tokens, Range range) {
    constexpr std::size_t reach = 40;
    constexpr std::size_t widest_gap = 4;
    for (std::size_t high = tokens.size(); high-- > 0 && high + reach > tokens.size();) {
        for (std::size_t gap = 2; tokens[high].is_number() && gap <= std::min(widest_gap, high);
             ++gap) {
            const Token& low = tokens[high - gap];
            if (low.is_number() && low.value >= 0 && low.value + 2 <= tokens[high].value) {
                const Range inside{static_cast<std::uint64_t>(low.value) + 1,
                                   static_cast<std::uint64_t>(tokens[high].value) - 1};
                const Range both{std::max(range.low, inside.low),
                                 std::min(range.high, inside.high)};
                return both.low <= both.high ? both : inside;
            }
        }
    }
    return range;
}

bool has_just_refused(const NimGame& game, const Transcript& run) {
    return !game.attempts.empty() && game.attempts.back().effect == Attempt::Effect::asked_again &&
           game.attempts.back().reply.begin == run.answers.back().span.begin;
}

}  // namespace

NimKnowledge::NimKnowledge(const NimExercise& stated, std::uint64_t seed)
    : exercise(stated), random(seed), recordings({stated.phrasebook, nim_numbers()}) {}

NimPlayer::NimPlayer(const Budget& budget, NimKnowledge& knowledge, const RunPlan& plan)
    : budget_(budget),
      knowledge_(knowledge),
      plan_(plan),
      run_(knowledge.recordings.begin_run({.stop = Stop::waiting, .purpose = plan.purpose})),
      conversation_(budget, run_.transcript) {}

std::size_t NimPlayer::play() {
    for (bool answered = true; answered;) {
        const auto [output, passage] = hear(conversation_.listen());
        answered = conversation_.is_asked() && ++idle_answers_ <= most_idle_answers &&
                   respond(output, passage);
    }
    run_.transcript.was_given_up = run_.transcript.stop == Stop::waiting;
    run_.transcript.stumped = run_.transcript.stumped || idle_answers_ > most_idle_answers;
    knowledge_.menus.close_run();
    return games_;
}

NimGame NimPlayer::current_game() {
    const auto rest = std::span<const Utterance>(run_.utterances).subspan(first_utterance_);
    FollowedRun followed = follow_nim(
        run_.transcript, rest, {knowledge_.exercise, knowledge_.rules, knowledge_.assumptions});
    in_game_ = in_game_ && followed.games.size() == 1;
    first_utterance_ += followed.games.back().utterances.data() - rest.data();
    return std::move(followed.games.back());
}

bool NimPlayer::has_ended(const NimGame& game, const Question& question) const {
    if (!game.was_played()) {
        return false;
    }
    const auto reply = std::partition_point(
        game.utterances.begin(), game.utterances.end(), [this](const Utterance& one) {
            return one.at <= run_.transcript.answers.back().span.begin;
        });
    const bool has_result =
        says(game.utterances.subspan(reply - game.utterances.begin()), Family::result);
    const bool wants_move = is_among(question.topic, {Meaning::ask_move, Meaning::ask_seat}) ||
                            knowledge_.move_questions.contains(question.wording);
    const bool is_over = knowledge_.rules.is_over(*game.pile);
    // A result that is followed by a move, with marbles still left, was only a boast.
    const bool goes_on = wants_move || question.topic == Meaning::pause;
    return question.topic == Meaning::ask_again || (has_result && (is_over || !goes_on)) ||
           (is_over && !goes_on && !question.options.empty());
}

bool NimPlayer::asks_for_move(const NimGame& game, const Question& question) const {
    const Meaning topic = question.topic;
    if (topic == Meaning::ask_move || knowledge_.move_questions.contains(question.wording)) {
        return true;
    }
    if (game.was_played() && has_just_refused(game, run_.transcript)) {
        return topic != Meaning::pause;
    }
    // Until a sum has come out, an earlier answer may have been one more setting.
    if (game.exact_sums > 0 && game.was_played() && question.options.empty()) {
        return !is_among(topic, {Meaning::pause, Meaning::ask_confirm, Meaning::ask_detour});
    }
    const bool offers_numbers =
        std::all_of(question.options.begin(), question.options.end(), [](const MenuOption& option) {
            return option.meaning == Meaning::none && tokens_of(option.key).front().is_number();
        });
    return game.pile && (topic == Meaning::ask_amount || topic == Meaning::ask_seat ||
                         (topic == Meaning::none && offers_numbers));
}

/// Returns whether it answered, rather than leave.
bool NimPlayer::respond(std::string_view output, const Passage& passage) {
    const Question question = read_question(output, passage, knowledge_.recordings.finder());
    const NimGame game = current_game();
    const bool is_over = has_ended(game, question);
    in_game_ = in_game_ && !is_over;
    if (question.topic == Meaning::ask_leave) {
        run_.utterances.push_back({.meaning = question.topic, .at = run_.transcript.text.size()});
        return false;
    }
    const bool is_between = games_ > 0 && !in_game_;
    if (is_between && games_ == plan_.games) {
        return false;
    }
    if (const auto taught = taught_reply(question, passage, knowledge_.exercise.phrasebook)) {
        say(*taught);
        return true;
    }
    if (asks_for_move(game, question)) {
        return !is_over && move(game, question, passage);
    }
    // The third game in a row shows what two have left behind. A short run asks for a new play set
    // at once, in case the program never gets that far.
    const bool wants_new_set = plan_.games == 2 || (games_ > 2 && games_ % 2 == 1);
    const Meaning wish = wants_new_set ? Meaning::new_set : Meaning::again;
    const auto choice = knowledge_.menus.choose(question, output, numbers_for(question, passage),
                                                is_between ? wish : Meaning::none);
    // What is typed at a guess after a game could be taken for a move.
    if (!choice || (is_over && choice->answer.topic == Meaning::none &&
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

bool NimPlayer::move(const NimGame& game, const Question& question, const Passage& passage) {
    Transcript& run = run_.transcript;
    opening_size_ = std::min(opening_size_, run.text.size());
    knowledge_.menus.note_play();
    games_ += std::exchange(in_game_, true) ? 0 : 1;
    const bool is_followed = game.pile && !game.is_spoilt;
    const bool has_advanced = std::exchange(moves_read_, game.answers) != game.answers;
    idle_answers_ = is_followed && has_advanced ? 0 : idle_answers_;
    const bool is_hopeless =
        !is_followed && idle_answers_ >= (game.pile ? most_moves_after_slip : most_idle_answers);
    const bool has_shown_enough = plan_.purpose == Purpose::opening
                                      ? games_ == plan_.games && game.pile
                                      : plan_.purpose != Purpose::legal_play && game.is_spoilt;
    if (is_hopeless || has_shown_enough) {
        return false;
    }
    if (plan_.purpose == Purpose::text || plan_.purpose == Purpose::end_of_input) {
        hear(conversation_.try_bad_input());
        return false;
    }
    const std::size_t refused =
        std::count_if(game.attempts.begin(), game.attempts.end(),
                      [&game](const Attempt& attempt) { return attempt.pile == game.pile; });
    const auto illegal = plan_.purpose == Purpose::illegal_move && is_followed
                             ? knowledge_.opponent.illegal_take(plan_.number, *game.pile, refused)
                             : std::nullopt;
    const bool is_understood = is_among(question.topic, {Meaning::ask_move, Meaning::ask_amount}) ||
                               (has_just_refused(game, run) && question.follows_complaint);
    if (game.exact_sums > 0 && game.was_played()) {
        knowledge_.move_questions.insert(question.wording);
    }
    say({std::to_string(illegal ? *illegal : legal_take(game, passage)),
         {{},
          question.wording,
          is_understood ? Meaning::ask_move : Meaning::none,
          Meaning::none,
          is_understood ? Grounds::understood : Grounds::guessed}});
    run.sent_bad_input = illegal.has_value();
    return true;
}

Marbles NimPlayer::legal_take(const NimGame& game, const Passage& passage) {
    Opponent& opponent = knowledge_.opponent;
    if (!game.pile || game.is_spoilt || knowledge_.rules.choices(*game.pile) == 0) {
        return opponent.safest_take();
    }
    if (plan_.purpose == Purpose::opening) {
        return knowledge_.rules.most(*game.pile);
    }
    if (plays_to_win_ ||
        (plan_.purpose == Purpose::illegal_move && Opponent::probes_by_winning(plan_.number))) {
        return opponent.best_take(*game.pile);
    }
    if (!plan_.tells_readings_apart) {
        return opponent.legal_take(plan_.number + games_ - 1, *game.pile);
    }
    std::set<Marbles> shown;
    for (const Token& token : passage.tokens) {
        shown.insert(token.value);
    }
    return opponent.telling_take(*game.pile, shown);
}

std::vector<std::string> NimPlayer::numbers_for(const Question& question, const Passage& passage) {
    const Range start = knowledge_.exercise.start;
    const OnePile& rules = knowledge_.rules;
    Range range = limits_in(passage.tokens, start);
    range.low += range.low < range.high && rules.is_over(static_cast<Marbles>(range.low)) ? 1 : 0;
    const std::string size = std::to_string(knowledge_.random.between(range.low, range.high));
    const auto largest = static_cast<Marbles>(start.high);
    switch (question.topic) {
        case Meaning::ask_lowest:
            return {std::to_string(start.low)};
        case Meaning::ask_highest:
            return {std::to_string(start.high)};
        case Meaning::ask_most:
            return {std::to_string(rules.choices(largest) > 0 ? rules.most(largest) : 1)};
        case Meaning::ask_fewest:
            return {std::to_string(knowledge_.opponent.safest_take())};
        case Meaning::ask_players:
            return {};  // The rules leave it open.
        case Meaning::ask_seed:
            return {std::to_string(knowledge_.random.below(1'000'000))};
        case Meaning::ask_amount:
        case Meaning::ask_size:
            break;
        default:
            return {size, std::to_string(knowledge_.opponent.safest_take())};
    }
    // A perfect computer that moves first can be seen to lose only from a lost pile.
    const bool sets_trap =
        plan_.purpose == Purpose::legal_play && (plan_.number + games_) % games_to_a_lost_pile == 1;
    const auto lost = sets_trap ? knowledge_.opponent.lost_pile(range) : std::nullopt;
    plays_to_win_ = lost.has_value();
    return {lost ? std::to_string(*lost) : size, std::to_string(range.low)};
}

std::pair<std::string, Passage> NimPlayer::hear(Span reply) {
    reply.begin = std::max(reply.begin, reply.end - std::min(reply.end, most_reply_bytes_read));
    std::string output(run_.transcript.view(reply));
    Passage passage = knowledge_.recordings.finder().read(output);
    knowledge_.recordings.add_output(passage, reply.begin);
    return {std::move(output), std::move(passage)};
}

void NimPlayer::say(const Choice& choice) {
    knowledge_.recordings.add_answer(conversation_.say(choice));
}

}  // namespace nimwalk::referee
