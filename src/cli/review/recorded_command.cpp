#include "cli/review/recorded_command.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "marking/handback/out_folder.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::cli {
namespace {

/// The file is pairs of a name and a value, each ended by a NUL, which no word can hold.
std::string pair_text(std::string_view name, std::string_view value) {
    return fmt::format("{1}{0}{2}{0}", '\0', name, value);
}

bool is_recorded(std::string_view flag) {
    return flag.starts_with("--") && flag != "--out" && flag != "--unconfined";
}

}  // namespace

marking::Path RecordedCommand::file_in(const marking::Path& out) {
    return out / marking::record_folder / "command";
}

void RecordedCommand::store_in(const marking::Path& out) const {
    std::string text = pair_text("game", game) + pair_text("folder", folder.string());
    for (const Arguments::Flag& flag : arguments.flags()) {
        text += is_recorded(flag.name) ? pair_text(flag.name, flag.value) : "";
    }
    for (const std::string& word : arguments.operands()) {
        text += pair_text("word", word);
    }
    marking::store(file_in(out), text);
}

RecordedCommand RecordedCommand::read_from(const marking::Path& out,
                                           std::vector<Arguments::Flag> flags) {
    std::error_code ignored;
    const std::string text =
        is_regular_file(file_in(out), ignored) ? read_start(file_in(out), 1U << 20U) : "";
    const std::vector<std::string_view> parts = split(text, '\0');
    std::map<std::string_view, std::vector<std::string>> others;
    flags.push_back({"--out", out});
    for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
        if (is_recorded(parts[i])) {
            flags.push_back({std::string(parts[i]), std::string(parts[i + 1])});
        } else {
            others[parts[i]].emplace_back(parts[i + 1]);
        }
    }
    const Arguments arguments(flags, others["word"]);
    if (others["game"].empty() || others["folder"].empty() || !arguments.has("--each")) {
        throw Refusal(fmt::format(
            "No class has been graded into {}. Run 'nimwalk GAME grade --each DOWNLOAD' with it as "
            "--out first.",
            quote(out.string())));
    }
    return {others["game"].front(), arguments, others["folder"].front()};
}

}  // namespace nimwalk::cli
