// Takes the jumps that a file's readers find to the board, and words every refusal of the file.
#pragma once

#include <string>
#include <string_view>

#include "nimwalk/errors.hpp"
#include "walk/board_file/vocabulary.hpp"
#include "walk/rules/board.hpp"

namespace nimwalk::walk {

/// A cell as it was written, with the end that it was called.
struct WrittenCell {
    std::string text;
    std::optional<End> end;
};

class JumpCollector {
public:
    /// Receives the file's name, and the board, which must outlive the collector.
    JumpCollector(std::string_view name, Board& board);

    /// Says which line the calls that follow are about.
    void move_to(std::size_t line) { line_ = line; }
    std::size_t line() const { return line_; }

    /// Adds the jump between two cells. Unless their ends say otherwise, it leaves the first.
    /// Refuses one that goes against its kind, or that the board refuses.
    void add(const WrittenCell& first, const WrittenCell& second, JumpKind kind);

    /// Receives a labelled number. Returns whether it is a fact about the board and no cell of a
    /// jump. Refuses a size that is not the board's.
    bool accept_fact(const Words& label, std::string_view number) const;

    /// Returns the refusal of the present line.
    Refusal refusal(std::string_view cause) const;

    /// Returns the refusal of a number that nothing accounts for.
    Refusal stray(std::string_view number) const;

    /// Throws a Refusal if a heading opens a list of missed turns, whose pairs would pass for
    /// jumps.
    void refuse_waits(const Words& heading) const;

    /// Returns the jumps of this file so far, in order.
    const std::vector<Jump>& jumps() const { return jumps_; }

    Cell length() const { return board_.length(); }

private:
    Jump oriented(const WrittenCell& first, const WrittenCell& second, JumpKind kind) const;

    std::string name_;
    JumpKind kind_of_file_;  ///< By its name. It only says which way "top" and "bottom" lead.
    Board& board_;
    std::size_t line_ = 1;
    std::vector<Jump> jumps_;
};

}  // namespace nimwalk::walk
