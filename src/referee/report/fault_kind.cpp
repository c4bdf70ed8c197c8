#include "referee/report/fault_kind.hpp"

#include <array>

namespace nimwalk::referee {
namespace {

constexpr std::array<std::string_view, 32> kind_names{
    "illegal-computer-move",
    "illegal-move-accepted",
    "legal-move-refused",
    "wrong-count",
    "wrong-winner",
    "start-out-of-range",
    "smart-missed-win",
    "wrong-map",
    "wrong-step",
    "wrong-bounce",
    "roll-out-of-range",
    "unfair-die",
    "wrong-ending",
    "wrong-round-count",
    "crash",
    "hang",
    "crash-on-text",
    "crash-on-eof",
    "wrong-score",
    "wrong-prompt",
    "missing-feature",
    "novice-not-random",
    "wrong-replay",
    "does-not-compile",
    "nothing-to-run",
    "missing-class",
    "missing-member",
    "extra-member",
    "wrong-visibility",
    "given-file-changed",
    "classes-share-a-file",
    "method-not-explained",
};

/// Receives the first and last kinds of one stretch of the enumeration, and adds them all.
void add_kinds(std::vector<FaultKind>& kinds, FaultKind first, FaultKind last) {
    for (auto kind = static_cast<int>(first); kind <= static_cast<int>(last); ++kind) {
        kinds.push_back(static_cast<FaultKind>(kind));
    }
}

}  // namespace

std::string_view name_of(FaultKind kind) {
    return kind_names[static_cast<std::size_t>(kind)];
}

bool is_robustness(FaultKind kind) {
    return kind == FaultKind::crash_on_text || kind == FaultKind::crash_on_eof;
}

bool is_requirement(FaultKind kind) {
    return kind == FaultKind::missing_feature || kind == FaultKind::novice_not_random ||
           kind == FaultKind::wrong_replay;
}

bool is_seen_in_play(FaultKind kind) {
    return kind < FaultKind::does_not_compile;
}

std::vector<FaultKind> nim_fault_kinds() {
    std::vector<FaultKind> kinds;
    add_kinds(kinds, FaultKind::illegal_computer_move, FaultKind::smart_missed_win);
    add_kinds(kinds, FaultKind::crash, FaultKind::method_not_explained);
    return kinds;
}

std::vector<FaultKind> walk_fault_kinds() {
    std::vector<FaultKind> kinds;
    add_kinds(kinds, FaultKind::wrong_map, FaultKind::crash_on_eof);
    add_kinds(kinds, FaultKind::does_not_compile, FaultKind::method_not_explained);
    return kinds;
}

}  // namespace nimwalk::referee
