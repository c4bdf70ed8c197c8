#include "referee/run/census.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "referee/run/proc_files.hpp"

namespace nimwalk::referee {
namespace {

/// Returns the processes started after the given one, oldest first. Numbers are handed out in
/// order and wrap round, so most of a busy machine's processes need no look.
std::vector<pid_t> younger_processes(pid_t elder) {
    std::vector<pid_t> all;
    IdListing listing("/proc");
    while (const auto id = listing.next()) {
        all.push_back(*id);
    }
    const ProcFile load(elder, "../loadavg");
    std::string_view last_word = load.text().substr(load.text().rfind(' ') + 1);
    const auto newest = static_cast<pid_t>(take_proc_number(last_word));

    std::vector<pid_t> younger;
    for (const pid_t id : all) {
        if (id > elder && (newest < elder || id <= newest)) {
            younger.push_back(id);
        }
    }
    for (const pid_t id : all) {
        if (id < elder && newest < elder && (newest == 0 || id <= newest)) {
            younger.push_back(id);
        }
    }
    return younger;
}

}  // namespace

Census::Census(pid_t ancestor) {
    static const auto page_bytes = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
    static const auto ticks_a_second = static_cast<double>(sysconf(_SC_CLK_TCK));
    for (const pid_t id : younger_processes(ancestor)) {
        const auto status = status_of(id);
        if (status && !status->dead &&
            (status->parent == ancestor ||
             std::find(members_.begin(), members_.end(), status->parent) != members_.end())) {
            members_.push_back(id);
            resident_bytes_ += status->resident_pages * page_bytes;
            cpu_seconds_ += static_cast<double>(status->cpu_ticks) / ticks_a_second;
        }
    }
}

bool Census::any_process_runs() const {
    return std::any_of(members_.begin(), members_.end(), [](pid_t id) {
        const auto status = status_of(id);
        return status && status->running;
    });
}

Activity Census::activity(const std::string& terminal) const {
    Activity greatest = members_.empty() ? Activity::unknown : Activity::asleep;
    for (const pid_t process : members_) {
        IdListing threads(fmt::format("/proc/{}/task", process).c_str());
        while (const auto thread = threads.next()) {
            greatest = std::max(greatest, activity_of(process, *thread, terminal));
            if (greatest == Activity::running) {
                return greatest;
            }
        }
    }
    return greatest;
}

}  // namespace nimwalk::referee
