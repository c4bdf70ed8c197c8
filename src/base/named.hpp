// The words for an enum's values, as one table of pairs that is read both ways.
#pragma once

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace nimwalk {

template <typename Value>
struct Named {
    std::string_view name;  ///< In lower case.
    Value value;
};

template <typename Value, std::size_t Size>
using NameTable = std::array<Named<Value>, Size>;

template <typename Value, std::size_t Size>
std::vector<std::string> names_in(const NameTable<Value, Size>& table) {
    std::vector<std::string> names(Size);
    std::transform(table.begin(), table.end(), names.begin(),
                   [](const Named<Value>& row) { return std::string(row.name); });
    return names;
}

/// Receives a value that the table holds.
template <typename Value, std::size_t Size>
std::string_view name_in(const NameTable<Value, Size>& table, Value value) {
    return std::find_if(table.begin(), table.end(),
                        [value](const Named<Value>& row) { return row.value == value; })
        ->name;
}

/// Returns the value that a word names. Refuses as parse_choice does.
template <typename Value, std::size_t Size>
Value parse_named(std::string_view word, std::string_view what,
                  const NameTable<Value, Size>& table) {
    return table[parse_choice(word, what, names_in(table))].value;
}

/// The values of a setting that is on or off.
constexpr NameTable<bool, 2> no_or_yes{{{"no", false}, {"yes", true}}};

}  // namespace nimwalk
