// Every number that a user types is read here, so that all commands agree on what a number is.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace nimwalk {

/// The whole numbers from low to high, both included.
struct Range {
    std::uint64_t low = 0;
    std::uint64_t high = std::numeric_limits<std::uint64_t>::max();

    bool contains(std::uint64_t number) const { return low <= number && number <= high; }
    bool operator==(const Range&) const = default;
};

/// Returns whether the text is one or more digits, and nothing else.
bool is_digits(std::string_view text);

/// Reads a decimal whole number: "12", "010" (ten), "1_000" or "1e6". Receives the text, what it is
/// for ("--seed"), and the values allowed. Throws a Refusal that names the cause for anything else.
std::uint64_t parse_number(std::string_view text, std::string_view what, Range allowed = {});

/// Reads a whole number of -most to most. Receives and refuses as parse_number does.
std::int64_t parse_signed(std::string_view text, std::string_view what, std::int64_t most);

/// Reads "LOW..HIGH", or one number as a range of one. Receives and refuses as parse_number does.
Range parse_range(std::string_view text, std::string_view what, Range allowed = {});

/// Returns the items of "1,2,3", which may be in brackets as programs and books write it.
std::vector<std::string_view> split_list(std::string_view text);

/// The same, but refuses "1,000", which may be meant as one number.
std::vector<std::string_view> split_numbers(std::string_view text);

/// Returns the number with commas between its thousands: "1,000,000".
std::string with_commas(std::uint64_t number);

}  // namespace nimwalk
