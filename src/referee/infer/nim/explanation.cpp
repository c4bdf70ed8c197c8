// The arithmetic of an exchange. The numbers of a reply may come in any order, so each pile shown
// need only be one that the moves pass through.
#include <algorithm>

#include "referee/infer/nim/exchange.hpp"

namespace nimwalk::referee {
namespace {

constexpr int cost_of_misfit = 8;
constexpr int cost_of_illegal_move = 5;
constexpr int cost_of_inferred_move = 3;
constexpr int cost_of_strain = 2;
constexpr int cost_of_surprise = 1;  ///< An illegal take applied, a legal one not, a take dropped.

/// Keeps a pile from overflowing, whatever is taken from it.
Marbles less(Marbles pile, Marbles take) {
    return std::clamp(pile - take, -largest_number_read, largest_number_read);
}

/// One guess at what an exchange's numbers leave unsaid.
struct Supposition {
    Marbles pile = 0;
    std::optional<Marbles> taken;
    bool first_take_is_echo = false;
};

class ExplanationBuilder {
public:
    ExplanationBuilder(const Exchange& exchange, const OnePile& rules,
                       const Supposition& supposition)
        : exchange_(exchange), rules_(rules) {
        account_.before = account_.after = supposition.pile;
        account_.piles = {supposition.pile};
        account_.taken = supposition.taken;
        if (supposition.taken) {
            play(Play::Source::answered, *supposition.taken, exchange.answer->at);
        }
        play_takes(supposition);
        infer_silent_take();
        compare_piles();
    }

    Explanation account() && { return std::move(account_); }

private:
    void play(Play::Source source, Marbles take, std::size_t at) {
        account_.plays.push_back({source, account_.after, take, at});
        if (account_.plays.back().by_computer() && !rules_.allows(account_.after, take)) {
            account_.cost += cost_of_illegal_move;
        }
        account_.after = less(account_.after, take);
        account_.piles.push_back(account_.after);
    }

    void play_takes(const Supposition& supposition) {
        const Utterance* previous = nullptr;
        for (const Utterance* take : exchange_.takes) {
            const bool again = !account_.plays.empty() && account_.plays.back().by_computer();
            if (previous == nullptr && supposition.first_take_is_echo) {
                account_.said_back = take;
                account_.cost += cost_of_surprise;
            } else if (again && rules_.choices(account_.after) == 1 &&
                       rules_.allows(account_.after, take->value)) {
                account_.cost += cost_of_strain;
                play(Play::Source::forced, take->value, take->at);
            } else if (again && previous->value == take->value &&
                       previous->wording != take->wording) {
                account_.cost += cost_of_strain;  // The same take, said in other words.
            } else {
                if (again) {
                    account_.cost += cost_of_misfit;
                    account_.second_move =
                        account_.second_move.value_or(Span{previous->at, take->at});
                }
                account_.computer_takes.push_back(take);
                play(Play::Source::stated, take->value, take->at);
            }
            previous = take;
        }
    }

    void infer_silent_take() {
        const auto other = std::find_if_not(
            exchange_.piles.begin(), exchange_.piles.end(),
            [this](const Utterance* pile) { return account_.passes(pile->value); });
        if (account_.computer_takes.empty() && other != exchange_.piles.end()) {
            play(Play::Source::inferred, less(account_.after, (*other)->value), (*other)->at);
            account_.cost += cost_of_inferred_move;
        }
    }

