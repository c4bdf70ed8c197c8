#include "referee/infer/nim/exchange.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

bool repeats_question(const Exchange& exchange) {
    constexpr std::size_t longest_question = 200;
    const std::size_t answer = exchange.span.begin;
    const std::string_view before =
        trim(exchange.run->view({answer - std::min(answer, longest_question), answer}));
    return trim(exchange.run->view(exchange.span)).ends_with(before.substr(before.rfind('\n') + 1));
}

/// Where no pile follows, only this tells the player's own take from the computer's.
bool says_back(const Utterance& take, const Utterance* answer, const Course& before) {
    const bool names_player = !take.names.empty() && take.names.back().words == before.last_called;
    return answer != nullptr && take.value == answer->value && !take.is_about(Party::machine) &&
           (before.two_people || names_player);
}

void sort_numbers(Exchange& exchange, const Course& before, const Assumptions& assumptions) {
    // After the result come scores and totals. Only a pile below zero shows that one was a move.
    const bool overdraws = std::any_of(
        exchange.reply.begin(), exchange.reply.end(),
        [](const Utterance& one) { return one.meaning == Meaning::pile && one.value < 0; });
    bool is_closed = false;
    for (const Utterance& one : exchange.reply) {
        is_closed = is_closed || (exchange.ends_game && family_of(one.meaning) == Family::result);
        const Meaning role = assumptions.role_of(one);
        if (is_closed && (one.is_bare() || before.starts_with(one.value) || role == Meaning::move ||
                          (role == Meaning::take && !overdraws))) {
            continue;
        }
        if (role == Meaning::pile || (role == Meaning::start && exchange.answer == nullptr)) {
            exchange.piles.push_back(&one);
        } else if (role == Meaning::move ||
                   (role == Meaning::take && says_back(one, exchange.answer, before))) {
            exchange.echoes.push_back(&one);
        } else if (role == Meaning::take) {
            exchange.takes.push_back(&one);
        }
        exchange.complains = exchange.complains || role == Meaning::complaint;
    }
}

}  // namespace

Exchange sorted(Exchange exchange, const Course& before, const NimContext& context) {
    exchange.ends_game =
        exchange.next == Exchange::Next::end ||
        (exchange.next == Exchange::Next::waiting && says(exchange.reply, Family::result));
    exchange.asks_again = exchange.answer != nullptr && repeats_question(exchange);
    sort_numbers(exchange, before, context.assumptions);
    std::vector<const Utterance*>& piles = exchange.piles;
    // Some programs repeat the starting pile in every turn.
    const auto is_start = [&](const Utterance* pile) { return before.starts_with(pile->value); };
    if (!std::all_of(piles.begin(), piles.end(), is_start)) {
        std::erase_if(piles, is_start);
    }
    // A size that was asked for twice was turned down the first time.
    while (piles.size() > 1 && piles[0]->answer != nullptr && piles[1]->answer != nullptr) {
        piles.erase(piles.begin());
    }
    // A pile that is only drawn, or never shown, is known if every game starts with the same.
    const Range start = context.exercise.start;
    const bool is_given = start.low == start.high && exchange.answer == nullptr && piles.empty();
    exchange.pile_before = is_given ? std::optional(static_cast<Marbles>(start.low)) : before.pile;
    return exchange;
}

}  // namespace nimwalk::referee
