#include "referee/report/fault_kind.hpp"

#include <algorithm>
#include <array>

namespace nimwalk::referee {
namespace {

/// Where a kind of fault shows.
enum class Source { nim, walk, either_game, files };

struct NamedKind {
    FaultKind kind;
    std::string_view name;
    Source source;
};

constexpr std::array named_kinds{
    NamedKind{FaultKind::illegal_computer_move, "illegal-computer-move", Source::nim},
    NamedKind{FaultKind::illegal_move_accepted, "illegal-move-accepted", Source::nim},
    NamedKind{FaultKind::legal_move_refused, "legal-move-refused", Source::nim},
    NamedKind{FaultKind::wrong_count, "wrong-count", Source::nim},
    NamedKind{FaultKind::wrong_winner, "wrong-winner", Source::either_game},
    NamedKind{FaultKind::start_out_of_range, "start-out-of-range", Source::nim},
    NamedKind{FaultKind::smart_missed_win, "smart-missed-win", Source::nim},
    NamedKind{FaultKind::wrong_map, "wrong-map", Source::walk},
    NamedKind{FaultKind::wrong_step, "wrong-step", Source::walk},
    NamedKind{FaultKind::wrong_bounce, "wrong-bounce", Source::walk},
    NamedKind{FaultKind::roll_out_of_range, "roll-out-of-range", Source::walk},
    NamedKind{FaultKind::unfair_die, "unfair-die", Source::walk},
    NamedKind{FaultKind::wrong_ending, "wrong-ending", Source::walk},
    NamedKind{FaultKind::wrong_round_count, "wrong-round-count", Source::walk},
    NamedKind{FaultKind::wrong_wording, "wrong-wording", Source::walk},
    NamedKind{FaultKind::crash, "crash", Source::either_game},
    NamedKind{FaultKind::hang, "hang", Source::either_game},
    NamedKind{FaultKind::crash_on_text, "crash-on-text", Source::either_game},
    NamedKind{FaultKind::crash_on_eof, "crash-on-eof", Source::either_game},
    NamedKind{FaultKind::wrong_score, "wrong-score", Source::nim},
    NamedKind{FaultKind::wrong_prompt, "wrong-prompt", Source::nim},
    NamedKind{FaultKind::missing_feature, "missing-feature", Source::nim},
    NamedKind{FaultKind::novice_not_random, "novice-not-random", Source::nim},
    NamedKind{FaultKind::wrong_replay, "wrong-replay", Source::nim},
    NamedKind{FaultKind::does_not_compile, "does-not-compile", Source::files},
    NamedKind{FaultKind::nothing_to_run, "nothing-to-run", Source::files},
    NamedKind{FaultKind::missing_class, "missing-class", Source::files},
    NamedKind{FaultKind::missing_member, "missing-member", Source::files},
    NamedKind{FaultKind::extra_member, "extra-member", Source::files},
    NamedKind{FaultKind::wrong_visibility, "wrong-visibility", Source::files},
    NamedKind{FaultKind::given_file_changed, "given-file-changed", Source::files},
    NamedKind{FaultKind::classes_share_a_file, "classes-share-a-file", Source::files},
    NamedKind{FaultKind::method_not_explained, "method-not-explained", Source::files},
    NamedKind{FaultKind::property_not_explained, "property-not-explained", Source::files},
};

const NamedKind& entry_of(FaultKind kind) {
    return *std::find_if(named_kinds.begin(), named_kinds.end(),
                         [kind](const NamedKind& entry) { return entry.kind == kind; });
}

std::vector<FaultKind> kinds_apart_from(Source other_game) {
    std::vector<FaultKind> kinds;
    for (const NamedKind& entry : named_kinds) {
        if (entry.source != other_game) {
            kinds.push_back(entry.kind);
        }
    }
    return kinds;
}

}  // namespace

std::string_view name_of(FaultKind kind) {
    return entry_of(kind).name;
}

bool is_robustness(FaultKind kind) {
    return kind == FaultKind::crash_on_text || kind == FaultKind::crash_on_eof;
}

bool is_requirement(FaultKind kind) {
    return kind == FaultKind::missing_feature || kind == FaultKind::novice_not_random ||
           kind == FaultKind::wrong_replay;
}

bool is_seen_in_play(FaultKind kind) {
    return entry_of(kind).source != Source::files;
}

std::vector<FaultKind> nim_fault_kinds() {
    return kinds_apart_from(Source::walk);
}

std::vector<FaultKind> walk_fault_kinds() {
    return kinds_apart_from(Source::nim);
}

}  // namespace nimwalk::referee
