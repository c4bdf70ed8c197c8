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
    /// Receives a game, which must outlive this, the names that the referee typed for its players,
    /// and whether to go by plain words alone.
    Seats(const FollowedGame& game, const std::vector<const Name*>& typed, bool sceptical);

    std::optional<std::size_t> seat_of(const Name& name) const;

    /// Returns whether a name is the computer's, and nothing more.
    bool is_computer(const Name& name) const {
        return name.party == Party::machine || names_[1].contains(name.words);
    }

    /// Returns whether the person has a name of their own, so that any other may be the computer's.
    bool person_is_named() const;

private:
    std::optional<std::size_t> seat_by_known_name(const std::string& words) const;
    std::optional<std::size_t> seat_by_mention(const Name& name) const;

    const FollowedGame& game_;
    std::array<std::set<std::string>, 2> names_;
    std::array<std::string, 2> questions_;  ///< The words before one move of each of two people.
};

}  // namespace nimwalk::referee
