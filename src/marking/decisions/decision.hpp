// What a teacher has decided about one student.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "referee/report/report.hpp"

namespace nimwalk::marking {

/// Held, broken, or a number of points on the assignment's own scale.
using Ruling = std::variant<referee::Outcome, double>;

struct Decision {
    std::optional<double> mark;  ///< The whole mark, on the gradebook's scale.
    std::map<std::string, Ruling> checks;
    std::string comment;
    std::optional<double> late_days;
    std::vector<std::string> answers;  ///< As the flags of these names, for this student alone.
    std::vector<std::string> patterns;

    bool operator==(const Decision&) const = default;

    bool plays_like(const Decision& other) const {
        return answers == other.answers && patterns == other.patterns;
    }
};

/// By the course system's id, or else by name.
using Decisions = std::map<std::string, Decision>;

}  // namespace nimwalk::marking
