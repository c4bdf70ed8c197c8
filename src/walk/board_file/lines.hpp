// A board file as lines of numbers and the words before them. A table's row and a JSON object come
// to the same, with headings or keys for those words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "walk/board_file/vocabulary.hpp"

namespace nimwalk::walk {

/// What stands before, between or after numbers.
struct Gap {
    std::string text;
    Words words;

    bool holds(std::string_view marks) const {
        return text.find_first_of(marks) != std::string::npos;
    }
};

struct Line {
    std::size_t number = 1;
    std::vector<std::string> numbers;  ///< As they were written.
    std::vector<Gap> gaps{1};          ///< One before each number, and one after the last.
    bool is_record = false;            ///< Whether its numbers are whole fields, so it is no prose.
    std::optional<JumpKind> kind;      ///< What the JSON around it calls its jumps.

    void add(std::string written) {
        numbers.push_back(std::move(written));
        gaps.emplace_back();
    }
};

struct Sheet {
    std::vector<Line> lines;
    bool has_header = false;
};

/// Receives a file's text. Throws a LineRefusal for a row that is not set out like its header.
Sheet read_sheet(const std::string& text);

}  // namespace nimwalk::walk
