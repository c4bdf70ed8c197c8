// The layout that the text of `solve` and `simulate` share: labelled figures, and a chart of bars.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/io/console.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::cli {

constexpr std::string_view whole_game_heading =
    "For the whole game, until the first token is home:";

class WalkReport {
public:
    /// Prints the rules in words.
    WalkReport(Console& console, const walk::Rules& rules);

    /// Prints a label and, in a column beside it, text that is wrapped to fit.
    void line(std::string_view label, std::string_view text);

    /// Receives each seat's chance of winning, perhaps as a fraction too. Prints them if there are
    /// rivals.
    void seats(const std::vector<double>& odds, int digits,
               const std::vector<std::string>& fractions = {});

    /// Receives the share of games of each length from 0, and of longer ones, and draws them. With
    /// `whole` false, the thin tails are each gathered into one line.
    void bars(std::string_view heading, const std::vector<double>& shares, double longer,
              bool whole);

private:
    Console& console_;
};

/// Returns a number with up to this many significant digits.
std::string decimal_text(double number, int digits = 10);

}  // namespace nimwalk::cli
