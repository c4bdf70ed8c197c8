#include "nim/rules/rules.hpp"

#include <fmt/core.h>

#include "base/field_refusal.hpp"
#include "base/text.hpp"
#include "nim/rules/catalogue.hpp"

namespace nimwalk::nim {

std::vector<std::string> last_names() {
    return {"loses", "wins"};
}

Rules::Rules(std::string_view take, std::string_view last)
    : take_(blaming("take", [take] { return parse_take_rule(take); })),
      last_(static_cast<Last>(
          blaming("last", [last] { return parse_choice(last, "--last", last_names()); }))) {}

std::string Rules::describe() const {
    return fmt::format("A move {}. Whoever makes the last move {}.", take_->describe(),
                       last_name());
}

bool Rules::allows(const Position& position, Move move) const {
    return move.pile < position.piles().size() &&
           take_->allows(position.piles()[move.pile], move.cut);
}

std::vector<std::size_t> Rules::live_piles(const Position& position) const {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < position.piles().size(); ++place) {
        if (take_->count_cuts(position.piles()[place]) > 0) {
            places.push_back(place);
        }
    }
    return places;
}

bool Rules::is_over(const Position& position) const {
    const std::vector<std::size_t> live = live_piles(position);
    if (live.size() != 1 || last_ == Last::wins) {
        return live.empty();
    }
    const Pile pile = position.piles()[live.front()];
    return take_->count_cuts(pile) == 1 &&
           live_piles(position.after({live.front(), take_->cut_at(pile, 0)})).empty();
}

bool Rules::mover_has_won(const Position& position) const {
    return last_ == Last::loses && live_piles(position).empty();
}

}  // namespace nimwalk::nim
