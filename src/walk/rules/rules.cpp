#include "walk/rules/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/field_refusal.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"

namespace nimwalk::walk {
namespace {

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

std::string jumps_in_words(const std::map<Cell, Cell>& jumps) {
    const auto up = static_cast<std::size_t>(std::count_if(
        jumps.begin(), jumps.end(), [](const auto& jump) { return jump.second > jump.first; }));
    return fmt::format(" The board has {} and {}.", counted(up, "ladder"),
                       counted(jumps.size() - up, "snake"));
}

std::string again_in_words(const std::set<Roll>& faces) {
    std::vector<std::string> names;
    names.reserve(faces.size());
    for (const Roll face : faces) {
        names.push_back(std::to_string(face));
    }
    return fmt::format(" A roll of {} earns another in the same round.",
                       list_in_words(names, "or"));
}

std::string waits_in_words(const std::map<Cell, unsigned>& waits) {
    constexpr std::size_t most_named = 6;
    if (waits.size() > most_named) {
        return fmt::format(" A token misses rounds on {}.", counted(waits.size(), "cell"));
    }
    std::vector<std::string> each;
    each.reserve(waits.size());
    for (const auto& [cell, rounds] : waits) {
        each.push_back(fmt::format("{} on cell {}", counted(rounds, "round"), with_commas(cell)));
    }
    return fmt::format(" A token misses {}.", list_in_words(each, "and"));
}

}  // namespace

Rules::Rules(Board board, Die die, unsigned players, std::set<Roll> again)
    : board_(std::move(board)), die_(std::move(die)), players_(players), again_(std::move(again)) {
    if (players < 1 || players > max_players) {
        throw FieldRefusal(fmt::format("A walk has 1 to {} players, not {}.", max_players, players),
                           "players");
    }
    for (const Roll face : again_) {
        if (!die_.can_show(face)) {
            throw FieldRefusal(
                fmt::format(
                    "--again names {}, which the die {} cannot show; change it, or set --die.",
                    face, die_.name()),
                "again");
        }
    }
}

Step Rules::step(Cell from, Roll roll) const {
    Step step = board_.step(from, roll);
    step.again = !step.halted && usual_rounds(roll) == 0;
    return step;
}

Rules Rules::counting_rolls() const {
    Board board = board_;
    board.remove_waits();
    return {std::move(board), die_, players_};
}

std::string Rules::in_words() const {
    std::string words = fmt::format(
        "A path of {}, starting {}, with {}. A roll past the end {}.",
        counted(board_.length(), "cell"),
        board_.start() == 0 ? "off the board" : "on cell " + with_commas(board_.start()),
        die_in_words(die_), overshoot_in_words(board_.overshoot()));
    if (!board_.jumps().empty()) {
        words += jumps_in_words(board_.jumps());
    }
    if (die_.walks_backward()) {
        words += " A roll below 0 walks backward, and turns round at cell 1.";
    }
    if (!again_.empty()) {
        words += again_in_words(again_);
    }
    if (!board_.waits().empty()) {
        words += waits_in_words(board_.waits());
    }
    if (players_ > 1) {
        words += fmt::format(" {} players take turns.", players_);
    }
    return words;
}

}  // namespace nimwalk::walk
