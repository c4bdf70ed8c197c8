#include "marking/code/program.hpp"

#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

using Words = std::vector<std::string_view>;
using Needs = std::vector<const Source*>;

bool is_type_word(std::string_view word) {
    return word == "class" || word == "interface" || word == "enum" || word == "record";
}

/// Returns where main is defined among the words, or their count.
std::size_t find_main(const Words& words) {
    for (std::size_t i = 0; i + 1 < words.size(); ++i) {
        const std::string_view before = i > 0 ? words[i - 1] : ";";
        if (words[i] == "main" && words[i + 1] == "(" && before != "." && before != "return") {
            return i;
        }
    }
    return words.size();
}

bool is_header(const Source& source) {
    return lower_case(source.path.extension().string()).starts_with(".h");
}

/// Returns whether one file takes another in, by import or #include.
bool takes_in(const Source& taker, const Source& taken) {
    const std::string stem = taken.path.stem();
    const std::string name = taken.path.filename();
    const Words lines = split(taker.text, '\n');
    return std::any_of(lines.begin(), lines.end(), [&](std::string_view line) {
        if (taken.language != Language::python) {
            return trim(line).starts_with('#') &&
                   (line.find('"' + name + '"') != std::string::npos ||
                    line.find('/' + name + '"') != std::string::npos ||
                    line.find('<' + name + '>') != std::string::npos);
        }
        const Words words = words_of(line);
        return std::count(words.begin(), words.end(), "import") > 0 &&
               std::count(words.begin(), words.end(), stem) > 0;
    });
}

bool is_taken_in(const Source& source, const std::vector<Source>& sources) {
    return std::any_of(sources.begin(), sources.end(), [&source](const Source& other) {
        return other.path != source.path && !is_test(other) && takes_in(other, source);
    });
}

bool can_start(const Source& source, const std::vector<Source>& sources) {
    if (source.language == Language::python) {
        return !trim(source.code).empty() &&
               (source.text.find("__main__") != std::string::npos || !is_taken_in(source, sources));
    }
    const Words words = words_of(source.code);
    return find_main(words) < words.size() && !is_header(source);
}

/// Returns the first source, and each that defines a class or module which those before it name.
Needs named_from_first(const std::vector<Source>& sources) {
    std::map<std::string, const Source*, std::less<>> homes;
    for (const Source& source : sources) {
        homes.emplace(source.path.stem(), &source);
    }
    for (const Source& source : sources) {
        const Words words = words_of(source.code);
        for (std::size_t i = 1; i < words.size() && source.language == Language::java; ++i) {
            if (is_type_word(words[i - 1])) {
                const auto home = homes.emplace(words[i], &source).first;
                if (&source == &sources.front()) {
                    home->second = &source;
                }
            }
        }
    }
    Needs needs{&sources.front()};
    for (std::size_t i = 0; i < needs.size(); ++i) {
        for (const std::string_view word : words_of(needs[i]->code)) {
            const auto home = homes.find(word);
            if (home != homes.end() && std::count(needs.begin(), needs.end(), home->second) == 0) {
                needs.push_back(home->second);
            }
        }
    }
    return needs;
}

/// Returns the first source, and each other that can be linked with it.
Needs linked_with_first(const std::vector<Source>& sources) {
    Needs needs{&sources.front()};
    for (const Source& source : sources) {
        if (!is_header(source) && !is_test(source) && !can_start(source, sources) &&
            !is_taken_in(source, sources)) {
            needs.push_back(&source);
        }
    }
    return needs;
}

/// Returns the first source, what it takes in, and the code behind each header among those.
Needs taken_in_by_first(const std::vector<Source>& sources) {
    Needs needs{&sources.front()};
    for (std::size_t i = 0; i < needs.size(); ++i) {
        const Source& need = *needs[i];
        for (const Source& other : sources) {
            const bool is_behind =
                is_header(need) && !is_header(other) && !is_test(other) &&
                (takes_in(other, need) || other.path.stem() == need.path.stem()) &&
                !can_start(other, sources);
            if ((is_behind || takes_in(need, other)) &&
                std::count(needs.begin(), needs.end(), &other) == 0) {
                needs.push_back(&other);
            }
        }
    }
    return needs;
}

