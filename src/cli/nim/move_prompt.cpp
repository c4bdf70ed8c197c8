#include "cli/nim/move_prompt.hpp"

#include "base/text.hpp"
#include "nim/analysis/explanation.hpp"

namespace nimwalk::cli {
namespace {

std::string list_takes(const nim::TakeRule& rule, nim::Pile pile) {
    constexpr std::size_t most_listed = 10;
    const std::vector<nim::Count> takes = rule.takes(pile, most_listed + 1);
    return takes.size() <= most_listed ? list_numbers(takes, "or")
                                       : fmt::format("{}, {}, {}, ... {}", takes[0], takes[1],
                                                     takes[2], rule.take_limits(pile).high);
}

}  // namespace

nim::Decision MovePrompt::ask(const std::string& name, const nim::Game& game) {
    while (true) {
        Turn turn{name, game};
        if (const auto move = ask_move(turn)) {
            return *move;
        }
        if (!turn.begun) {  // Halfway through a move, "undo" only starts that move again.
            return nim::TakeBack{};
        }
    }
}

std::optional<nim::Move> MovePrompt::ask_move(Turn& turn) {
    const auto offer = ask_pile(turn);
    if (!offer) {
        return std::nullopt;
    }
    const auto take = ask_take(turn, *offer);
    if (!take) {
        return std::nullopt;
    }
    const Range splits = offer->rule->split_limits(offer->marbles, *take).value();
    const auto split = splits.low == splits.high && turn.begun
                           ? splits.low
                           : ask_number(turn, {"how many marbles do you split off?",
                                               "The number split off", splits});
    return split ? std::optional(offer->move_of({*take, *split})) : std::nullopt;
}

std::optional<nim::Offer> MovePrompt::ask_pile(Turn& turn) {
    const std::vector<nim::Offer> offers = turn.game.rules().offers(turn.game.position());
    if (offers.size() == 1) {
        return offers.front();
    }
    const auto number_of = [&turn](const nim::Offer& offer) -> nim::Count {
        return 1 + (offer.both ? turn.game.position().piles().size() : offer.pile);
    };
    const auto offer_of = [&](nim::Count number) {
        for (const nim::Offer& offer : offers) {
            if (number_of(offer) == number) {
                return offer;
            }
        }
        throw Refusal(fmt::format("Pile {} has no move left.", number));
    };
    const Range numbers{number_of(offers.front()), number_of(offers.back())};
    const auto number = ask_number(
        turn, {"which pile do you choose?", "The pile", numbers,
               offers.back().both ? fmt::format("; {} is both", numbers.high) : "", offer_of});
    return number ? std::optional(offer_of(*number)) : std::nullopt;
}

std::optional<nim::Count> MovePrompt::ask_take(Turn& turn, const nim::Offer& offer) {
    const nim::TakeRule& rule = *offer.rule;
    const nim::Pile pile = offer.marbles;
    const Range limits = rule.take_limits(pile);
    if (limits.high == 0) {
        return 0;
    }
    const auto check = [&](nim::Count take) {
        if (!rule.split_limits(pile, take)) {
            throw Refusal(fmt::format("You may take {}, not {}.", list_takes(rule, pile), take));
        }
    };
    return ask_number(
        turn, {"how many marbles do you take?", "The number of marbles", limits,
               rule.takes_whole_range(pile) ? "" : "; only " + list_takes(rule, pile), check});
}

std::optional<nim::Count> MovePrompt::ask_number(Turn& turn, const Question& question) {
    const std::string prompt =
        fmt::format("{}, {} (min={}, max={}{}) ", console_.styled(turn.name, Style::bold),
                    question.words, question.limits.low, question.limits.high, question.note);
    return questions_.ask(prompt, [&](const std::string& answer) -> std::optional<nim::Count> {
        const std::string word = lower_case(answer);
        if (word == "quit") {
            throw EndOfInput();
        }
        if (word == "undo") {
            if (!turn.begun && !can_undo_) {
                throw Refusal("There is no move to undo yet.");
            }
            return std::nullopt;
        }
        if (word == "hint") {
            if (hinter_ == nullptr) {
                throw Refusal("Hints are off; start with --hints to allow them.");
            }
            throw Remark(nim::hint(turn.game.position(), *hinter_));
        }
        const nim::Count number = parse_number(answer, question.what, question.limits);
        if (question.check) {
            question.check(number);
        }
        turn.begun = true;
        return number;
    });
}

}  // namespace nimwalk::cli
