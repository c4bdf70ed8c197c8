#include "base/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <optional>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk {
namespace {

// Returns the plain digits of "1_000" or "2.5e3", or nothing if the text is no whole number.
std::optional<std::string> plain_digits(std::string_view text) {
    if (text.starts_with('_') || text.ends_with('_')) {
        return std::nullopt;
    }
    std::string digits = lower_case(text);
    digits.erase(std::remove(digits.begin(), digits.end(), '_'), digits.end());

    if (const std::size_t e = digits.find('e'); e != std::string::npos) {
        const std::string exponent = digits.substr(e + 1);
        if (!is_digits(exponent) || exponent.size() > 3) {
            return std::nullopt;
        }
        digits.erase(e);
        std::size_t decimals = 0;
        if (const std::size_t point = digits.find('.'); point != std::string::npos) {
            digits.erase(point, 1);
            decimals = digits.size() - point;
        }
        const std::size_t zeros = std::stoul(exponent);
        if (digits.empty() || zeros < decimals) {
            return std::nullopt;
        }
        digits.append(zeros - decimals, '0');
    }
    return is_digits(digits) ? std::optional(digits) : std::nullopt;
}

}  // namespace

bool is_digits(std::string_view text) {
    return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::uint64_t parse_number(std::string_view text, std::string_view what, Range allowed) {
    text = trim(text);
    const auto refusal = [&](std::string_view must_be) {
        return Refusal(fmt::format("{} must be {}, not {}.", what, must_be, quote(text)));
    };
    const bool negative = text.starts_with('-');
    const auto digits = plain_digits(text.substr(negative || text.starts_with('+') ? 1 : 0));
    if (!digits) {
        throw refusal("a whole number");
    }
    std::uint64_t number = 0;
    const bool fits =
        std::from_chars(digits->data(), digits->data() + digits->size(), number).ec == std::errc{};
    if (negative || (fits && number < allowed.low)) {
        throw refusal("at least " + with_commas(allowed.low));
    }
    if (!fits || number > allowed.high) {
        throw refusal("at most " + with_commas(allowed.high));
    }
    return number;
}

std::int64_t parse_signed(std::string_view text, std::string_view what, std::int64_t most) {
    text = trim(text);
    const Range sizes{0, static_cast<std::uint64_t>(most)};
    if (!text.starts_with('-') || !plain_digits(text.substr(1))) {
        return static_cast<std::int64_t>(parse_number(text, what, sizes));
    }
    try {
        return -static_cast<std::int64_t>(parse_number(text.substr(1), what, sizes));
    } catch (const Refusal&) {
        throw Refusal(fmt::format("{} must be at least -{}, not {}.", what, with_commas(sizes.high),
                                  quote(text)));
    }
}

Range parse_range(std::string_view text, std::string_view what, Range allowed) {
    const std::size_t dots = text.find("..");
    const std::uint64_t low = parse_number(text.substr(0, dots), what, allowed);
    if (dots == std::string_view::npos) {
        return {low, low};
    }
    const std::uint64_t high = parse_number(text.substr(dots + 2), what, allowed);
    if (high < low) {
        throw Refusal(
            fmt::format("{} {} runs backwards; write {}..{}.", what, quote(text), high, low));
    }
    return {low, high};
}

std::vector<std::string_view> split_list(std::string_view text) {
    const std::string_view list = trim(text);
    const auto within = [&](char open, char close) {
        return list.starts_with(open) && list.ends_with(close);
    };
    const bool bracketed = within('[', ']') || within('{', '}') || within('(', ')');
    return split(bracketed ? list.substr(1, list.size() - 2) : text, ',');
}

std::vector<std::string_view> split_numbers(std::string_view text) {
    std::vector<std::string_view> items = split_list(text);
    const auto is_thousands = [](std::string_view item) {
        return item.size() == 3 && item.front() == '0' && is_digits(item);
    };
    if (std::any_of(items.begin() + 1, items.end(), is_thousands)) {
        throw Refusal(fmt::format(
            "{} could be one number or several; a comma separates numbers, so write 1000 or 1_000.",
            quote(text)));
    }
    return items;
}

std::string with_commas(std::uint64_t number) {
    std::string digits = std::to_string(number);
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, 1, ',');
    }
    return digits;
}

}  // namespace nimwalk
