// Jumps as people type them with no header: pairs, tuples, maps and labelled lines, under headings
// and counts. Every number must turn out to be a cell, a count or part of a title.
#pragma once

#include <optional>

#include "walk/board_file/jump_collector.hpp"
#include "walk/board_file/number_line.hpp"

namespace nimwalk::walk {

class JumpList {
public:
    /// Receives the collector, which must outlive the list, and the kind of jump that it opens
    /// with.
    JumpList(JumpCollector& jumps, JumpKind kind) : jumps_(jumps), kind_(kind) {}

    /// Reads the collector's present line.
    void read(NumberLine line);

    /// Refuses what the lines have left unfinished.
    void finish();

    /// Returns the kind that the latest heading named.
    JumpKind kind() const { return kind_; }

private:
    struct Count {
        std::string number;
        std::size_t line = 1;
        std::size_t jumps_before = 0;
    };

    void note_heading(const Gap& gap);
    void read_sentence(const NumberLine& line) const;
    void read_lone_number(const NumberLine& line);
    void read_pairs(const NumberLine& line);
    void require_plain_pairs(const NumberLine& line) const;
    void close_count();
    void require_no_half_jump();
    void require_no_counts_as_jump();

    JumpCollector& jumps_;
    JumpKind kind_;
    bool side_by_side_ = false;  ///< Whether the latest heading had a column for each kind.
    std::optional<Count> count_;
    std::optional<WrittenCell> half_jump_;  ///< "from: 4", before its "to: 14".
    std::size_t half_jump_line_ = 1;
    std::size_t bare_first_line_ = 0;  ///< Where the first jump is, if it is just two numbers.
};

}  // namespace nimwalk::walk
