#include "nim/rules/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/field_refusal.hpp"
#include "base/text.hpp"
#include "nim/rules/catalogue.hpp"

namespace nimwalk::nim {

Rules::Rules(std::string_view take, std::string_view last)
    : set_(blaming("take", [take] { return parse_rule_set(take); })),
      last_(blaming("last", [last] { return parse_named(last, "--last", last_rules); })) {}

const TakeRule& Rules::take() const {
    if (set_->take_rule() == nullptr) {
        throw Refusal(fmt::format(
            "This has no meaning for --take {}, where a move depends on more than the size of one "
            "pile; play, solve, table and odds work.",
            set_->name()));
    }
    return *set_->take_rule();
}

std::string Rules::describe() const {
    return fmt::format("A move {}. Whoever makes the last move {}.", set_->describe(), last_name());
}

void Rules::require_piles(const Position& position) const {
    const std::size_t piles = position.piles().size();
    if (const std::size_t needed = set_->pile_count().value_or(piles); needed != piles) {
        throw Refusal(fmt::format("--take {} is played with {}, not {}.", set_->name(),
                                  counted(needed, "pile"), with_commas(piles)));
    }
}

bool Rules::allows(const Position& position, Move move) const {
    const std::vector<Offer> all = offers(position);
    return std::any_of(all.begin(), all.end(), [move](const Offer& offer) {
        return offer.move_of(move.cut) == move && offer.rule->allows(offer.marbles, move.cut);
    });
}

std::vector<Offer> Rules::offers(const Position& position) const {
    require_piles(position);
    std::vector<Offer> all = set_->offers(position);
    std::erase_if(all, [](const Offer& offer) { return offer.count() == 0; });
    return all;
}

bool Rules::is_over(const Position& position) const {
    const std::vector<Offer> all = offers(position);
    if (all.size() != 1 || last_ == Last::wins) {
        return all.empty();
    }
    return all.front().count() == 1 && offers(position.after(all.front().move_at(0))).empty();
}

bool Rules::mover_has_won(const Position& position) const {
    return last_ == Last::loses && offers(position).empty();
}

}  // namespace nimwalk::nim
