// The plain words for each fault of a walk program: what happened, and its usual cause. Each
// function receives the game as the rules would have it, up to that point.
#pragma once

#include "referee/verdict/findings.hpp"
#include "referee/walk/walk_reader.hpp"
#include "walk/play/game.hpp"

namespace nimwalk::referee {

Sighting complain_of_map(const WalkEvent& map, const walk::Game& game);

/// Returns a wrong step, or a wrong bounce if the roll overshot.
Sighting complain_of_step(const WalkEvent& place, const walk::Step& step, const walk::Game& game);

Sighting complain_of_roll(const WalkEvent& roll, const walk::Die& die);
Sighting complain_of_early_end(const walk::Step& last, const walk::Game& game, std::size_t at);
Sighting complain_of_late_end(const walk::Game& game, std::size_t at);
Sighting complain_of_count(const WalkEvent& count, const walk::Game& game);

}  // namespace nimwalk::referee
