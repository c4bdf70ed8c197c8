// Reads how a game came out: who won by the rules, who is said to have, and the scores shown.
#include <algorithm>

#include "referee/infer/nim/seats.hpp"

namespace nimwalk::referee {
namespace {

class FinishReader {
public:
    FinishReader(const FollowedGame& game, const Setup& setup, std::span<const NimGame> earlier,
                 const NimContext& context)
        : game_(game),
          earlier_(earlier),
          context_(context),
          rules_(context.rules),
          assumptions_(context.assumptions),
          seats_(game, setup.typed_names, context.assumptions.sceptical) {
        // All that bears on the outcome follows the last answer.
        std::size_t first = game.utterances.size();
        while (first > 0 && !is_last_answer(game.utterances[first - 1])) {
            --first;
        }
        closing_ = game.utterances.subspan(first);
    }

    Finish read() && {
        const bool was_followed = !game_.is_spoilt && !game_.plays.empty();
        if (was_followed) {
            finish_.true_winner = forced_winner(*game_.pile, to_move());
        }
        read_named_winner();
        if (finish_.result_at == SIZE_MAX && was_followed && rules_.is_over(*game_.pile)) {
            read_winner_from_scores();
        } else {
            read_standings();
        }
        if (was_followed) {
            read_end();
        }
        return std::move(finish_);
    }

private:
    bool is_last_answer(const Utterance& one) const {
        return assumptions_.role_of(one) == Meaning::move && one.at <= last_answer_at();
    }

    std::size_t last_answer_at() const {
        return std::max(game_.replies.empty() ? 0 : game_.replies.back().begin,
                        game_.attempts.empty() ? 0 : game_.attempts.back().reply.begin);
    }

    /// Returns the seat of the likeliest name that is known for a player's.
    std::optional<std::size_t> seat_in(const std::vector<Name>& names) const {
        const auto name = std::find_if(names.rbegin(), names.rend(),
                                       [this](const Name& one) { return seats_.seat_of(one); });
        return name == names.rend() ? std::nullopt : seats_.seat_of(*name);
    }

    /// Returns whom a result that names no known player most likely means. Against the computer, it
    /// speaks to the player, or of a stranger; between two people, to the last mover.
    std::optional<std::size_t> guessed_subject(const Utterance& result) const {
        const bool names_stranger = !result.names.empty() && !result.is_about(Party::person);
        if (game_.two_people) {
            return names_stranger && result.plain ? std::nullopt
                                                  : std::optional((game_.plays.size() + 1) % 2);
        }
        if (names_stranger && result.plain) {
            return seats_.person_is_named() ? std::optional<std::size_t>(1) : std::nullopt;
        }
        return 0;
    }

    /// "Computer, you win" is said by a program that treats all its players alike.
    bool addresses_computer(const Utterance& result) const {
        return !game_.two_people && result.is_about(Party::person) &&
               std::any_of(result.names.begin(), result.names.end(),
                           [this](const Name& name) { return seats_.is_computer(name); });
    }

    enum Sureness { unread, guessed, loose, plain, taught };

    /// Returns the seat that a result is about, and how surely.
    std::pair<std::optional<std::size_t>, Sureness> subject_of(const Utterance& result) const {
        const bool speaks_to_player = result.names.empty() && !game_.two_people;
        const std::optional<std::size_t> seat = speaks_to_player ? 0 : seat_in(result.names);
        if (!seat) {
            return {guessed_subject(result), guessed};
        }
        if (addresses_computer(result)) {
            return {1, loose};
        }
        if (result.taught) {
            return {seat, taught};
        }
        return {seat, result.plain ? plain : loose};
    }

    /// The surest kind of result decides. Plain results decide nothing if they contradict each
    /// other; of the rest, which can only acquit, the first decides, since scores may follow it.
    void read_named_winner() {
        Sureness surest = unread;
        for (const Utterance& one : closing_) {
            if (family_of(one.meaning) != Family::result) {
                continue;
            }
            finish_.result_at = std::min(finish_.result_at, one.at);
            const auto [seat, sureness] = subject_of(one);
            if (!seat || (assumptions_.sceptical && sureness < plain)) {
                continue;
            }
            const std::size_t winner = one.meaning == Meaning::wins ? *seat : 1 - *seat;
            if (winner != finish_.true_winner && wins_of_loser() > 1) {
                continue;  // It may name the winner of a match.
            }
            if (sureness > surest) {
                finish_.named_winner = winner;
                finish_.named_at = one.at;
                surest = sureness;
            } else if (sureness == surest && sureness >= plain && finish_.named_winner != winner) {
                finish_.named_winner.reset();
            }
        }
    }

    /// Returns who wins, if neither player has any choice left.
    std::optional<std::size_t> forced_winner(Marbles pile, std::size_t to_move) const {
        for (const Marbles left : rules_.forced_line(pile)) {
            pile = left;
            to_move = 1 - to_move;
        }
        if (!rules_.is_over(pile)) {
            return std::nullopt;
        }
        return rules_.mover_has_won(pile) ? to_move : 1 - to_move;
    }

