// Plays one printed walk again by the rules, and notes the first point at which the two part.
#pragma once

#include <optional>
#include <span>

#include "referee/verdict/findings.hpp"
#include "referee/walk/walk_reader.hpp"
#include "walk/play/game.hpp"

namespace nimwalk::referee {

class Replay {
public:
    /// Receives the events of a transcript from the start of a game, and follows that game.
    Replay(const walk::Rules& rules, std::span<const WalkEvent> events);

    /// Returns how many of the events were this game's: 1 or more, if there were any.
    std::size_t events_used() const { return used_; }

    const walk::Game& game() const { return game_; }

    /// Returns whether there was any map or roll.
    bool began() const { return places_ > 0 || !game_.rolls().empty() || fault_.has_value(); }

    bool showed_place() const { return places_ > 0; }
    bool overshot() const { return overshot_; }

    /// Returns whether the program may print how far the token got, and not what was rolled.
    bool may_show_net_moves() const { return net_moves_; }

    /// Receives the transcript, and the part of it that is this game.
    /// Judges the ending and the count, unless there has been a fault or a doubt already.
    void judge_ending(const Transcript& run, Span span);

    const std::optional<Sighting>& fault() const { return fault_; }
    const std::optional<Doubt>& doubt() const { return doubt_; }

private:
    bool starts_next_game(std::size_t index) const;
    static bool shows(const WalkEvent& place, const std::vector<walk::Cell>& positions);
    const WalkEvent* next_roll_or_place(std::size_t index) const;
    bool shows_start(const WalkEvent& place) const;
    bool is_legend(std::size_t index) const;
    bool may_bounce() const;
    bool stands_in_for_map(std::size_t index) const;
    void see_place(std::size_t index);
    void see_first_place(std::size_t index);
    void see_roll(const WalkEvent& roll);
    void judge_count();

    walk::Game game_;
    std::span<const WalkEvent> events_;
    std::size_t used_ = 0;
    std::size_t last_roll_ = 0;       ///< The index of the event after the last roll read.
    std::optional<walk::Step> step_;  ///< The last one.
    std::size_t places_ = 0;
    bool placed_ = true;    ///< Whether a place has been shown since the last roll.
    bool counted_ = false;  ///< Whether a count has.
    bool overshot_ = false;
    bool net_moves_ = false;
    std::optional<Sighting> fault_;
    std::optional<Doubt> doubt_;
};

}  // namespace nimwalk::referee
