#include "referee/infer/nim/outcome.hpp"

#include <algorithm>

#include "referee/infer/nim/seats.hpp"

namespace nimwalk::referee {
namespace {

class OutcomeReader {
public:
    OutcomeReader(NimGame& game, const std::vector<const Name*>& typed, const NimContext& context)
        : game_(game),
          rules_(context.rules),
          assumptions_(context.assumptions),
          seats_(game, typed) {
        // All that bears on the outcome follows the last answer.
        std::size_t first = game.utterances.size();
        while (first > 0 && !is_last_answer(game.utterances[first - 1])) {
            --first;
        }
        closing_ = game.utterances.subspan(first);
    }

    void read() {
        read_named_winner();
        if (!game_.is_spoilt && !game_.plays.empty()) {
            read_end();
        }
        read_standings();
    }

private:
    bool is_last_answer(const Utterance& one) const {
        return assumptions_.role_of(one) == Meaning::move && one.at <= last_answer_at();
    }

    std::size_t last_answer_at() const {
        return std::max(game_.replies.empty() ? 0 : game_.replies.back().begin,
                        game_.attempts.empty() ? 0 : game_.attempts.back().reply.begin);
    }

    /// A result with no name in it speaks to the player.
    std::optional<std::size_t> winner_in(const Utterance& result) const {
        std::optional<std::size_t> seat;
        if (!result.names.empty()) {
            seat = seats_.seat_of(result.names.back());
        } else if (!game_.two_people) {
            seat = 0;
        }
        if (game_.two_people && !seat &&
            (result.names.empty() || result.names.back().party == Party::person)) {
            seat = result.names.size() > 1 ? seats_.seat_of(result.names.front()) : std::nullopt;
            // With nobody addressed it is most likely the last mover, which can only acquit.
            seat = result.names.size() > 1 || assumptions_.sceptical ? seat
                                                                     : (game_.plays.size() + 1) % 2;
        }
        return seat && result.meaning == Meaning::loses ? 1 - *seat : seat;
    }

    /// The surest kind of result decides, and decides nothing if it contradicts itself.
    void read_named_winner() {
        int surest = -1;
        for (const Utterance& one : closing_) {
            if (family_of(one.meaning) != Family::result) {
                continue;
            }
            game_.result_at = std::min(game_.result_at, one.at);
            std::optional<std::size_t> winner = winner_in(one);
            int sureness = (one.plain ? 2 : 1) + (one.taught ? 1 : 0);
            if (!winner && seats_.person_is_named() && one.plain) {  // A stranger is the computer.
                winner = one.meaning == Meaning::wins ? 1 : 0;
                sureness = 0;
            }
            if (!winner || sureness < surest || (assumptions_.sceptical && sureness < 2)) {
                continue;
            }
            game_.named_winner =
                sureness > surest || game_.named_winner == winner ? winner : std::nullopt;
            surest = sureness;
        }
    }

    /// Returns who wins, if neither player has any choice left.
    std::optional<std::size_t> forced_winner(Marbles pile, std::size_t to_move) const {
        for (const Marbles left : forced_line(pile, rules_)) {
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
        const bool robs_person = !game_.two_people && to_move == 0 && game_.named_winner != 0;
        for (std::uint64_t i = choices - std::min(choices, largest_takes_tried); i < choices; ++i) {
            const Marbles left = *game_.pile - rules_.take_at(*game_.pile, i);
            if (rules_.is_over(left) && !robs_person &&
                forced_winner(left, 1 - to_move) == game_.named_winner) {
                return true;
            }
        }
        return false;
    }

    void read_end() {
        const std::size_t to_move =
            game_.two_people ? game_.plays.size() % 2 : (game_.plays.back().by_computer() ? 0 : 1);
        const bool has_result = game_.result_at != SIZE_MAX;
        game_.true_winner = forced_winner(*game_.pile, to_move);
        if (!has_result && !rules_.is_over(*game_.pile)) {
            return;
        }
        game_.end = game_.named_winner ? NimGame::End::named : NimGame::End::unread;
        if (game_.true_winner || !game_.named_winner) {
            return;
        }
        // Somebody may have given up, or the last moves may not have been shown or read.
        const bool is_silent = !is_among(Meaning::take, assumptions_.roles) && to_move == 1;
        const bool may_be_unseen =
            says(closing_, Meaning::resigns) || says(closing_, Meaning::ask_move) || is_silent;
        if (may_end_so(to_move)) {
            game_.true_winner = game_.named_winner;
        } else {
            game_.end = may_be_unseen ? NimGame::End::unread : NimGame::End::early;
        }
    }

    void read_standings() {
        for (const Utterance& one : closing_) {
            const Meaning role = assumptions_.role_of(one);
            if (!one.is_number() || one.at < game_.result_at || role == Meaning::pile) {
                continue;
            }
            const bool is_record =
                (role == Meaning::score || role == Meaning::plays) && assumptions_.believes(one);
            Standing* standing = is_record ? standing_for(one) : nullptr;
            if (standing == nullptr) {
                ++game_.unread_numbers;
                continue;
            }
            const Utterance*& figure = role == Meaning::score ? standing->score : standing->plays;
            if (figure != nullptr &&
                figure->value != one.value) {  // Two owners were taken for one.
                game_.standings.clear();
                ++game_.unread_numbers;
                return;
            }
            figure = &one;
        }
    }

    Standing* standing_for(const Utterance& figure) {
        for (std::size_t i = figure.names.size(); i-- > 0;) {
            const Name* name = &figure.names[i];
            const auto seat = seats_.seat_of(*name);
            if (!seat) {
                continue;
            }
            for (Standing& standing : game_.standings) {
                if (standing.seat == *seat) {
                    return &standing;
                }
            }
            game_.standings.push_back(
                {*seat, game_.two_people ? name->words : std::to_string(*seat)});
            return &game_.standings.back();
        }
        return nullptr;
    }

    NimGame& game_;
    const OnePile& rules_;
    const Assumptions& assumptions_;
    Seats seats_;
    std::span<const Utterance> closing_;
};

}  // namespace

void read_outcome(NimGame& game, const std::vector<const Name*>& typed, const NimContext& context) {
    OutcomeReader(game, typed, context).read();
}

}  // namespace nimwalk::referee