    /// Returns whether one last move that went unprinted gives the winner that was named.
    bool may_end_so(std::size_t to_move) const {
        constexpr std::uint64_t largest_takes_tried = 4;
        const std::uint64_t choices = rules_.choices(*game_.pile);
        const bool robs_person = !game_.two_people && to_move == 0 && finish_.named_winner != 0;
        for (std::uint64_t i = choices - std::min(choices, largest_takes_tried); i < choices; ++i) {
            const Marbles left = *game_.pile - rules_.take_at(*game_.pile, i);
            if (rules_.is_over(left) && !robs_person &&
                forced_winner(left, 1 - to_move) == finish_.named_winner) {
                return true;
            }
        }
        return false;
    }

    std::size_t to_move() const {
        return game_.two_people ? game_.plays.size() % 2
                                : (game_.plays.back().by_computer() ? 0 : 1);
    }

    /// Returns how many earlier games of the run this game's loser may have won. With one, a match
    /// may be level; with two, the loser may lead it. Two people change seats, so any may be
    /// theirs.
    std::ptrdiff_t wins_of_loser() const {
        if (!finish_.true_winner) {
            return 0;
        }
        return std::count_if(earlier_.begin(), earlier_.end(), [this](const NimGame& one) {
            return one.true_winner && (game_.two_people || one.true_winner != finish_.true_winner);
        });
    }

    /// A first game's scores name its winner, though only loosely.
    void read_winner_from_scores() {
        const auto score = std::find_if(closing_.begin(), closing_.end(), [this](const auto& one) {
            return assumptions_.role_of(one) == Meaning::score;
        });
        if (score == closing_.end()) {
            return;
        }
        finish_.result_at = finish_.named_at = score->at;
        read_standings();
        for (const Standing& standing : finish_.standings) {
            const bool has_scored = standing.score != nullptr && standing.score->value > 0;
            if (has_scored && !assumptions_.sceptical &&
                (standing.seat == finish_.true_winner || wins_of_loser() == 0)) {
                finish_.named_winner = standing.seat;
            }
        }
    }

    void read_end() {
        const bool has_result = finish_.result_at != SIZE_MAX;
        if (!has_result && !rules_.is_over(*game_.pile)) {
            return;
        }
        if (!finish_.named_winner) {
            finish_.end = wins_of_loser() > 0 && has_closed_games() ? Finish::End::undecided
                                                                    : Finish::End::unread;
            return;
        }
        finish_.end = Finish::End::named;
        if (finish_.true_winner) {
            return;
        }
        // Somebody may have given up, or the last moves may not have been shown or read.
        const bool may_be_unseen = (!context_.announces_takes() && to_move() == 1) ||
                                   says(closing_, Meaning::resigns) ||
                                   says(closing_, Meaning::ask_move);
        if (may_end_so(to_move())) {
            finish_.true_winner = finish_.named_winner;
        } else {
            finish_.end = may_be_unseen ? Finish::End::unread : Finish::End::early;
        }
    }

    /// Returns whether this run has shown that the program names its winners.
    bool has_closed_games() const {
        return std::any_of(earlier_.begin(), earlier_.end(),
                           [](const NimGame& one) { return one.end == Finish::End::named; });
    }

    void read_standings() {
        for (const Utterance& one : closing_) {
            const Meaning role = assumptions_.role_of(one);
            if (!one.is_number() || one.at < finish_.result_at ||
                (role == Meaning::pile && !one.is_bare())) {
                continue;
            }
            Standing* standing = standing_for(one);
            if (standing != nullptr) {
                standing->figures.push_back(&one);
            }
            if (standing == nullptr || !assumptions_.believes(one) ||
                (role != Meaning::score && role != Meaning::plays)) {
                ++finish_.unread_numbers;
                continue;
            }
            const Utterance*& figure = role == Meaning::score ? standing->score : standing->plays;
            if (figure != nullptr && figure->value != one.value) {
                finish_.standings.clear();  // Two owners were taken for one.
                ++finish_.unread_numbers;
                return;
            }
            figure = &one;
        }
    }

    Standing* standing_for(const Utterance& figure) {
        // The line that names the winner is no heading for those below it.
        const std::size_t below = game_.scene.run->text.find('\n', finish_.result_at);
        const auto name =
            std::find_if(figure.names.rbegin(), figure.names.rend(), [&](const Name& one) {
                return (figure.at < below || one.span.begin > below) && seats_.seat_of(one);
            });
        const auto seat = name == figure.names.rend() ? std::nullopt : seats_.seat_of(*name);
        if (!seat) {
            return nullptr;
        }
        const auto known = std::find_if(finish_.standings.begin(), finish_.standings.end(),
                                        [seat](const Standing& one) { return one.seat == seat; });
        if (known != finish_.standings.end()) {
            return &*known;
        }
        finish_.standings.push_back(
            {*seat, game_.two_people ? name->words : std::to_string(*seat)});
        return &finish_.standings.back();
    }

    const FollowedGame& game_;
    std::span<const NimGame> earlier_;
    const NimContext& context_;
    const OnePile& rules_;
    const Assumptions& assumptions_;
    Seats seats_;
    std::span<const Utterance> closing_;
    Finish finish_;
};

}  // namespace

Finish finish_of(const FollowedGame& game, const Setup& setup, std::span<const NimGame> earlier,
                 const NimContext& context) {
    // One move cannot show which of two names is the mover's.
    if (game.plays.size() == 1 && setup.typed_names.size() > 1 && !game.is_spoilt &&
        says(game.utterances, Family::result)) {
        return {Finish::End::undecided};
    }
    return FinishReader(game, setup, earlier, context).read();
}

}  // namespace nimwalk::referee
