// Shows a walk as it is played. Piped, it prints the fixed lines that teachers compare with; for
// someone watching it also colours the map, marks the jumps, and folds a long path to fit.
#pragma once

#include <string>

#include "cli/io/console.hpp"
#include "walk/play/game.hpp"

namespace nimwalk::cli {

/// Returns a seat's name, "A" to "Z". Seats count from 0.
std::string seat_name(unsigned seat);

class WalkView {
public:
    /// Receives the game, which must outlive the view, and whether a person is watching.
    WalkView(Console& console, const walk::Game& game, bool watched)
        : console_(console), game_(game), watched_(watched) {}

    /// Tells a watcher the rules and the marks, if there are jumps, house rules or rivals.
    void show_opening();

    void show_map();

    /// Receives the seat that moved, and its step.
    void show_step(unsigned seat, const walk::Step& step);

    /// Prints the number of rounds, and the winner if there were rivals.
    void show_ending();

private:
    std::string player(unsigned seat) const;
    std::string token(unsigned seat) const;
    std::string cells(walk::Cell first, walk::Cell last) const;
    void show_folded_map();

    Console& console_;
    const walk::Game& game_;
    bool watched_;
};

}  // namespace nimwalk::cli
