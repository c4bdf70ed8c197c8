#include "cli/walk/report.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "base/numbers.hpp"
#include "cli/io/wrapping.hpp"
#include "cli/walk/game_view.hpp"

namespace nimwalk::cli {
namespace {

struct Bar {
    std::string rounds;
    double share = 0;
    bool drawn = true;  ///< A gathered tail is not, as it is wider than the others.
};

// Returns the rounds to draw: those with any share, less the thin tails unless `whole`.
Range rounds_to_draw(const std::vector<double>& shares, bool whole) {
    const double tail = whole ? 0 : 0.002 * std::accumulate(shares.begin(), shares.end(), 0.0);
    Range rounds{0, shares.size() - 1};
    for (double cut = 0; rounds.low < rounds.high && (cut += shares[rounds.low]) <= tail / 4;) {
        ++rounds.low;
    }
    for (double cut = 0; rounds.low < rounds.high && (cut += shares[rounds.high]) <= tail;) {
        --rounds.high;
    }
    return rounds;
}

// Returns the least of 1, 2, 5, 10, 20... rounds a bar with which the chart fits a screen.
std::uint64_t rounds_a_bar(Range rounds) {
    constexpr std::uint64_t most_bars = 24;
    for (std::uint64_t power = 1;; power *= 10) {
        for (const std::uint64_t width : {power, 2 * power, 5 * power}) {
            if ((rounds.high - rounds.low) / width < most_bars) {
                return width;
            }
        }
    }
}

std::vector<Bar> make_bars(const std::vector<double>& shares, double longer, bool whole) {
    if (shares.empty()) {
        return {{"more", longer, false}};
    }
    const auto share_of = [&shares](std::uint64_t first, std::uint64_t end) {
        return std::accumulate(shares.data() + first, shares.data() + end, 0.0);
    };
    const Range rounds = rounds_to_draw(shares, whole);
    const std::uint64_t width = rounds_a_bar(rounds);
    std::vector<Bar> bars;
    std::uint64_t first = rounds.low / width * width;
    if (share_of(0, first) > 0) {
        bars.push_back({"fewer", share_of(0, first), false});
    }
    while (first <= rounds.high) {
        const std::uint64_t end = std::min<std::uint64_t>(first + width, shares.size());
        bars.push_back(
            {end == first + 1 ? std::to_string(first) : fmt::format("{}-{}", first, end - 1),
             share_of(first, end)});
        first = end;
    }
    if (const double more = share_of(first, shares.size()) + longer; more > 0) {
        bars.push_back({"more", more, false});
    }
    return bars;
}

std::string percent_text(double share) {
    return share > 0 && share < 0.00005 ? "<0.01%" : fmt::format("{:.2f}%", 100 * share);
}

}  // namespace

std::string decimal_text(double number, int digits) {
    return fmt::format("{:.{}g}", number, digits);
}

WalkReport::WalkReport(Console& console, const walk::Rules& rules) : console_(console) {
    console_.print("{}\n\n", wrapped(rules.in_words()));
}

void WalkReport::line(std::string_view label, std::string_view text) {
    constexpr std::size_t column = 21;
    console_.print("{:<{}}{}\n", label, column, wrapped(text, page_width, column));
}

void WalkReport::seats(const std::vector<double>& odds, int digits,
                       const std::vector<std::string>& fractions) {
    for (unsigned seat = 0; seat < odds.size() && odds.size() > 1; ++seat) {
        line(fmt::format("Player {} wins", seat_name(seat)),
             decimal_text(odds[seat], digits) +
                 (fractions.empty() ? "" : " (" + fractions[seat] + ")"));
    }
}

void WalkReport::bars(std::string_view heading, const std::vector<double>& shares, double longer,
                      bool whole) {
    const std::vector<Bar> bars = make_bars(shares, longer, whole);
    std::size_t label = std::string_view("Rounds").size();
    double tallest = 0;
    for (const Bar& bar : bars) {
        label = std::max(label, bar.rounds.size());
        tallest = std::max(tallest, bar.drawn ? bar.share : 0);
    }
    const double room =
        std::clamp(static_cast<double>(console_.traits().columns) - static_cast<double>(label + 12),
                   1.0, 50.0);
    console_.print("\n{:>{}}  {:>7}\n", "Rounds", label, heading);
    for (const Bar& bar : bars) {
        const long blocks = bar.drawn && tallest > 0 ? std::lround(room * bar.share / tallest) : 0;
        std::string drawing;
        for (long block = 0; block < blocks; ++block) {
            drawing += console_.traits().colour ? "\u2587" : "#";
        }
        console_.print("{:>{}}  {:>7}{}\n", bar.rounds, label, percent_text(bar.share),
                       blocks > 0 ? "  " + console_.styled(drawing, Style::cyan) : "");
    }
}

}  // namespace nimwalk::cli
