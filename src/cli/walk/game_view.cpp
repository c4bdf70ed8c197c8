#include "cli/walk/game_view.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "cli/io/wrapping.hpp"

namespace nimwalk::cli {

std::string seat_name(unsigned seat) {
    return {static_cast<char>('A' + seat)};
}

void WalkView::show_opening() {
    const walk::Rules& rules = game_.rules();
    std::string marks;
    if (!rules.board().jumps().empty()) {
        marks += " On the map, > jumps forward and < jumps back.";
    }
    if (!rules.board().waits().empty()) {
        marks += " A cell marked ~ is a wait.";
    }
    if (rules.players() > 1) {
        marks += " Tokens that share a cell show as *.";
    }
    if (watched_ && (!marks.empty() || rules.has_special_rolls())) {
        const std::size_t width = std::min(console_.traits().columns, page_width);
        console_.print("{}\n\n", wrapped(rules.in_words() + marks, width));
    }
}

void WalkView::show_map() {
    const walk::Cell length = game_.rules().board().length();
    if (watched_ && length > console_.traits().columns) {
        show_folded_map();
    } else {
        console_.print("{}\n", cells(1, length));
    }
}

void WalkView::show_step(unsigned seat, const walk::Step& step) {
    console_.print("\t[{} moves {} unit(s)]\n", player(seat), step.roll);
    if (!step.note.empty()) {
        const std::string note = fmt::format("[{} {}]", player(seat), step.note);
        console_.print("\t{}\n", console_.styled(note, Style::red));
    }
    if (step.jumped()) {
        const bool forward = step.to > step.landed;
        const std::string jump = fmt::format("[{} jumps {} from {} to {}]", player(seat),
                                             forward ? "forward" : "back", step.landed, step.to);
        console_.print("\t{}\n", console_.styled(jump, forward ? Style::green : Style::red));
    }
    if (step.missed > 0) {
        const std::string wait = fmt::format("[{} misses {} round(s)]", player(seat), step.missed);
        console_.print("\t{}\n", console_.styled(wait, Style::yellow));
    }
    if (step.again) {
        console_.print("\t[{} rolls again]\n", player(seat));
    }
}

void WalkView::show_ending() {
    console_.print("The game ends after {} rounds.\n", game_.rounds());
    if (game_.rules().players() > 1) {
        const std::string news = fmt::format("*** {} is the winner! ***", player(*game_.winner()));
        console_.print("{}\n", console_.styled(news, Style::bold));
    }
}

std::string WalkView::player(unsigned seat) const {
    return game_.rules().players() == 1 ? "Player" : "Player " + seat_name(seat);
}

std::string WalkView::token(unsigned seat) const {
    constexpr std::array colours{Style::cyan, Style::yellow, Style::magenta, Style::blue};
    const std::string letter = game_.rules().players() == 1 ? "P" : seat_name(seat);
    return console_.styled(console_.styled(letter, colours[seat % colours.size()]), Style::bold);
}

std::string WalkView::cells(walk::Cell first, walk::Cell last) const {
    std::map<walk::Cell, std::string> marks;
    for (const walk::Token& standing : game_.standing().tokens()) {
        std::string& mark = marks[standing.cell];
        mark = mark.empty() ? token(standing.seat) : console_.styled("*", Style::bold);
    }
    const auto& jumps = game_.rules().board().jumps();
    for (auto jump = jumps.lower_bound(first); watched_ && jump != jumps.upper_bound(last);
         ++jump) {
        marks.insert({jump->first, jump->second > jump->first ? console_.styled(">", Style::green)
                                                              : console_.styled("<", Style::red)});
    }
    const auto& waits = game_.rules().board().waits();
    for (auto wait = waits.lower_bound(first); watched_ && wait != waits.upper_bound(last);
         ++wait) {
        marks.insert({wait->first, console_.styled("~", Style::yellow)});
    }
    std::string row;
    walk::Cell next = first;
    for (auto mark = marks.lower_bound(first); mark != marks.upper_bound(last); ++mark) {
        row += std::string(mark->first - next, '.') + mark->second;
        next = mark->first + 1;
    }
    return row + std::string(last + 1 - next, '.');
}

// Prints numbered rows of cells: all of a few, or else those that hold a token.
void WalkView::show_folded_map() {
    constexpr walk::Cell widest_row = 50;
    constexpr walk::Cell few_rows = 4;
    const walk::Cell length = game_.rules().board().length();
    const std::vector<walk::Cell> positions = game_.positions();
    const std::size_t label = std::to_string(length).size();
    const walk::Cell width =
        std::min(widest_row, (console_.traits().columns - label - 1) / 10 * 10);
    for (walk::Cell first = 1; first <= length; first += width) {
        const auto is_here = [&](walk::Cell cell) {
            return (std::max<walk::Cell>(cell, 1) - 1) / width == first / width;
        };
        if (length <= few_rows * width ||
            std::any_of(positions.begin(), positions.end(), is_here)) {
            console_.print("{} {}\n",
                           console_.styled(fmt::format("{:>{}}", first, label), Style::dim),
                           cells(first, std::min(first + width - 1, length)));
        }
    }
}

}  // namespace nimwalk::cli
