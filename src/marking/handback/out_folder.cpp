#include "marking/handback/out_folder.hpp"

#include <fmt/format.h>

#include <set>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

Ledger::Fact was_written(const Path& name, const std::string& bytes) {
    return {"file", name, fingerprint(bytes)};
}

}  // namespace

std::string OutFolder::read(const Path& name) const {
    return stored(path_ / name);
}

bool OutFolder::is_ours(const Path& name, const std::string& bytes) const {
    return bytes.empty() || ledger_.has(was_written(name, bytes));
}

std::optional<std::string> OutFolder::edited(const Path& name) const {
    std::string bytes = read(name);
    return is_ours(name, bytes) ? std::nullopt : std::optional(std::move(bytes));
}

std::vector<std::string> OutFolder::write_all(const Files& files) {
    std::vector<std::string> warnings;
    Files placed;
    for (const auto& [name, bytes] : files) {
        Path place = name;
        for (auto edit = edited(place); edit && *edit != bytes; edit = edited(place)) {
            place.replace_extension("new" + name.extension().string());
        }
        if (place != name) {
            warnings.push_back(fmt::format("{} was edited by hand, so it stays. The new one is {}.",
                                           quote(name.string()), quote(place.string())));
        }
        ledger_.add(was_written(place, bytes));
        placed[place] = bytes;
    }
    // The ledger comes first, so that a run which is killed leaves nothing that looks edited.
    ledger_.save();
    for (const auto& [name, bytes] : placed) {
        if (read(name) != bytes) {
            store(path_ / name, bytes);
        }
    }
    remove_others_beside(placed);
    return warnings;
}

void OutFolder::remove_others_beside(const Files& files) const {
    std::set<Path> folders;
    for (const auto& [name, bytes] : files) {
        folders.insert(name.parent_path());
    }
    folders.erase("");
    for (const Path& folder : folders) {
        for (const Path& file : std::filesystem::directory_iterator(path_ / folder)) {
            const Path name = folder / file.filename();
            if (!files.contains(name) && ledger_.has(was_written(name, read(name)))) {
                remove(file);
            }
        }
    }
}

std::optional<Path> OutFolder::replace(const Path& name, const std::string& bytes) {
    const std::optional<std::string> edit = edited(name);
    std::optional<Path> copy;
    if (edit && *edit != bytes) {
        copy = keep_copy(path_ / name);
    }
    ledger_.add(was_written(name, bytes));
    ledger_.save();
    store(path_ / name, bytes);
    return copy;
}

}  // namespace nimwalk::marking
