// Each winning move in JSON lists every pile that it leaves: up to ten million numbers in all. A
// move changes few of them, so the others are put into text once.
#pragma once

#include <string>
#include <vector>

#include "base/json_writer.hpp"
#include "nim/rules/position.hpp"

namespace nimwalk::cli {

class LeavesWriter {
public:
    explicit LeavesWriter(const nim::Position& position);

    /// Writes the array of the piles after the move.
    void write(nim::Move move, JsonWriter& json) const;

private:
    std::vector<nim::Count> sizes_;
    std::string text_;                 ///< Each size, with a comma before it.
    std::vector<std::size_t> commas_;  ///< Where each size's comma is, and then the text's end.
};

}  // namespace nimwalk::cli
