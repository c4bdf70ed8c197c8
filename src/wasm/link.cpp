#include "wasm/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/field_refusal.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::page {
namespace {

constexpr std::string_view link_version = "1";

std::string percent_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t place = 0; place < text.size(); ++place) {
        if (text[place] != '%') {
            bytes += text[place] == '+' ? ' ' : text[place];
            continue;
        }
        const std::string_view digits = text.substr(place + 1, 2);
        const char* const end = digits.data() + digits.size();
        unsigned char byte = 0;
        if (digits.size() != 2 || std::from_chars(digits.data(), end, byte, 16).ptr != end) {
            throw Refusal(fmt::format("The % in {} needs two hex digits after it.", quote(text)));
        }
        bytes += static_cast<char>(byte);
        place += 2;
    }
    return bytes;
}

std::string percent_encoded(std::string_view bytes) {
    constexpr std::string_view plain =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.,:/";
    std::string text;
    for (const char byte : bytes) {
        if (plain.find(byte) == std::string_view::npos) {
            text += fmt::format("%{:02X}", static_cast<unsigned char>(byte));
        } else {
            text += byte;
        }
    }
    return text;
}

void require_short_enough(std::string_view text) {
    if (text.size() > max_link_characters) {
        throw Refusal(fmt::format("A link holds at most {} characters; start afresh from Settings.",
                                  with_commas(max_link_characters)));
    }
}

}  // namespace

Link::Link(std::string_view text) {
    if (text.starts_with('#')) {
        text.remove_prefix(1);
    }
    require_short_enough(text);
    for (const std::string_view field : split(text, '&')) {
        const std::size_t sign = field.find('=');
        if (sign == std::string_view::npos) {
            throw Refusal(fmt::format(
                "{} in the link is not of the form NAME=VALUE; it may have been cut short.",
                quote(field)));
        }
        std::string key = percent_decoded(field.substr(0, sign));
        if (find(key)) {
            throw Refusal(fmt::format("The link gives {} twice.", quote(key)));
        }
        fields_.emplace_back(std::move(key), percent_decoded(field.substr(sign + 1)));
    }
    if (const std::string version = require("v"); version != link_version) {
        throw Refusal(fmt::format("The link is of version {}, and this page reads only version {}.",
                                  quote(version), link_version));
    }
}

std::optional<std::string> Link::find(std::string_view key) const {
    const auto field = std::find_if(fields_.begin(), fields_.end(),
                                    [key](const auto& pair) { return pair.first == key; });
    return field == fields_.end() ? std::nullopt : std::optional(field->second);
}

std::string Link::require(std::string_view key) const {
    if (const auto value = find(key)) {
        return *value;
    }
    throw Refusal(fmt::format("The link has no '{}' field, so it may have been cut short.", key));
}

std::uint64_t Link::seed() const {
    return blaming("seed", [this] { return parse_number(require("seed"), "--seed"); });
}

void Link::allow_only(const std::vector<std::string>& keys) const {
    for (const auto& [key, value] : fields_) {
        if (key != "v" && key != "game" && std::find(keys.begin(), keys.end(), key) == keys.end()) {
            throw Refusal(fmt::format("The link's field {} is none of {}.", quote(key),
                                      list_in_words(keys, "or")));
        }
    }
}

Link Link::without(std::string_view key) const {
    Link rest = *this;
    std::erase_if(rest.fields_, [key](const auto& field) { return field.first == key; });
    return rest;
}

std::string Link::write(std::string_view game, const Fields& fields) {
    std::string text = fmt::format("v={}", link_version);
    for (const auto& [key, value] : fields) {
        if (!value.empty()) {
            text += fmt::format("&{}={}", key, percent_encoded(value));
        }
    }
    text += fmt::format("&game={}", game);
    require_short_enough(text);
    return text;
}

}  // namespace nimwalk::page
