// When nearly a whole class loses one check, the assignment is likelier at fault than they are.
#pragma once

#include <string>
#include <vector>

#include "marking/marked.hpp"

namespace nimwalk::marking {

struct SuspectCheck {
    std::string name;
    std::size_t tried = 0;
    std::size_t lost = 0;
    bool is_undecided = false;  ///< Whether the teacher has yet to rule on someone who lost it.

    std::string warning() const;
};

std::vector<SuspectCheck> suspect_checks(const std::vector<Marked>& students,
                                         const Assignment& assignment);

}  // namespace nimwalk::marking
