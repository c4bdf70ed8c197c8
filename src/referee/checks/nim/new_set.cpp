// Play can start over with new players.
#include <algorithm>

#include "referee/checks/nim/sequels.hpp"

namespace nimwalk::referee {
namespace {

Result check_new_set(const NimReading& reading) {
    const std::vector<Sequel> sequels = sequels_in(reading, Meaning::new_set);
    if (sequels.empty()) {
        return without_sequels(reading, Meaning::new_set, "a new play set");
    }
    const bool asks_for_names =
        std::any_of(reading.games.begin(), reading.games.end(),
                    [](const NimGame& game) { return game.has_new_players; });
    std::vector<Sighting> sightings;
    for (const Sequel& sequel : sequels) {
        const NimGame& game = *sequel.after;
        if (game.has_new_players || !asks_for_names) {
            return Result::held(fmt::format("In {}.", counted(sequels.size(), "new play set")));
        }
        sightings.push_back({FaultKind::wrong_replay, game.scene, game.start->at,
                             "A new play set began without asking who plays.",
                             "Return to the first menu, and make new players."});
    }
    return Result::broken(std::move(sightings));
}

}  // namespace

NimCheck new_set_check() {
    return {{"new-set", "A new play set has new players", Need::if_required}, check_new_set};
}

}  // namespace nimwalk::referee
