// A student's source file, as text and as bare code.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "marking/disk.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_source_mebibytes = 8;  ///< For all of one student's files.

enum class Language { java, python, c_family };

std::optional<Language> language_of(const Path& file);

struct Source {
    Path path;  ///< In the submission.
    Language language = Language::java;
    std::string text;  ///< In UTF-8.
    std::string code;  ///< The text, with comments blanked and every string filled with quotes.

    /// Receives a path for which there is a language, and the file's bytes.
    static Source of(const Path& path, std::string_view bytes);
};

/// Returns the names, numbers and single signs of some code. They point into it.
std::vector<std::string_view> words_of(std::string_view code);

/// Returns the sources in a folder, in whatever language. Throws a Refusal past the limit.
std::vector<Source> sources_in(const Path& folder);

/// Returns whether a source declares a class, or is named as if it did.
bool holds_class(const Source& source, std::string_view name);

/// Returns "package lab;" as the code has it, or nothing.
std::string package_line_of(const Source& source);

/// Returns the sources nearest to a file first, and of those that share a name only the nearest:
/// students hand in old copies beside their work.
std::vector<Source> sources_around(const Path& file, std::vector<Source> sources);

/// Returns whether the file's name says that it tests the program.
bool is_test(const Source& source);

}  // namespace nimwalk::marking
