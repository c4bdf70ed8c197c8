// Finds the roles under which a game's arithmetic comes out, and the other ways of reading the same
// output that are too good to rule out.
#pragma once

#include <functional>
#include <vector>

#include "referee/infer/assumptions.hpp"

namespace nimwalk::referee {

/// More readings than this that differ over the faults leave nothing to convict on.
constexpr std::size_t max_rival_readings = 12;

/// How well a run comes out under some roles.
struct Fitness {
    std::int64_t exact = 0;     ///< Sums that came out.
    std::int64_t possible = 0;  ///< Steps that the rules allow, though nothing confirms them.
    std::int64_t misfits = 0;

    void operator+=(const Fitness& more) {
        *this = {exact + more.exact, possible + more.possible, misfits + more.misfits};
    }
};

/// What the search needs to know of a game.
struct RoleModel {
    std::vector<Meaning> printed;  ///< The roles that arithmetic can tell for a printed number.
    std::vector<Meaning> typed;    ///< And for one that the referee typed.
    std::vector<Meaning> fixed;    ///< Those that only words can tell.
    std::function<Fitness(const Recording&, const Assumptions&)> fitness;
};

/// Starts from what the words say.
Roles best_roles(const Recordings& recordings, const RoleModel& model);

/// Returns the assumptions of each reading that survives, the best first.
std::vector<Assumptions> surviving_readings(const Recordings& recordings, const RoleModel& model);

}  // namespace nimwalk::referee
