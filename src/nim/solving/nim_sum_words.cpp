// How the nim-sum theory explains itself.
#include <fmt/format.h>

#include <algorithm>

#include "nim/solving/nim_sum_theory.hpp"

namespace nimwalk::nim {
namespace {

std::vector<std::string> binary_columns(const Position& position, GrundySequence& values) {
    constexpr std::size_t most_rows = 20;
    Count shown = 0;
    Count unshown = 0;
    Count all_bits = 0;
    const std::vector<Count> sizes = position.sizes();
    for (std::size_t place = 0; place < sizes.size(); ++place) {
        const Count value = values.value(sizes[place]);
        (place < most_rows ? shown : unshown) ^= value;
        all_bits |= value;
    }
    const std::size_t bits = fmt::format("{:b}", all_bits).size();
    const std::size_t width = std::max<std::size_t>(8, std::to_string(position.largest()).size());
    const auto row = [&](const auto& label, Count value) {
        return fmt::format("{0:>{1}}  {2:>{1}}  {2:0{3}b}", label, width, value, bits);
    };
    std::vector<std::string> lines{
        fmt::format("{0:>{2}}  {1:>{2}}  Binary", "Pile", "Value", width)};
    for (std::size_t place = 0; place < std::min(sizes.size(), most_rows); ++place) {
        lines.push_back(row(sizes[place], values.value(sizes[place])));
    }
    if (sizes.size() > most_rows) {
        lines.push_back(row("the rest", unshown));
    }
    lines.push_back(row("Nim-sum", shown ^ unshown));
    return lines;
}

std::string explain_columns(NimSum all, Last last, bool wins) {
    std::string reason =
        "Write each pile's Grundy value in binary, and count the 1s in each column. ";
    if (last == Last::loses && all.above_one <= 1) {
        reason += all.above_one == 1 ? "Only one value is above 1, so the endgame is at hand: "
                                     : "No value is above 1, so this is the endgame: ";
        reason += "as the last move loses, leave only 0s and an odd number of 1s. ";
        return reason + (wins ? "You can do that now." : "The other player has just done that.");
    }
    reason += all.sum == 0 ? "Every column is even. Any move makes one odd, and the other player "
                             "can then make them all even again."
                           : "Some column is odd, so a move can make them all even. The other "
                             "player must then make one odd again.";
    return last == Last::loses ? reason + " This goes on until only one value is above 1." : reason;
}

}  // namespace

Explanation NimSumTheory::explain(const Position& position, std::optional<Move> winning) {
    if (position.piles().size() == 1 && !rule_.splits()) {
        return {explain_one_pile(position, winning), {}};
    }
    return {explain_columns(sum_of(position), last_, winning.has_value()),
            binary_columns(position, values_)};
}

std::string NimSumTheory::explain_one_pile(const Position& position,
                                           std::optional<Move> winning) const {
    const Count losing_value = losing_sum(0);
    std::string kind = values_.pattern_of(losing_value);
    if (kind.empty()) {
        kind = fmt::format("a pile of Grundy value {} (the table lists them)", losing_value);
    }
    if (!winning) {
        return fmt::format(
            "{} is {}. No move leaves another such pile, but after any move the other player can.",
            position.largest(), kind);
    }
    const Pile left = position.piles().front().after(winning->cut);
    const Count cuts = rule_.count_cuts(left);
    if (cuts == 0 || (cuts == 1 && rule_.count_cuts(left.after(rule_.cut_at(left, 0))) == 0)) {
        return fmt::format("Leave {}, and the other player {}.", left.size(),
                           cuts == 1 ? "has to make the last move" : "has no move");
    }
    return fmt::format(
        "Leave {}, {}. Whatever the other player takes, you can leave such a pile again, until "
        "the game is yours.",
        left.size(), kind);
}

}  // namespace nimwalk::nim
