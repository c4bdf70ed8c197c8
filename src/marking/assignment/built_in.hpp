// The assignments that come with nimwalk, and the pack that a teacher hands out for each.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/numbers.hpp"

namespace nimwalk::marking {

struct BuiltIn {
    std::string_view game;
    std::string_view name;
    std::string_view text;                       ///< The assignment file.
    std::string_view task;                       ///< What students are told.
    std::map<std::string, std::string> starter;  ///< By file name.
};

std::vector<std::string> built_in_names(std::string_view game);

/// Returns the assignment of a name in any case, or null.
const BuiltIn* built_in_named(std::string_view game, std::string_view name);

/// What a teacher may change in the walk's pack.
struct PackRules {
    std::optional<std::uint64_t> length;
    std::optional<Range> die;
};

/// Returns the text of the assignment file, for these rules.
std::string assignment_text(const BuiltIn& built_in, const PackRules& rules);

/// Returns the files to hand out, by their paths: the task, the starter and the assignment.
std::map<std::string, std::string> pack_of(const BuiltIn& built_in, const PackRules& rules);

}  // namespace nimwalk::marking
