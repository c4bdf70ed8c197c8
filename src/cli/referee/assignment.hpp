// --assignment, and the other flags that every command which runs a student's work shares.
#pragma once

#include <vector>

#include "cli/referee/subject.hpp"

namespace nimwalk::cli {

Option assignment_option(const Subject& subject);
Option unconfined_option();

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

/// Returns the best that this system allows. Throws a Refusal if that is not enough.
referee::Confinement confinement_of_at_least(referee::Confinement least);

}  // namespace nimwalk::cli
