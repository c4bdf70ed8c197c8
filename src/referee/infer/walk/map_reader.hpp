// Finds the maps in a walk's output, in whatever signs the program draws them: "..P...",
// "[_][X][_]" or "- - @ -".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "referee/text/transcript.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::referee {

struct Map {
    Span span;
    std::uint64_t cells = 0;
    std::vector<walk::Cell> marked;  ///< Rising; the first cell is 1. Empty if no token is shown.
};

class MapReader {
public:
    /// Receives the rules, and some of the program's output in lower case, from which it learns
    /// the signs.
    MapReader(const walk::Rules& rules, const std::vector<std::string>& samples);

    /// Receives output in lower case. Returns its maps, in order.
    std::vector<Map> read(std::string_view text) const;

private:
    struct Style {
        bool spaced = false;  ///< Whether spaces, bars or brackets stand between the cells.
        std::string empty = ".";
        std::string token = "p";
    };

    bool is_token(std::string_view sign) const;
    bool is_map(std::string_view text, const Map& row) const;

    Style style_;
    unsigned players_;
    std::uint64_t length_;
};

}  // namespace nimwalk::referee
