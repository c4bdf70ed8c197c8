#include "referee/infer/nim/follower.hpp"

#include <algorithm>

#include "referee/infer/nim/scribe.hpp"

namespace nimwalk::referee {
namespace {

using Utterances = std::span<const Utterance>;

class Follower {
public:
    Follower(const Transcript& run, Utterances utterances, const NimContext& context)
        : run_(run), all_(utterances), context_(context), rules_(context.rules) {}

    FollowedRun follow() {
        for (std::size_t first = 0; followed_.games.empty() || first < all_.size();) {
            first = follow_game(first);
        }
        return std::move(followed_);
    }

private:
    Meaning role_at(std::size_t index) const { return context_.assumptions.role_of(all_[index]); }

    /// Receives where a game opens. Returns where the next one does.
    std::size_t follow_game(std::size_t first) {
        Scribe scribe(run_, context_, followed_.fitness,
                      !followed_.games.empty() && followed_.games.back().two_people);
        const Utterance* answer = nullptr;
        std::size_t next = first;
        std::optional<std::size_t> cut;
        while (!cut) {
            const std::size_t move = next_move(next, answer);
            cut = scribe.has_begun() || answer != nullptr ? end_of_game(scribe, answer, next, move)
                                                          : end_of_unplayed_game(next, move);
            cut = !cut && move == all_.size() ? std::optional(move) : cut;
            const std::size_t last = cut.value_or(move);
            const Span reply{answer != nullptr ? answer->at : offset_of(first), offset_of(last)};
            const bool waits = last == all_.size() && run_.stop == Stop::waiting;
            scribe.note(answer, all_.subspan(next, last - next), reply, !cut, waits);
            answer = cut ? nullptr : &all_[move];
            next = move + 1;
        }
        NimGame game = std::move(scribe).game();
        game.utterances = all_.subspan(first, *cut - first);
        game.scene = {&run_, {followed_.games.empty() ? 0 : offset_of(first), offset_of(*cut)}};
        followed_.games.push_back(std::move(game));
        return *cut;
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
            last = role == Meaning::take ? nullptr : last;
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
    bool may_open_game(const Scribe& scribe, std::size_t index, std::size_t move) const {
        if (!shows_pile(index) || rules_.is_over(all_[index].value) || !scribe.pile()) {
            return false;
        }
        std::size_t offer = index;
        while (offer < move && !offers_a_game(offer)) {
            ++offer;
        }
        return all_[index].value != scribe.start() || (offer == move && move < all_.size());
    }

    /// Receives the reply to an answer, from `first` up to the next move. Returns where in it the
    /// next game opens, if it does.
    std::optional<std::size_t> end_of_game(const Scribe& scribe, const Utterance* answer,
                                           std::size_t first, std::size_t move) const {
        std::optional<std::size_t> closed;  // Just after the last result or score.
        const auto account_to = [&](std::size_t last) {
            return scribe.explanation_of(answer, all_.subspan(first, last - first), true);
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
            } else if (may_open_game(scribe, at, move)) {
                const Marbles value = all_[at].value;
                const bool grows = value > *scribe.pile() && (closed || value != scribe.start());
                if (closed ? !passes(account_to(*closed), value)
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

    static bool passes(const std::optional<Explanation>& account, Marbles pile) {
        return account && std::find(account->piles.begin(), account->piles.end(), pile) !=
                              account->piles.end();
    }

    const Transcript& run_;
    Utterances all_;
    const NimContext& context_;
    const OnePile& rules_;
    FollowedRun followed_;
};

}  // namespace

FollowedRun follow_nim(const Transcript& run, std::span<const Utterance> utterances,
                       const NimContext& context) {
    return Follower(run, utterances, context).follow();
}

}  // namespace nimwalk::referee
