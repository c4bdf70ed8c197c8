#include "cli/nim/pile_drawing.hpp"

#include <algorithm>

namespace nimwalk::cli {
namespace {

constexpr std::size_t marbles_in_a_group = 5;

std::string draw_marbles(nim::Count size, nim::Count within_reach, std::size_t indent,
                         const Console& console) {
    constexpr std::size_t most_rows = 4;
    const std::size_t room = console.traits().columns - std::min(indent, console.traits().columns);
    const std::size_t in_a_row =
        marbles_in_a_group * std::clamp<std::size_t>(room / (marbles_in_a_group + 1), 1, 10);
    const nim::Count shown = std::min<nim::Count>(size, most_rows * in_a_row);

    std::string drawing;
    for (nim::Count marble = 0; marble < shown; ++marble) {
        if (marble > 0 && marble % marbles_in_a_group == 0) {
            drawing += marble % in_a_row == 0 ? "\n" + std::string(indent, ' ') : " ";
        }
        drawing += marble < within_reach ? console.styled("●", Style::cyan) : "○";
    }
    return shown < size ? fmt::format("{}\n{:{}}and {} more", drawing, "", indent, size - shown)
                        : drawing;
}

}  // namespace

std::string draw_piles(const nim::Position& position, const nim::Rules& rules,
                       const Console& console) {
    constexpr std::size_t most_piles = 30;
    const std::vector<nim::Pile>& piles = position.piles();
    const std::size_t shown = std::min(piles.size(), most_piles);
    const std::size_t place_width = std::to_string(shown).size();
    const std::size_t size_width = std::to_string(position.largest()).size();

    std::vector<nim::Count> within_reach(piles.size());
    for (const nim::Offer& offer : rules.offers(position)) {
        const nim::Count most =
            rules.splits() ? offer.marbles.size() : offer.rule->take_limits(offer.marbles).high;
        within_reach[offer.pile] = std::max(within_reach[offer.pile], most);
    }
    std::string drawing;
    for (std::size_t place = 0; place < shown; ++place) {
        const nim::Pile pile = piles[place];
        const std::string label = piles.size() == 1
                                      ? "  "
                                      : fmt::format("  Pile {:>{}}: {:>{}}  ", place + 1,
                                                    place_width, pile.size(), size_width);
        drawing +=
            label + draw_marbles(pile.size(), within_reach[place], label.size(), console) + "\n";
    }
    if (shown < piles.size()) {
        drawing += fmt::format("  and {} more piles\n", piles.size() - shown);
    }
    return drawing;
}

}  // namespace nimwalk::cli
