#include "cli/frame/arguments.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace nimwalk::cli {
namespace {

std::string as_shell_word(std::string_view value) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_.,:/-";
    if (lower_case(value).find_first_not_of(plain) == std::string::npos) {
        return std::string(value);
    }
    std::string word = "'";
    for (const char letter : printable(value)) {
        word += letter == '\'' ? R"('\'')" : std::string(1, letter);
    }
    return word + "'";
}

}  // namespace

std::optional<std::string> Arguments::text(std::string_view name) const {
    const std::vector<std::string> values = texts(name);
    return values.empty() ? std::nullopt : std::optional(values.back());
}

std::vector<std::string> Arguments::texts(std::string_view name) const {
    std::vector<std::string> values;
    for (const Flag& flag : flags_) {
        if (flag.name == name) {
            values.push_back(flag.value);
        }
    }
    return values;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, Range allowed) const {
    const auto value = text(name);
    return value ? std::optional(parse_number(*value, name, allowed)) : std::nullopt;
}

std::vector<std::string> Arguments::to_repeat(std::string_view game, std::uint64_t seed) const {
    std::vector<std::string> pieces{fmt::format("nimwalk {}", game)};
    for (const Flag& flag : flags_) {
        if (flag.name != "--seed") {
            pieces.push_back(flag.name +
                             (flag.value.empty() ? "" : " " + as_shell_word(flag.value)));
        }
    }
    pieces.push_back(fmt::format("--seed {}", seed));
    return pieces;
}

}  // namespace nimwalk::cli
