// Finds the roles under which a game's arithmetic comes out, and the other ways of reading the same
// output that are too good to rule out.
#pragma once

#include <functional>
#include <optional>
#include <set>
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

    Fitness& operator+=(const Fitness& other);
};

/// What the search needs to know of a game.
struct RoleModel {
    std::vector<Meaning> printed;  ///< The roles that arithmetic can tell for a printed number.
    std::vector<Meaning> typed;    ///< And for one that the referee typed.
    std::vector<Meaning> fixed;    ///< Those that only words can tell.
    std::function<Fitness(const Recording&, const Assumptions&)> fitness;
};

class RoleSearch {
public:
    /// Both must outlive the search, which starts from what the words say.
    RoleSearch(const Recordings& recordings, const RoleModel& model);

    const Roles& best() const { return best_.roles; }

    /// Returns the assumptions of each reading that survives, the best first; or nothing if there
    /// are too many.
    std::optional<std::vector<Assumptions>> survivors();

private:
    struct Trial {
        Meaning role;
        Fitness fitness;
        std::int64_t merit;
        std::int64_t uses;
    };

    /// What a partner's words say for its present role counts too.
    Trial try_role(std::size_t wording, Meaning role, std::optional<std::size_t> partner = {});
    std::vector<Meaning> other_roles_of(std::size_t wording) const;
    void climb();
    void keep_if_borne_out(std::size_t wording);
    bool improve(std::size_t wording);
    bool improve_pair(std::size_t first, std::size_t second);
    void add_readings_without_choices(std::vector<Assumptions>& readings) const;

    const Recordings& recordings_;
    const RoleModel& model_;
    Assumptions best_;
    std::vector<std::size_t> open_;  ///< The wordings whose roles are tried, the commonest first.
    std::set<std::size_t> in_play_;  ///< Those that cannot be ignored.
};

}  // namespace nimwalk::referee
