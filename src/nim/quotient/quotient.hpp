// A misère quotient, or a guess at one (Plambeck and Siegel). Two positions are of one kind if they
// have the same outcome beside any other piles. The kind of two positions side by side follows from
// their own, so a table of products does for last-loses play what the nim-sum does for last-wins.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace nimwalk::nim {

/// 0 is the kind of the position with no piles.
using Kind = std::uint16_t;

/// A position's piles, largest first. Compared as lists, every move leads to a lesser one.
using PileList = std::vector<std::uint16_t>;

/// What a move leaves of a pile. A part that is not there is 0.
struct Parts {
    std::uint16_t smaller = 0;
    std::uint16_t larger = 0;
};

/// Every move of each pile from 0 up.
using PileMoves = std::vector<std::vector<Parts>>;

struct Quotient {
    std::vector<PileList> least{{}};    ///< The least position of each kind, rising.
    std::vector<std::uint8_t> lost{0};  ///< By kind: 1 if the player to move loses.
    std::vector<Kind> products{0};      ///< One row for each kind.
    std::vector<Kind> of_pile{0};       ///< The kind of each pile from 0 up.

    std::size_t size() const { return lost.size(); }
    const Kind* row(Kind kind) const { return &products[kind * size()]; }
    Kind times(Kind one, Kind other) const { return row(one)[other]; }

    Kind kind_of(const PileList& piles) const {
        Kind kind = 0;
        for (const std::uint16_t pile : piles) {
            kind = times(kind, of_pile[pile]);
        }
        return kind;
    }
};

}  // namespace nimwalk::nim
