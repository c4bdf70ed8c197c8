// The kinds of fault that the referee can find. Their names are part of the interface.
#pragma once

#include <string_view>
#include <vector>

namespace nimwalk::referee {

enum class FaultKind {
    illegal_computer_move,
    illegal_move_accepted,
    legal_move_refused,
    wrong_count,
    wrong_winner,
    start_out_of_range,
    smart_missed_win,
    wrong_map,
    wrong_step,
    wrong_bounce,
    roll_out_of_range,
    unfair_die,
    wrong_ending,
    wrong_round_count,
    wrong_wording,
    crash,
    hang,
    crash_on_text,
    crash_on_eof,
    wrong_score,
    wrong_prompt,
    missing_feature,
    novice_not_random,
    wrong_replay,
    does_not_compile,
    nothing_to_run,
    missing_class,
    missing_member,
    extra_member,
    wrong_visibility,
    given_file_changed,
    classes_share_a_file,
    method_not_explained,
    property_not_explained,
};

/// Returns the name in reports: "wrong-winner".
std::string_view name_of(FaultKind kind);

/// Returns whether the kind fails a program only under --strict.
bool is_robustness(FaultKind kind);

/// Returns whether the kind counts only where --require names the check that finds it.
bool is_requirement(FaultKind kind);

/// Returns whether the kind shows in games, rather than in the files that were handed in.
bool is_seen_in_play(FaultKind kind);

/// Return the kinds that are looked for in each game, in the order of reports.
std::vector<FaultKind> nim_fault_kinds();
std::vector<FaultKind> walk_fault_kinds();

}  // namespace nimwalk::referee
