#define TOML_IMPLEMENTATION
#include "marking/toml_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {

TomlFile::TomlFile(std::string_view text, Path file, int format) : name_(std::move(file)) {
    try {
        root_ = toml::parse(text);
    } catch (const toml::parse_error& error) {
        refuse(error.source(),
               fmt::format("this is not TOML. {}.", printable(error.description())));
    }
    if (root_["format"].value_exact<std::int64_t>() != format) {
        refuse(root_.contains("format") ? root_["format"].node()->source() : root_.source(),
               fmt::format("this nimwalk reads files that begin with 'format = {}'.", format));
    }
}

void TomlFile::refuse(const toml::source_region& where, const std::string& words) const {
    throw Refusal(fmt::format("'{}', line {}: {}", printable(name_.string()),
                              std::max<std::size_t>(where.begin.line, 1), words));
}

void TomlFile::expect_keys(const toml::table& table, const Names& known) const {
    for (const auto& [key, value] : table) {
        if (std::count(known.begin(), known.end(), key.str()) == 0) {
            refuse(key.source(), fmt::format("there is no key {} here. Use {}.", quote(key.str()),
                                             list_in_words(known, "or")));
        }
    }
}

void TomlFile::expect_type(const toml::table& table, std::string_view key, toml::node_type type,
                           std::string_view words) const {
    if (const toml::node* node = table.get(key); node != nullptr && node->type() != type) {
        refuse(node->source(), fmt::format("{} must be {}.", quote(key), words));
    }
}

const toml::table& TomlFile::table_at(const toml::table& table, std::string_view key) const {
    static const toml::table none;
    expect_type(table, key, toml::node_type::table, "a [table]");
    return table.contains(key) ? *table.get_as<toml::table>(key) : none;
}

std::string TomlFile::text_at(const toml::table& table, std::string_view key,
                              const std::string& usual) const {
    expect_type(table, key, toml::node_type::string, "text in quotes");
    return table[key].value_or(usual);
}

bool TomlFile::truth_at(const toml::table& table, std::string_view key, bool usual) const {
    expect_type(table, key, toml::node_type::boolean, "true or false");
    return table[key].value_or(usual);
}

std::optional<double> TomlFile::number_at(const toml::table& table, std::string_view key,
                                          double most) const {
    const toml::node* node = table.get(key);
    if (node == nullptr) {
        return std::nullopt;
    }
    const double number = node->is_number() ? node->value_or(-1.0) : -1;
    if (std::isnan(number) || number < 0 || number > most) {
        refuse(node->source(),
               fmt::format("{} must be a number from 0 to {:.12g}.", quote(key), most));
    }
    return number;
}

TomlFile::Names TomlFile::texts_at(const toml::table& table, std::string_view key) const {
    Names texts;
    const auto add = [&](const toml::node& node) {
        if (node.is_string()) {
            texts.push_back(*node.value<std::string>());
        } else if (node.is_integer()) {
            texts.push_back(std::to_string(*node.value<std::int64_t>()));
        } else if (node.is_floating_point()) {
            texts.push_back(fmt::to_string(*node.value<double>()));
        } else {
            refuse(node.source(), quote(key) + " must be text in quotes, a number, or a list.");
        }
    };
    if (const auto* list = table.get_as<toml::array>(key)) {
        std::for_each(list->begin(), list->end(), add);
    } else if (table.contains(key)) {
        add(*table.get(key));
    }
    return texts;
}

std::string toml_text(const std::string& text) {
    std::ostringstream stream;
    const toml::value<std::string> value(as_utf8(text));
    stream << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
    return stream.str();
}

}  // namespace nimwalk::marking
