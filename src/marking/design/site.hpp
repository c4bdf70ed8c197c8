// Where a declaration stands in its source, and which comments are about it.
#pragma once

#include <string>
#include <string_view>

#include "marking/code/source.hpp"

namespace nimwalk::marking {

class Site {
public:
    /// Receives the offsets of its first byte, and of the one past its last.
    Site(const Source& source, std::size_t begin, std::size_t end);

    /// Returns the line, from 1, on which it first gives this name.
    std::size_t line_of(std::string_view name) const;

    /// Each returns the words of comments, or nothing if they say too little.
    std::string comment_before() const { return words_between(start_of_leading_comment(), begin_); }
    std::string comment() const {
        return words_between(start_of_leading_comment(), end_of_trailing_comment());
    }

private:
    std::size_t line_end(std::size_t at) const;
    std::size_t start_of_leading_comment() const;
    std::size_t end_of_trailing_comment() const;
    std::string words_between(std::size_t from, std::size_t to) const;

    std::string_view text_;
    std::string_view code_;
    std::size_t begin_;
    std::size_t end_;
};

}  // namespace nimwalk::marking
