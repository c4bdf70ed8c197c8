// Says what happened in one exchange.
#include <algorithm>
#include <utility>

#include "referee/infer/nim/exchange.hpp"

namespace nimwalk::referee {
namespace {

class Interpreter {
public:
    Interpreter(const Exchange& exchange, const Explanation& account, const Course& before,
                const NimContext& context, std::vector<Event>& events)
        : exchange_(exchange),
          account_(account),
          before_(before),
          context_(context),
          rules_(context.rules),
          pile_after_(account.misfits.empty() ? account.after : account.misfits.back()->value),
          events_(events) {}

    void add_events() {
        if (!before_.start) {
            add_opening();
        }
        add(Checked{account_.is_exact && (before_.start || exchange_.piles.size() > 1),
                    pile_after_});
        const std::int64_t first = before_.start ? 0 : account_.first_shown;
        add(Fitness{.exact = std::max<std::int64_t>(account_.last_shown - first, 0)});
        if (exchange_.answer != nullptr) {
            add_echoes();
            add_answer();
        }
        add_plays();
        if (exchange_.next == Exchange::Next::move) {
            add_turn();
            add_question();
        } else if (says(exchange_.reply, Family::result) && exchange_.answer != nullptr &&
                   !before_.is_spoilt) {
            add_result();
        }
    }

private:
    void add(const Event& event) { events_.push_back(event); }

    void mention(const Utterance* utterance, bool is_computer) {
        if (utterance != nullptr && !utterance->names.empty()) {
            add(Mention{&utterance->names.back(), is_computer});
        }
    }

    void add_opening() {
        const std::vector<const Utterance*>& piles = exchange_.piles;
        Opening opening{account_.before};
        if (!piles.empty()) {
            const Utterance& first = *piles.front();
            opening.at = first.at;
            opening.is_guessed =
                piles.size() == 1 && !exchange_.takes.empty() && first.at < exchange_.takes[0]->at;
            const bool is_seen = first.value == account_.before || !context_.assumptions.sceptical;
            if (first.answer != nullptr) {
                opening.source = Opening::Source::chosen;
                add(Fitness{.exact = piles.size() > 1 && piles[1]->value == first.value ? 1 : 0});
            } else if (exchange_.answer == nullptr && is_seen) {
                opening.source = first.meaning == Meaning::start ? Opening::Source::announced
                                                                 : Opening::Source::shown;
            }
        }
        add(opening);
    }

    void add_echoes() {
        const Marbles take = exchange_.answer->value;
        for (const Utterance* echo : exchange_.echoes) {
            if (echo->value == take || echo->value == account_.taken) {
                mention(echo, false);
            } else if (rules_.allows(account_.before, take) && !exchange_.ends_game) {
                add(Fitness{.misfits = 1});
            }
        }
        mention(account_.said_back, false);
        mention(exchange_.answer, false);
    }

    void add_answer() {
        const Marbles take = exchange_.answer->value;
        if (!rules_.allows(account_.before, take)) {
            const Attempt::Effect effect = effect_of_illegal_take();
            const bool is_probe = exchange_.run->purpose == Purpose::illegal_move;
            add(Attempt{account_.before, take, effect, exchange_.span, exchange_.complains,
                        is_probe || exchange_.answer->answer == nullptr});
            if (effect != Attempt::Effect::asked_again && !is_probe) {
                add(Fitness{.misfits = 1});
            }
        } else if (account_.taken) {
            add(Accepted{exchange_.span});
        } else {
            // An illegal take that seemed to be asked again may have emptied the pile unseen.
            const bool is_sure =
                exchange_.complains || (!context_.announces_takes() && before_.attempts.empty());
            add(Slip{Slip::Kind::refusal, exchange_.span, account_.before, is_sure, take});
        }
    }

    Attempt::Effect effect_of_illegal_take() const {
        if (account_.taken == exchange_.answer->value && account_.taken != 0) {
            return Attempt::Effect::applied;
        }
        if (exchange_.ends_game) {
            return Attempt::Effect::game_ended;
        }
        return account_.plays.empty() ? Attempt::Effect::asked_again : Attempt::Effect::turn_passed;
    }

    /// Returns the pile that no take was told for, unless a move in silence can explain it.
    const Utterance* unexplained_pile() const {
        if (account_.plays.empty() || account_.plays.back().source != Play::Source::inferred) {
            return nullptr;
        }
        const Play& play = account_.plays.back();
        const bool is_legal = rules_.allows(play.pile, play.take);
        // A program may make a person's only move for them.
        if (before_.two_people ? is_legal && rules_.choices(play.pile) == 1
                               : is_legal || !context_.announces_takes()) {
            return nullptr;
        }
        return *std::find_if(exchange_.piles.begin(), exchange_.piles.end(),
                             [&play](const Utterance* pile) { return pile->at == play.at; });
    }

