// What an assignment asks of the classes, and the checks of it.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "marking/design/outline.hpp"
#include "referee/report/report.hpp"

namespace nimwalk::marking {

struct ClassDemand {
    std::string name;
    std::optional<std::vector<std::string>> fields;  ///< Its instance variables: these and no more.
    std::vector<std::string> public_methods;
    std::vector<std::string> private_methods;
    bool allows_more_methods = true;
    std::vector<std::string> optional_members;

    /// Returns the names of all the members that must be there.
    std::vector<std::string> member_names() const;

    bool names_members() const {
        return fields || !public_methods.empty() || !private_methods.empty() ||
               !allows_more_methods;
    }
};

struct Design {
    std::set<std::string> checks;  ///< The names of those to make.
    std::vector<ClassDemand> classes;
    std::vector<Source>
        starter;                ///< What was handed out. The members that it declares are allowed.
    std::vector<Source> given;  ///< Files of the starter, which must stay as they are.
};

/// Returns every check of class design, untested.
std::vector<referee::CheckReport> design_checks();

/// Adds the design's checks, and their faults, to a report. There must be a source.
void check_design(const Design& design, const std::vector<Source>& sources,
                  const std::vector<ClassOutline>& classes, referee::Report& report);

}  // namespace nimwalk::marking