/// Receives the sources around a main, which is the first. Returns its program and its size.
std::pair<Program, std::size_t> program_from(const std::vector<Source>& sources) {
    const Source& main = sources.front();
    const bool links = main.language == Language::c_family;
    const Needs needs = links ? linked_with_first(sources) : named_from_first(sources);
    Program program{main.path, main.language};
    std::size_t size = 0;
    for (const Source* need : needs) {
        program.files.push_back(need->path);
        size += words_of(need->code).size();
    }
    for (const Source* need : links ? taken_in_by_first(sources) : needs) {
        const Words words = words_of(need->code);
        for (std::size_t i = 1; i < words.size(); ++i) {
            if (is_type_word(words[i - 1]) || words[i - 1] == "struct") {
                program.classes.emplace(words[i]);
            }
        }
    }
    return {program, size};
}

}  // namespace

std::string package_of(const Source& source) {
    const Words words = words_of(source.code);
    if (words.empty() || words.front() != "package") {
        return "";
    }
    std::string name;
    for (std::size_t i = 1; i < words.size() && words[i] != ";"; ++i) {
        name += words[i];
    }
    return name + '.';
}

std::string main_class_of(const Source& source) {
    const Words words = words_of(source.code);
    Words open;  // For each open brace, the class that it began, if any.
    std::string_view declared;
    for (std::size_t i = 1, main = find_main(words); i < main; ++i) {
        if (words[i] == "{") {
            open.push_back(std::exchange(declared, ""));
        } else if (words[i] == "}" && !open.empty()) {
            open.pop_back();
        } else if (is_type_word(words[i - 1]) && words[i] != "=") {
            declared = words[i];
        }
    }
    // A compact source file declares no class around its main, and is given its file's name.
    return open.empty() ? source.path.stem().string()
                        : fmt::format("{}{}", package_of(source), fmt::join(open, "$"));
}

std::vector<Program> programs_in(const std::vector<Source>& sources, const std::string& wanted,
                                 const std::vector<std::string>& classes) {
    using Rank = std::tuple<bool, bool, std::ptrdiff_t, std::size_t>;
    std::multimap<Rank, Program, std::greater<>> ranked;
    for (const Source& source : sources) {
        const bool is_wanted = source.path.stem() == wanted;
        if ((is_wanted || ranked.size() < max_mains) && can_start(source, sources)) {
            auto made = program_from(sources_around(source.path, sources));
            const auto found = std::count_if(
                classes.begin(), classes.end(), [&made, &source](const std::string& name) {
                    // A main's own class may have any name.
                    return name != source.path.stem() && made.first.classes.contains(name);
                });
            ranked.emplace(Rank(is_wanted, !is_test(source), found, made.second),
                           std::move(made.first));
        }
    }
    std::vector<Program> programs;
    for (auto& [rank, program] : ranked) {
        if (std::get<2>(rank) >= std::get<2>(ranked.begin()->first)) {
            programs.push_back(std::move(program));
        }
    }
    return programs;
}

std::vector<Path> files_used_by(const Path& file) {
    const auto read = [](const Path& path) {
        return Source::of(path, read_whole(path, max_source_mebibytes));
    };
    std::set<Path> neighbours;
    for (const Path& other : std::filesystem::directory_iterator(absolute(file).parent_path())) {
        if (std::error_code ignored;
            language_of(other) == language_of(file) && other.filename() != file.filename() &&
            is_regular_file(other, ignored) && access(other.c_str(), R_OK) == 0) {
            neighbours.insert(other);
        }
    }
    std::vector<Source> sources{read(file)};
    std::transform(neighbours.begin(), neighbours.end(), std::back_inserter(sources), read);
    std::vector<Path> files;
    for (const Source* need : sources.front().language == Language::java
                                  ? named_from_first(sources)
                                  : taken_in_by_first(sources)) {
        files.push_back(need->path);
    }
    return files;
}

}  // namespace nimwalk::marking