    void compare_piles() {
        const std::int64_t played = std::ssize(account_.plays);
        const bool inferred = played > 0 && account_.plays.back().source == Play::Source::inferred;
        const std::int64_t told = played - (inferred ? 1 : 0);
        if (exchange_.ends_game) {
            const std::vector<Marbles> line = rules_.forced_line(account_.after);
            account_.piles.insert(account_.piles.end(), line.begin(), line.end());
        }
        account_.first_shown = told;
        for (const Utterance* pile : exchange_.piles) {
            const auto place =
                std::find(account_.piles.begin(), account_.piles.end(), pile->value) -
                account_.piles.begin();
            if (place == std::ssize(account_.piles)) {
                account_.misfits.push_back(pile);
                account_.cost += cost_of_misfit;
            } else if (place > played) {
                account_.cost += cost_of_surprise;
            } else if (place <= told) {
                account_.first_shown = std::min<std::int64_t>(account_.first_shown, place);
                account_.last_shown = std::max<std::int64_t>(account_.last_shown, place);
            }
        }
        // A pile that follows the last take has most likely had it taken off.
        const bool lags = !inferred && account_.misfits.empty() && account_.last_shown < told &&
                          !exchange_.piles.empty() &&
                          exchange_.piles.back()->at > account_.plays.back().at;
        account_.cost += lags ? cost_of_strain : 0;
        account_.is_exact = told > 0 && account_.last_shown == told && account_.misfits.empty();
    }

    const Exchange& exchange_;
    const OnePile& rules_;
    Explanation account_;
};

/// Until a pile has been shown, the first one may come before the takes or after any of them.
std::vector<Marbles> possible_piles(const Exchange& exchange) {
    if (exchange.pile_before) {
        return {*exchange.pile_before};
    }
    if (exchange.piles.empty()) {
        return {};
    }
    const Utterance& first = *exchange.piles.front();
    std::vector<Marbles> piles{first.value};
    if (exchange.answer != nullptr) {
        piles.push_back(less(piles.back(), -exchange.answer->value));
    }
    for (const Utterance* take : exchange.takes) {
        if (take->at < first.at) {
            piles.push_back(less(piles.back(), -take->value));
        }
    }
    if (exchange.answer != nullptr ||
        (!exchange.takes.empty() && exchange.takes.front()->at < first.at)) {
        std::reverse(piles.begin(), piles.end());
    }
    return piles;
}

/// Returns what the program may have taken for the player, the likeliest first.
std::vector<std::optional<Marbles>> possible_takes(Marbles pile, const Exchange& exchange,
                                                   const OnePile& rules) {
    if (exchange.answer == nullptr) {
        return {std::nullopt};
    }
    const Marbles answer = exchange.answer->value;
    if (rules.allows(pile, answer)) {
        const bool is_unmoved =
            exchange.takes.empty() && exchange.echoes.empty() && !exchange.ends_game &&
            std::all_of(exchange.piles.begin(), exchange.piles.end(),
                        [pile](const Utterance* shown) { return shown->value == pile; });
        if (is_unmoved && (exchange.complains || exchange.asks_again || !exchange.piles.empty())) {
            return {std::nullopt};
        }
        // The words that end a game, such as "try again", refuse no take that was said back.
        const bool may_refuse =
            exchange.complains && (!exchange.ends_game || exchange.echoes.empty());
        return may_refuse ? std::vector<std::optional<Marbles>>{answer, std::nullopt}
                          : std::vector<std::optional<Marbles>>{answer};
    }
    std::vector<std::optional<Marbles>> takes{std::nullopt};
    if (rules.choices(pile) > 0) {
        takes.insert(takes.end(), {rules.fewest(pile), rules.most(pile)});
    }
    for (const Utterance* echo : exchange.echoes) {
        takes.push_back(rules.allows(pile, echo->value) ? echo->value : answer);
    }
    takes.push_back(answer);
    return takes;
}

}  // namespace

std::optional<Explanation> explain(const Exchange& exchange, const OnePile& rules) {
    std::optional<Explanation> best;
    for (const Marbles before : possible_piles(exchange)) {
        for (const std::optional<Marbles> taken : possible_takes(before, exchange, rules)) {
            const bool may_echo =
                exchange.answer != nullptr && !exchange.takes.empty() &&
                !exchange.takes.front()->is_about(Party::machine) &&
                exchange.takes.front()->value == taken.value_or(exchange.answer->value);
            const auto weigh = [&](bool echo) {
                Explanation account =
                    ExplanationBuilder(exchange, rules, {before, taken, echo}).account();
                if (!best || account.cost < best->cost) {
                    best = std::move(account);
                }
            };
            weigh(false);
            if (may_echo) {
                weigh(true);
            }
        }
    }
    return best;
}

}  // namespace nimwalk::referee
