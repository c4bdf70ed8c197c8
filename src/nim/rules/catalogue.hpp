// The list of every --take rule. Parsing, help and the conformance test all read it.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "nim/rules/rule_set.hpp"

namespace nimwalk::nim {

/// Returns the rule that the text names, in any case. Throws a Refusal if there is none.
std::shared_ptr<const RuleSet> parse_rule_set(std::string_view text);

/// Returns the usual spellings of every rule, the classic one first.
std::vector<std::string> take_rule_examples();

}  // namespace nimwalk::nim
