// Follows the piles through a run, and cuts it into games. This is the one place that decides
// where a game ends.
#include <algorithm>

#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {
namespace {

using Utterances = std::span<const Utterance>;

class Follower {
public:
    Follower(const Transcript& run, Utterances utterances, const NimContext& context)
        : run_(run), all_(utterances), context_(context), rules_(context.rules) {}

    std::vector<FollowedGame> follow() && {
        for (std::size_t first = 0; games_.empty() || first < all_.size();) {
            games_.push_back(game_from(first));
            first += games_.back().utterances.size();
        }
        return std::move(games_);
    }

private:
    Meaning role_at(std::size_t index) const { return context_.assumptions.role_of(all_[index]); }

    FollowedGame game_from(std::size_t first) const {
        const std::size_t first_move = next_move(first, nullptr);
        std::optional<std::size_t> cut = end_of_unplayed_game(first, first_move);
        const Utterances opening = all_.subspan(first, cut.value_or(first_move) - first);
        CourseFold fold(rules_, expects_two_people(opening));
        const Utterance* answer = nullptr;
        for (std::size_t next = first, move = first_move;;) {
            if (!cut && move == all_.size()) {
                cut = move;
            }
            Exchange exchange = exchange_of(answer, next, cut.value_or(move));
            if (!cut) {
                exchange.next = Exchange::Next::move;
            } else if (cut == all_.size() && run_.stop == Stop::waiting) {
                exchange.next = Exchange::Next::waiting;
            }
            const Course& before = fold.so_far();
            for (const Event& event :
                 events_in(sorted(exchange, before, context_), before, context_)) {
                fold.add(event);
            }
            if (cut) {
                break;
            }
            answer = &all_[move];
            next = move + 1;
            move = next_move(next, answer);
            cut = end_of_game(fold.so_far(), answer, next, move);
        }
        return {std::move(fold).finished(),
                {&run_, {games_.empty() ? 0 : offset_of(first), offset_of(*cut)}},
                all_.subspan(first, *cut - first),
                opening};
    }

    /// Receives an answer, or null, and the utterances of its reply.
    Exchange exchange_of(const Utterance* answer, std::size_t first, std::size_t last) const {
        return {&run_,
                {answer != nullptr ? answer->at : offset_of(first), offset_of(last)},
                answer,
                all_.subspan(first, last - first)};
    }

    /// Unless a game's own menu says otherwise, two people play it if they played the last.
    bool expects_two_people(Utterances opening) const {
        const auto mode = std::find_if(opening.rbegin(), opening.rend(), [](const Utterance& one) {
            return one.answer != nullptr &&
                   is_among(one.answer->chosen, {Meaning::two_people, Meaning::computer});
        });
        return mode != opening.rend() ? mode->answer->chosen == Meaning::two_people
                                      : !games_.empty() && games_.back().two_people;
    }

    std::size_t offset_of(std::size_t index) const {
        return index < all_.size() ? all_[index].at : run_.text.size();
    }

    /// In pasted text, a take of the player's is a new move unless it says the last one back.
    std::size_t next_move(std::size_t from, const Utterance* last) const {
        for (; from < all_.size(); ++from) {
            const Utterance& one = all_[from];
            const Meaning role = role_at(from);
            const bool says_back =
                last != nullptr && one.value == last->value && one.wording != last->wording;
            if (role == Meaning::move && (run_.is_pasted() ? !says_back : one.answer != nullptr)) {
                break;
            }
            if (role == Meaning::take) {
                last = nullptr;
            }
        }
        return from;
    }

    bool is_result(std::size_t index) const {
        return family_of(all_[index].meaning) == Family::result;
    }

    bool offers_a_game(std::size_t index) const {
        const Utterance& one = all_[index];
        return one.meaning == Meaning::ask_again || one.meaning == Meaning::ask_quit ||
               (one.answer != nullptr &&
                is_among(one.answer->chosen, {Meaning::again, Meaning::new_set, Meaning::leave}));
    }

    /// Returns whether the game has moved on to its menus, by something typed or asked.
    bool is_interlude(std::size_t index) const {
        const Utterance& one = all_[index];
        return (one.answer != nullptr || family_of(one.meaning) == Family::question ||
                one.meaning == Meaning::new_set) &&
               !is_among(one.meaning, {Meaning::pause, Meaning::ask_move, Meaning::ask_amount,
                                       Meaning::ask_seat, Meaning::refers_back});
    }

    bool shows_pile(std::size_t index) const {
        return role_at(index) == Meaning::pile || role_at(index) == Meaning::start;
    }

    /// The old start, with no move between it and the next offer, is only part of a summary.
    bool may_open_game(const Course& game, std::size_t index, std::size_t move) const {
        if (!shows_pile(index) || rules_.is_over(all_[index].value) || !game.pile) {
            return false;
        }
        std::size_t offer = index;
        while (offer < move && !offers_a_game(offer)) {
            ++offer;
        }
        return !game.starts_with(all_[index].value) || (offer == move && move < all_.size());
    }

    /// Receives the reply to an answer, from `first` up to the next move. Returns where in it the
    /// next game opens, if it does.
    std::optional<std::size_t> end_of_game(const Course& game, const Utterance* answer,
                                           std::size_t first, std::size_t move) const {
        std::optional<std::size_t> closed;  // Just after the last result or score.
        const auto account_to = [&](std::size_t last) {
            return explain(sorted(exchange_of(answer, first, last), game, context_), rules_);
        };
        const auto is_over_by = [&](std::size_t last) {
            const auto account = account_to(last);
            return account && rules_.is_over(account->after);
        };
        for (std::size_t at = first; at < move; ++at) {
            const Meaning role = role_at(at);
            if (is_result(at) || (closed && (role == Meaning::score || role == Meaning::plays))) {
                closed = at + 1;
            } else if (offers_a_game(at) || (is_interlude(at) && (closed || is_over_by(at)))) {
                return at;
            } else if (may_open_game(game, at, move)) {
                const Marbles value = all_[at].value;
                const bool grows = value > *game.pile && (closed || !game.starts_with(value));
                if (closed ? !account_to(*closed)->passes(value)
                           : grows && (role == Meaning::start || is_over_by(at))) {
                    return closed.value_or(at);
                }
            }
        }
        // A result that is followed by a move, with marbles still left, was only a boast.
        return closed && move < all_.size() && is_over_by(move) ? closed : std::nullopt;
    }

    /// The computer may win before the player has a turn, and a summary may follow a game.
    std::optional<std::size_t> end_of_unplayed_game(std::size_t first, std::size_t move) const {
        bool has_pile = false;
        for (std::size_t at = first; at < move; ++at) {
            if (has_pile && offers_a_game(at)) {
                return at;
            }
            has_pile = has_pile || shows_pile(at);
        }
        return std::nullopt;
    }

    const Transcript& run_;
    Utterances all_;
    const NimContext& context_;
    const OnePile& rules_;
    std::vector<FollowedGame> games_;
};

}  // namespace

std::vector<FollowedGame> follow_nim(const Transcript& run, std::span<const Utterance> utterances,
                                     const NimContext& context) {
    return Follower(run, utterances, context).follow();
}

}  // namespace nimwalk::referee
