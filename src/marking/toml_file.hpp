// A TOML file that a teacher wrote. Whatever is wrong in it is refused by its line.
#pragma once

// The parser is compiled once, in toml_file.cpp.
#define TOML_HEADER_ONLY 0
#include <toml++/toml.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/disk.hpp"

namespace nimwalk::marking {

class TomlFile {
public:
    using Names = std::vector<std::string>;

    /// Receives the text, its file, and the number that its key 'format' must hold.
    TomlFile(std::string_view text, Path file, int format);

    const toml::table& root() const { return root_; }

    [[noreturn]] void refuse(const toml::source_region& where, const std::string& words) const;

    void expect_keys(const toml::table& table, const Names& known) const;

    /// Each returns the value of a key, and refuses one of another type.
    const toml::table& table_at(const toml::table& table, std::string_view key) const;
    std::string text_at(const toml::table& table, std::string_view key,
                        const std::string& usual = "") const;
    bool truth_at(const toml::table& table, std::string_view key, bool usual) const;
    std::optional<double> number_at(const toml::table& table, std::string_view key,
                                    double most) const;

    /// Returns a text or number, or each of a list of them.
    Names texts_at(const toml::table& table, std::string_view key) const;

private:
    void expect_type(const toml::table& table, std::string_view key, toml::node_type type,
                     std::string_view words) const;

    Path name_;
    toml::table root_;
};

/// Returns a text as TOML writes it, in quotes and on one line.
std::string toml_text(const std::string& text);

}  // namespace nimwalk::marking
