// Tells which player a name means, from the names that the game itself has used.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {

class Seats {
public:
    /// Receives a game, and the names that the referee typed for its players.
    Seats(const NimGame& game, const std::vector<const Name*>& typed);

    std::optional<std::size_t> seat_of(const Name& name) const;

    /// Returns whether the person has a name of their own, so that any other may be the computer's.
    bool person_is_named() const;

private:
    std::optional<std::size_t> seat_by_known_name(const std::string& words) const;

    bool two_people_;
    std::array<std::set<std::string>, 2> names_;
};

}  // namespace nimwalk::referee
