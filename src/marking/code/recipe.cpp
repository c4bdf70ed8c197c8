#include "marking/code/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "marking/code/hosts.hpp"

namespace nimwalk::marking {
namespace {

constexpr const char* classes_folder = ".classes";

/// A file's name must never be taken for one of the compiler's flags.
std::string as_argument(const Path& path) {
    return path.string().find_first_of("-@") == 0 ? "." / path : path;
}

CommandWords with_files(CommandWords command, const std::vector<Path>& files) {
    std::transform(files.begin(), files.end(), std::back_inserter(command), as_argument);
    return command;
}

const Source& source_at(const Path& path, const std::vector<Source>& sources) {
    return *std::find_if(sources.begin(), sources.end(),
                         [&path](const Source& one) { return one.path == path; });
}

/// No code generated for joining strings could pay its way.
CommandWords java_job(const std::string& folder, const std::vector<Path>& files) {
    return with_files({"-encoding", "UTF-8", "-proc:none", "-nowarn", "-XDstringConcat=inline",
                       "-cp", classes_folder, "-d", folder},
                      files);
}

/// Returns the modules that the sources import, but for their own.
CommandWords outside_imports(const std::vector<Source>& sources) {
    std::set<std::string> names;
    for (const Source& source : sources) {
        for (const std::string_view line : split(source.code, '\n')) {
            const std::vector<std::string_view> words = words_of(line);
            for (std::size_t i = 1; i < words.size(); ++i) {
                const bool is_module = words[0] == "import" ? i == 1 || words[i - 1] == ","
                                                            : i == 1 && words[0] == "from";
                if (is_module) {
                    names.emplace(words[i]);
                }
            }
        }
    }
    for (const Source& source : sources) {
        for (const Path& part : source.path) {
            names.erase(part.stem());
        }
    }
    return {names.begin(), names.end()};
}

Recipe python_recipe(const Program& program, const std::vector<Source>& sources, bool is_hosted) {
    Recipe recipe{.compile = with_files({"python3", "-Im", "py_compile"}, program.files),
                  .run = {"python3", as_argument(program.main)}};
    if (is_hosted) {
        const CommandWords imports = outside_imports(sources);
        recipe.run.insert(recipe.run.begin() + 1, python_host_file);
        recipe.run.insert(recipe.run.end(), imports.begin(), imports.end());
    }
    return recipe;
}

Recipe c_recipe(const Program& program, const std::vector<Source>& sources, bool is_hosted,
                const Path& folder) {
    const bool is_c = std::all_of(program.files.begin(), program.files.end(),
                                  [](const Path& one) { return one.extension() == ".c"; });
    const std::string made = "." / folder / ".program";
    CommandWords compile{is_c ? "gcc" : "g++", is_c ? "-std=gnu17" : "-std=gnu++20"};
    compile.insert(compile.end(),
                   {"-w", "-fmax-errors=5", "-pthread", "-o", made, "-Wl,--no-as-needed", "-lm"});
    if (is_hosted) {
        // Symbols are bound once in the host, rather than in each run.
        compile.insert(compile.end(), {c_host_file, "-Wl,--wrap=main,--wrap=system,-z,now"});
    }
    std::set<Path> folders;
    for (const Source& source : sources) {
        if (source.path.extension().string().find_first_of("hH") == 1 &&
            folders.insert(source.path.parent_path()).second) {
            compile.push_back("-idirafter./" + source.path.parent_path().string());
        }
    }
    return {.compile = with_files(compile, program.files), .run = {made}};
}

/// The driver and the scripted classes join the main's package, and are found before its classes.
Recipe java_trial(const Recipe& own, const Source& main, bool is_hosted, std::vector<Source> files,
                  const Path& folder) {
    const std::string package = package_of(main);
    std::vector<Path> paths;
    for (Source& file : files) {
        if (!package.empty()) {
            file.text.insert(0, fmt::format("package {}; ", package.substr(0, package.size() - 1)));
        }
        file = Source::of(paths.emplace_back(folder / file.path), file.text);
    }
    const std::string driver = main_class_of(files.front());
    const CommandWords plain =
        java_command({"-cp", folder.string() + ':' + classes_folder, driver});
    return {
        std::move(files), java_job(folder, paths), is_hosted ? own.run : plain, {folder, driver}};
}

/// Returns a copy of the sources in the folder, with the driver first and beside the main.
std::vector<Source> copy_with(const Path& main, const std::vector<Source>& sources,
                              std::vector<Source> files, const Path& folder) {
    std::vector<Source> copy;
    for (Source source : sources_around(main, sources)) {
        const auto same = std::find_if(files.begin(), files.end(), [&source](const Source& file) {
            return file.path == source.path.filename();
        });
        source.path = folder / source.path;
        if (same != files.end()) {
            same->path = source.path;
        } else {
            copy.push_back(std::move(source));
        }
    }
    for (Source& file : files) {
        file.path =
            file.path.has_parent_path() ? file.path : folder / main.parent_path() / file.path;
    }
    copy.insert(copy.begin(), files.begin(), files.end());
    return copy;
}

}  // namespace

Recipe recipe_for(const Program& program, const std::vector<Source>& sources, bool is_hosted) {
    if (program.language == Language::python) {
        return python_recipe(program, sources, is_hosted);
    }
    if (program.language == Language::c_family) {
        return c_recipe(program, sources, is_hosted, "");
    }
    const std::string main = main_class_of(source_at(program.main, sources));
    return {.compile = java_job(classes_folder, program.files),
            .run = is_hosted ? java_helper({"nimwalk.Host", classes_folder, main})
                             : java_command({"-cp", classes_folder, main})};
}

Recipe recipe_for(const Program& program, const std::vector<Source>& sources, bool is_hosted,
                  std::vector<Source> trial_files, const Path& folder) {
    const Recipe own = recipe_for(program, sources, is_hosted);
    if (program.language == Language::java) {
        return java_trial(own, source_at(program.main, sources), is_hosted, std::move(trial_files),
                          folder);
    }
    std::vector<Source> files = copy_with(program.main, sources, std::move(trial_files), folder);
    const Path driver = files.front().path;
    if (program.language == Language::python) {
        return {
            std::move(files), {}, is_hosted ? own.run : CommandWords{"python3", driver}, {driver}};
    }
    // However the student has laid out the classes, the main's file sees them.
    if (program.main.filename() != driver.filename()) {
        files.front() = Source::of(
            driver,
            fmt::format("#define main program_main\n#include \"{}\"\n#undef main\n#line 1\n{}",
                        program.main.filename().string(), files.front().text));
    }
    Recipe recipe = c_recipe(programs_in(files, driver.stem()).front(), files, is_hosted, folder);
    recipe.files = std::move(files);
    return recipe;
}

}  // namespace nimwalk::marking
