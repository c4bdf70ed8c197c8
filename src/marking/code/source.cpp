#include "marking/code/source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <set>

#include "base/decoding.hpp"
#include "base/text.hpp"
#include "marking/intake/entries.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

bool is_in_word(char letter) {
    const auto byte = static_cast<unsigned char>(letter);
    return std::isalnum(byte) != 0 || letter == '_' || letter == '$' || byte >= 0x80;
}

/// Returns the length of the comment or string that the text starts with, or 0.
std::size_t length_of_aside(std::string_view text, Language language) {
    if (text.starts_with(language == Language::python ? "#" : "//")) {
        return std::min(text.find('\n'), text.size());
    }
    if (language != Language::python && text.starts_with("/*")) {
        return std::min(text.find("*/", 2), text.size() - 2) + 2;
    }
    if (text.front() != '"' && text.front() != '\'') {
        return 0;
    }
    const bool is_long = text.starts_with(std::string(3, text.front()));
    const std::string_view mark = text.substr(0, is_long ? 3 : 1);
    std::size_t at = mark.size();
    while (at < text.size() && !text.substr(at).starts_with(mark) &&
           (is_long || text[at] != '\n')) {
        at += text[at] == '\\' ? 2 : 1;
    }
    return std::min(at + mark.size(), text.size());
}

std::string code_of(std::string text, Language language) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = at + length_of_aside(std::string_view(text).substr(at), language);
        const char filler = text[at] == '/' || text[at] == '#' ? ' ' : '"';
        for (std::size_t i = at; i < end; ++i) {
            text[i] = text[i] == '\n' ? '\n' : filler;
        }
        at = std::max(end, at + 1);
    }
    return text;
}

/// A browser or a learning system saves a second Nim.java as "Nim (1).java" or "Nim-1.java", which
/// the compiler refuses.
Path as_java_wants(const Path& path) {
    const std::string stem = path.stem();
    const std::string name(stem.begin(), std::find_if_not(stem.begin(), stem.end(), is_in_word));
    const bool is_copy = stem.find_first_not_of(" -()0123456789", name.size()) == std::string::npos;
    return is_copy && !name.empty() ? path.parent_path() / (name + ".java") : path;
}

}  // namespace

std::optional<Language> language_of(const Path& file) {
    static const std::set<std::string> c_family{".c", ".cc", ".cpp", ".cxx", ".h", ".hh", ".hpp"};
    const std::string ending = lower_case(file.extension().string());
    if (ending == ".java" || ending == ".py") {
        return ending == ".py" ? Language::python : Language::java;
    }
    return c_family.contains(ending) ? std::optional(Language::c_family) : std::nullopt;
}

Source Source::of(const Path& path, std::string_view bytes) {
    const Language language = *language_of(path);
    const std::string text = as_utf8(decode_text(bytes));  // javac refuses any other bytes.
    return {path, language, text, code_of(text, language)};
}

std::vector<std::string_view> words_of(std::string_view code) {
    std::vector<std::string_view> words;
    while (!(code = trim(code)).empty()) {
        const auto length = std::find_if_not(code.begin(), code.end(), is_in_word) - code.begin();
        words.push_back(code.substr(0, std::max<std::size_t>(length, 1)));
        code.remove_prefix(words.back().size());
    }
    return words;
}

std::vector<Source> sources_in(const Path& folder) {
    std::vector<Source> sources;
    std::size_t bytes_left = max_source_mebibytes << 20U;
    visit_entries(folder, [&](const Entry& entry) {
        if (entry.kind != Entry::Kind::file || !language_of(entry.path)) {
            return;
        }
        const std::string bytes = entry.read(bytes_left + 1);
        if (bytes.size() > bytes_left) {
            throw Refusal(fmt::format("Its source files hold more than the limit of {} MiB.",
                                      max_source_mebibytes));
        }
        bytes_left -= bytes.size();
        Source& source = sources.emplace_back(Source::of(entry.path, bytes));
        if (source.language == Language::java && !exists(folder / as_java_wants(source.path))) {
            source.path = as_java_wants(source.path);
        }
    });
    return sources;
}

bool holds_class(const Source& source, std::string_view name) {
    const std::vector<std::string_view> words = words_of(source.code);
    return source.path.stem() == name ||
           std::adjacent_find(words.begin(), words.end(), [name](auto first, auto second) {
               return first == "class" && second == name;
           }) != words.end();
}

std::string package_line_of(const Source& source) {
    const std::string_view code = trim(source.code);
    const bool has_one = source.language == Language::java && code.starts_with("package ");
    return has_one ? std::string(code.substr(0, code.find(';') + 1)) : "";
}

std::vector<Source> sources_around(const Path& file, std::vector<Source> sources) {
    const auto distance = [&file](const Source& source) {
        const Path way = source.path.lexically_relative(file);
        return std::pair(std::count(way.begin(), way.end(), ".."),
                         std::distance(way.begin(), way.end()));
    };
    std::stable_sort(sources.begin(), sources.end(),
                     [&](const Source& a, const Source& b) { return distance(a) < distance(b); });
    std::set<Path> names;
    std::erase_if(
        sources, [&names](const Source& one) { return !names.insert(one.path.filename()).second; });
    return sources;
}

bool is_test(const Source& source) {
    const std::string name = source.path.stem();
    return name.find("Test") != std::string::npos || name.starts_with("test") ||
           name.ends_with("_test");
}

}  // namespace nimwalk::marking
