#include "referee/run/system_paths.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>

#include "base/text.hpp"
#include "referee/run/launch.hpp"

namespace nimwalk::referee {
namespace {

namespace fs = std::filesystem;

constexpr std::array system_folders{"/usr", "/bin", "/lib", "/lib64", "/nix/store"};
constexpr std::array settings_in_etc{"alternatives", "ld.so",     "java",
                                     "python",       "localtime", "crypto-policies"};
constexpr std::array parts_of_an_installation{"bin",  "lib",     "include",
                                              "conf", "x86_64-", "aarch64-"};

bool lies_in(const fs::path& path, const std::string& folder) {
    return path.string().starts_with(folder + '/');
}

bool is_in_system(const fs::path& path) {
    return std::any_of(system_folders.begin(), system_folders.end(),
                       [&path](const char* folder) { return lies_in(path, folder); });
}

template <typename Starts>
void add_entries(const fs::path& folder, const Starts& starts, std::set<std::string>& paths) {
    std::error_code ignored;
    for (const fs::path& entry : fs::directory_iterator(folder, ignored)) {
        const std::string name = entry.filename();
        if (std::any_of(starts.begin(), starts.end(),
                        [&name](const char* start) { return name.starts_with(start); })) {
            paths.insert(entry);
        }
    }
}

/// A teacher may keep marks under /opt too, so only the folders beside a tool's own are opened.
void add_installation(const fs::path& tool, std::set<std::string>& paths) {
    std::error_code ignored;
    for (const fs::path& path : {tool, canonical(tool, ignored)}) {
        if (lies_in(path, "/opt") && path.parent_path().filename() == "bin") {
            add_entries(path.parent_path().parent_path(), parts_of_an_installation, paths);
        }
    }
}

std::set<std::string> paths_of_system_and_compilers() {
    std::set<std::string> paths(system_folders.begin(), system_folders.end());
    add_entries("/etc", settings_in_etc, paths);
    for (const char* tool : {"javac", "java", "python3", "gcc", "g++"}) {
        add_installation(find_tool(tool).value_or(""), paths);
    }
    return paths;
}

}  // namespace

std::vector<std::string> paths_needed_by(const std::vector<std::string>& command,
                                         const std::string& folder) {
    static const std::set<std::string> always = paths_of_system_and_compilers();
    std::set<std::string> paths = always;
    std::error_code ignored;
    add_installation(command.front(), paths);
    for (const fs::path word : command) {
        if (word.is_absolute() && is_regular_file(word, ignored) && !lies_in(word, folder)) {
            paths.insert(word);
        }
    }
    // The set is sorted, so a folder comes before all that is in it.
    std::vector<std::string> outermost;
    for (const std::string& path : paths) {
        if (fs::exists(path, ignored) &&
            std::none_of(outermost.begin(), outermost.end(),
                         [&path](const std::string& outer) { return lies_in(path, outer); })) {
            outermost.push_back(path);
        }
    }
    return outermost;
}

std::optional<std::string> find_tool(const std::string& name) {
    const auto is_installed = [](const fs::path& tool) {
        return is_in_system(tool) || lies_in(tool, "/opt");
    };
    const char* folders = std::getenv("PATH");
    for (const fs::path folder : split(folders != nullptr ? folders : "/usr/bin", ':')) {
        const fs::path tool = folder / name;
        if (std::error_code ignored;
            access(tool.c_str(), X_OK) == 0 && is_installed(canonical(tool, ignored))) {
            return is_installed(tool) ? tool : canonical(tool);
        }
    }
    return std::nullopt;
}

}  // namespace nimwalk::referee
