// What the words and numbers of a board file mean, whatever its layout.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nimwalk/errors.hpp"

namespace nimwalk::walk {

/// Why a line cannot be read in some way.
class LineRefusal : public Refusal {
public:
    LineRefusal(std::size_t line, const std::string& cause) : Refusal(cause), line_(line) {}
    std::size_t line() const { return line_; }

private:
    std::size_t line_;
};

using Words = std::vector<std::string>;

/// Returns "from" and "cell" for "From cell", "from_cell" or "fromCell".
Words words_of(std::string_view text);

/// Receives words with spaces between them. Returns whether this is one of them.
bool is_among(std::string_view word, std::string_view list);
bool any_among(const Words& words, std::string_view list);

enum class JumpKind { either, ladder, snake };

/// Returns the kind that the words name, if they name one and not the other.
JumpKind kind_named(const Words& words);

bool names_a_kind(const Words& words);

/// Returns whether the words are all such as label a jump or a list of them.
bool is_label(const Words& words);

/// One of a jump's two cells. Whether it leaves from its top depends on its kind.
enum class End { from, to, top, bottom, head, tail };

/// Returns the end that a heading or a key names.
std::optional<End> end_named(const Words& words);

/// Returns whether a jump leaves from this end, or nothing if that needs a kind and there is none.
std::optional<bool> is_departure(End end, JumpKind kind);

/// Returns whether two ends, in either order, make a jump.
bool are_opposite(End one, End other);

using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;

/// Returns the labels that name the two ends of a jump, by their indexes. Of just two, one will do.
Pairs pair_by_name(const std::vector<Words>& labels);

bool has_digit(std::string_view text);

/// Returns a field without what a spreadsheet adds to a whole number: "1,200", "14.0", "'14".
std::string plain_cell(std::string_view field);

/// Returns whether the field is a whole number, with or without a sign.
bool is_number(std::string_view field);

}  // namespace nimwalk::walk