    /// The plays that a slip puts in doubt come after it, where they only weigh on the reading.
    void add_plays() {
        const Utterance* unexplained = unexplained_pile();
        const auto misfits = unexplained != nullptr ? std::vector{unexplained} : account_.misfits;
        const auto last = account_.plays.end() - (unexplained != nullptr ? 1 : 0);
        const auto doubted = std::find_if(account_.plays.begin(), last, [&](const Play& play) {
            return (!misfits.empty() && play.by_computer()) ||
                   (account_.second_move && play.at >= account_.second_move->end);
        });
        events_.insert(events_.end(), account_.plays.begin(), doubted);
        if (account_.second_move) {
            add_second_move(*account_.second_move);
        }
        for (const Utterance* misfit : misfits) {
            add_miscount(*misfit);
        }
        events_.insert(events_.end(), doubted, last);
        for (const Utterance* take : account_.computer_takes) {
            mention(take, true);
        }
    }

    /// What was typed between the two may have been a move that was not known for one.
    void add_second_move(Span between) {
        const std::deque<Answer>& answers = exchange_.run->answers;
        const bool is_sure = std::none_of(answers.begin(), answers.end(), [&](const Answer& typed) {
            return between.holds(typed.span.begin);
        });
        add(Slip{Slip::Kind::second_move, {between.end, exchange_.span.end}, 0, is_sure});
    }

    void add_miscount(const Utterance& shown) {
        Slip slip{.reply = {shown.at, exchange_.span.end},
                  .pile = account_.before,
                  .take = account_.taken,
                  .shown = shown.value};
        for (const Play& play : account_.plays) {
            if (play.source == Play::Source::stated && play.at < shown.at) {
                slip.computer_take = play.take;
            }
        }
        slip.certain =
            exchange_.answer != nullptr || (slip.computer_take && slip.shown < slip.pile);
        if (slip.take && slip.computer_take &&
            exchange_.piles.front()->value == slip.pile - *slip.take) {
            slip.pile -= *std::exchange(slip.take, std::nullopt);
        }
        add(slip);
    }

    /// The player is asked to move: is it their turn?
    void add_turn() {
        const std::size_t end = exchange_.span.end;
        if (rules_.choices(pile_after_) == 0) {
            add(Slip{.kind = Slip::Kind::no_end, .reply = {end - 1, end}, .pile = pile_after_});
        } else if (!account_.plays.empty() && !account_.plays.back().by_computer()) {
            add(Play{Play::Source::missing, pile_after_, 0, end - 1,
                     account_.is_exact && !context_.announces_takes()});
        }
    }

    void add_question() {
        const std::size_t last_play = account_.plays.empty() ? 0 : account_.plays.back().at;
        Marbles shown = pile_after_;
        const Name* called = nullptr;
        for (const Utterance& one : exchange_.reply) {
            const Meaning role = context_.assumptions.role_of(one);
            if (role == Meaning::pile) {
                shown = one.value;
            } else if (one.at < last_play) {
                continue;
            } else if (is_among(role, {Meaning::most, Meaning::least}) &&
                       context_.assumptions.believes(one)) {
                add(StatedLimit{&one, pile_after_, shown});
            } else if (role == Meaning::turn_of && !one.names.empty() &&
                       (!one.is_about(Party::machine) || is_in_last_line(one))) {
                mention(&one, false);
                called = &one.names.back();
            }
        }
        if (called != nullptr) {
            add(Called{called, exchange_.span});
        }
    }

    bool is_in_last_line(const Utterance& one) const {
        return exchange_.run->view({one.at, exchange_.span.end}).find('\n') == std::string::npos;
    }

    /// A result bears a reading out, if the game is decided by then.
    void add_result() {
        const std::vector<Marbles> line = rules_.forced_line(pile_after_);
        const bool is_decided = rules_.is_over(line.empty() ? pile_after_ : line.back());
        add(Fitness{.exact = is_decided ? 1 : 0, .misfits = is_decided ? 0 : 1});
    }

    const Exchange& exchange_;
    const Explanation& account_;
    const Course& before_;
    const NimContext& context_;
    const OnePile& rules_;
    Marbles pile_after_;
    std::vector<Event>& events_;
};

}  // namespace

std::vector<Event> events_in(const Exchange& exchange, const Course& before,
                             const NimContext& context) {
    std::vector<Event> events;
    if (exchange.answer != nullptr) {
        events.push_back(Answered{});
    }
    if (const std::optional<Explanation> account = explain(exchange, context.rules)) {
        Interpreter(exchange, *account, before, context, events).add_events();
    }
    return events;
}

}  // namespace nimwalk::referee
