// The rules restated, so that a slip in a flag or a board file shows.
#include <fmt/format.h>

#include <algorithm>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::walk {
namespace {

constexpr std::size_t most_named = 6;

std::string named_briefly(std::vector<std::string> items) {
    if (const std::size_t all = items.size(); all > most_named) {
        items.resize(most_named - 1);
        items.push_back(with_commas(all - items.size()) + " more");
    }
    return list_in_words(items, "and");
}

std::string starts_in_words(const std::vector<Cell>& starts) {
    if (starts.size() > 1) {
        return fmt::format("on cells {} by seat", list_numbers(starts, "and"));
    }
    return starts.front() == 0 ? "off the board" : "on cell " + with_commas(starts.front());
}

std::string overshoot_in_words(Overshoot overshoot) {
    if (overshoot == Overshoot::bounce) {
        return "bounces back";
    }
    return overshoot == Overshoot::stay ? "does not move" : "finishes";
}

// So that nobody takes "--die 6" for "--die d6".
std::string die_in_words(const Die& die) {
    return die.faces().size() == 1 ? fmt::format("a die that always shows {}", die.highest())
                                   : "the die " + die.name();
}

std::string jumps_in_words(const Rules& rules) {
    const std::map<Cell, Cell>& jumps = rules.board().jumps();
    std::size_t up = 0;
    std::vector<std::string> meetings;
    for (const auto& [from, to] : jumps) {
        up += to > from ? 1 : 0;
        if (jumps.contains(to) && rules.landing_on(from).to == to) {
            meetings.push_back(
                fmt::format("{0}:{1} ends where {1}:{2} begins", from, to, jumps.at(to)));
        }
    }
    const std::string counts = fmt::format(" The board has {} and {}.", counted(up, "ladder"),
                                           counted(jumps.size() - up, "snake"));
    return meetings.empty() ? counts
                            : fmt::format("{} The jump {}; the token stops there.", counts,
                                          named_briefly(meetings));
}

std::string waits_in_words(const Rules& rules) {
    const std::vector<Cell> idle = rules.idle_waits();
    std::vector<std::string> happen;
    std::vector<std::string> never;
    for (const auto& [cell, rounds] : rules.board().waits()) {
        if (std::binary_search(idle.begin(), idle.end(), cell)) {
            never.push_back("cell " + with_commas(cell));
        } else {
            happen.push_back(
                fmt::format("{} on cell {}", counted(rounds, "round"), with_commas(cell)));
        }
    }
    std::string words;
    if (happen.size() > most_named) {
        words = fmt::format(" A token misses rounds on {}.", counted(happen.size(), "cell"));
    } else if (!happen.empty()) {
        words = fmt::format(" A token misses {}.", list_in_words(happen, "and"));
    }
    if (!never.empty()) {
        words += fmt::format(" No token ever waits on {}: a jump takes it away first.",
                             named_briefly(never));
    }
    return words;
}

}  // namespace

std::string Rules::in_words() const {
    std::string words =
        fmt::format("A path of {}, starting {}, with {}. A roll past the end {}.",
                    counted(board_.length(), "cell"), starts_in_words(board_.starts()),
                    die_in_words(die_), overshoot_in_words(board_.overshoot()));
    if (!board_.jumps().empty()) {
        words += jumps_in_words(*this);
    }
    if (die_.walks_backward()) {
        words += " A roll below 0 walks backward, and turns round at cell 1.";
    }
    if (!again_.empty()) {
        words +=
            fmt::format(" A roll of {} earns another in the same round.", faces_in_words(again_));
    }
    for (const NamedRule& named : house_rules_) {
        words += " " + named.rule->in_words();
    }
    words += waits_in_words(*this);
    if (players_ > 1) {
        words += fmt::format(" {} players take turns.", players_);
    }
    return words;
}

}  // namespace nimwalk::walk
