// Reads JSON into plain values that remember their lines, so that a refusal can name one.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimwalk {

constexpr std::size_t max_json_depth = 32;

struct JsonValue {
    enum class Kind { other, number, text, array, object };

    Kind kind = Kind::other;
    std::size_t line = 1;  ///< Where it starts.
    std::string key;       ///< Its name, if it is a member of an object.
    std::string text;      ///< A string, or a number or truth as it was written.
    std::vector<JsonValue> items;

    /// Returns the member of this name, or an empty value.
    const JsonValue& operator[](std::string_view name) const;
};

/// Returns the value that the text holds, or nothing if it is not JSON or is nested deeper than
/// max_json_depth. Comments, trailing commas and repeated keys are allowed.
std::optional<JsonValue> read_json(const std::string& text);

}  // namespace nimwalk
