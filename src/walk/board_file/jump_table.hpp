// Jumps in named columns: one pair of them, or several side by side.
#pragma once

#include <optional>
#include <vector>

#include "walk/board_file/jump_collector.hpp"
#include "walk/board_file/row_reader.hpp"

namespace nimwalk::walk {

class JumpTable {
public:
    /// Receives a row's fields. Returns the table that they head, if they name a jump's two ends.
    static std::optional<JumpTable> headed_by(const std::vector<std::string>& headings);

    /// Returns whether it names its cells the other way round from a list with no header.
    bool is_reversed() const;

    /// Adds a row's jumps, of this kind unless it says otherwise. Refuses a number with no heading.
    void read(const std::vector<std::string>& fields, JumpKind kind, JumpCollector& jumps) const;

private:
    struct Column {
        std::size_t index = 0;
        std::optional<End> end;
    };

    struct Pair {
        Column first;
        Column second;
        JumpKind kind = JumpKind::either;
    };

    void require_headed(const std::vector<std::string>& fields, const JumpCollector& jumps) const;

    std::vector<std::string> headings_;
    std::vector<Pair> pairs_;  ///< Never empty.
};

}  // namespace nimwalk::walk
