#include "marking/code/program.hpp"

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

/// A file's name must never be taken for one of the compiler's flags.
std::string as_argument(const Path& path) {
    return path.string().find_first_of("-@") == 0 ? "." / path : path;
}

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
                home->second = &source == &sources.front() ? &source : home->second;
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

/// Returns the name by which Java knows the class that holds main: "game.Nim".
std::string main_class_of(const Source& source) {
    const Words words = words_of(source.code);
    std::string name;
    if (words.front() == "package") {
        for (std::size_t i = 1; i < words.size() && words[i] != ";"; ++i) {
            name += words[i];
        }
        name += '.';
    }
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
    for (const std::string_view type : open) {
        name += std::string(type) + '$';
    }
    return name.substr(0, name.size() - 1);
}

Program java_program(const Source& main) {
    // Most of a game's cost is the start of the virtual machine. It loads the JDK's archive of
    // classes quickest at the address for which that was made, and its ready-made objects only
    // with G1. No optimising compiler, or code generated for joining strings, could pay its way.
    Program program{main.path, {"javac"}, {"java"}};
    for (const std::string flag :
         {"-XX:+IgnoreUnrecognizedVMOptions", "-XX:+UnlockDiagnosticVMOptions",
          "-XX:ArchiveRelocationMode=0", "-XX:+UseG1GC", "-XX:ParallelGCThreads=1",
          "-XX:TieredStopAtLevel=1", "-XX:Tier3InvocationThreshold=5000",
          "-XX:Tier3MinInvocationThreshold=2000", "-XX:Tier3CompileThreshold=15000",
          "-XX:-UsePerfData", "-Xmx256m"}) {
        program.compile.push_back("-J" + flag);
        program.run.push_back(flag);
    }
    program.compile.insert(program.compile.end(),
                           {"-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline",
                            "-cp", ".classes", "-d", ".classes"});
    program.run.insert(program.run.end(), {"-cp", ".classes", main_class_of(main)});
    return program;
}

Program c_program(const Needs& needs, const std::vector<Source>& sources) {
    const bool is_c = std::all_of(needs.begin(), needs.end(),
                                  [](const Source* one) { return one->path.extension() == ".c"; });
    Program program{needs.front()->path,
                    {is_c ? "gcc" : "g++", is_c ? "-std=gnu17" : "-std=gnu++20", "-w",
                     "-fmax-errors=5", "-pthread", "-o", ".program", "-Wl,--no-as-needed", "-lm"},
                    {"./.program"}};
    std::set<Path> folders;
    for (const Source& source : sources) {
        if (is_header(source) && folders.insert(source.path.parent_path()).second) {
            program.compile.push_back("-idirafter./" + source.path.parent_path().string());
        }
    }
    return program;
}

/// Receives the sources around a main, which is the first. Returns its program and its size.
std::pair<Program, std::size_t> program_from(const std::vector<Source>& sources) {
    const Source& main = sources.front();
    const bool links = main.language == Language::c_family;
    const Needs needs = links ? linked_with_first(sources) : named_from_first(sources);
    Program program{
        main.path, {"python3", "-Im", "py_compile"}, {"python3", as_argument(main.path)}};
    if (main.language != Language::python) {
        program = links ? c_program(needs, sources) : java_program(main);
    }
    std::size_t size = 0;
    for (const Source* need : needs) {
        program.compile.push_back(as_argument(need->path));
        size += words_of(need->code).size();
    }
    return {program, size};
}

}  // namespace

std::vector<Program> programs_in(const std::vector<Source>& sources, const std::string& wanted) {
    std::multimap<std::tuple<bool, bool, std::size_t>, Program, std::greater<>> ranked;
    for (const Source& source : sources) {
        const bool is_wanted = source.path.stem() == wanted;
        if ((is_wanted || ranked.size() < max_mains) && can_start(source, sources)) {
            auto [program, size] = program_from(sources_around(source.path, sources));
            ranked.emplace(std::tuple(is_wanted, !is_test(source), size), std::move(program));
        }
    }
    std::vector<Program> programs;
    for (auto& [rank, program] : ranked) {
        programs.push_back(std::move(program));
    }
    return programs;
}

std::vector<Path> files_used_by(const Path& file) {
    const auto read = [](const Path& path) {
        return Source::of(path, read_start(path, max_source_mebibytes << 20U));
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
