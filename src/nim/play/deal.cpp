#include "nim/play/deal.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {

Deal::Deal(std::string_view text) {
    for (const std::string_view pile : split_numbers(text)) {
        piles_.push_back(parse_range(pile, "--pile", {1, max_pile}));
    }
    if (piles_.size() > max_piles) {
        throw Refusal("--pile may list at most " + counted(max_piles, "pile") + ".");
    }
}

Deal Deal::repeated(std::size_t piles) const {
    Deal deal = *this;
    deal.piles_.assign(piles, piles_.front());
    return deal;
}

Position Deal::draw(Chance& chance) const {
    std::vector<Pile> piles;
    piles.reserve(piles_.size());
    for (const Range sizes : piles_) {
        piles.emplace_back(chance.between(sizes.low, sizes.high));
    }
    return Position(std::move(piles));
}

Position Deal::largest() const {
    std::vector<Pile> piles;
    piles.reserve(piles_.size());
    for (const Range sizes : piles_) {
        piles.emplace_back(sizes.high);
    }
    return Position(std::move(piles));
}

std::string Deal::describe() const {
    std::vector<std::string> sizes;
    sizes.reserve(piles_.size());
    for (const Range range : piles_) {
        sizes.push_back(range.low == range.high ? std::to_string(range.low)
                                                : fmt::format("{} to {}", range.low, range.high));
    }
    return (sizes.size() == 1 ? "a pile of " : "piles of ") + list_in_words(sizes, "and");
}

}  // namespace nimwalk::nim
