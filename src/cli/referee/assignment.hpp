// --assignment, and the command that prints the built-in ones.
#pragma once

#include <vector>

#include "cli/referee/subject.hpp"

namespace nimwalk::cli {

Option assignment_option(const Subject& subject);

/// Returns the flags of grade that an assignment may set too.
std::vector<Option> assignable_options(const Subject& subject);

/// Returns what --assignment names, or an assignment that asks for nothing.
marking::Assignment read_assignment(const Subject& subject, const Arguments& arguments);

/// Returns the arguments, with the assignment's rules for the flags that they leave out.
Arguments with_rules_of(const marking::Assignment& assignment, const Subject& subject,
                        const Arguments& arguments);

/// Returns the maker of a trial's referee, whose rules take the place of the arguments' own.
std::function<marking::Grade(const marking::RuleFlags&)> trial_referee(const Subject& subject,
                                                                       const Arguments& arguments);

Command assignment_command(const Subject& subject);

}  // namespace nimwalk::cli
