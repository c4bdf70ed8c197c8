// Plays one printed walk again by the rules, turn by turn. A program may show a token anywhere on
// its way, so a place counts against it only when no roll can account for it.
#pragma once

#include "referee/infer/role_search.hpp"
#include "referee/infer/walk/game.hpp"
#include "referee/infer/walk/turns.hpp"

namespace nimwalk::referee {

class Walker {
public:
    /// Receives the rules, and the fitness to add to. Both must outlive the walker.
    Walker(const walk::Rules& rules, Fitness& fitness);

    bool is_over() const { return game_.is_over; }
    bool is_spoilt() const { return game_.departure.has_value(); }
    bool has_rolled() const { return has_rolled_; }
    bool shows_start(const Utterance& place) const;

    /// Returns what a turn's roll does to the token that its places fit best.
    walk::Step step_in(const Turn& turn) const { return step_of(seat_for(turn), turn.value); }

    /// Returns whether the rules account for every place in a turn.
    bool explains(const Turn& turn) const { return strays_in(turn, seat_for(turn)) == 0; }

    /// Returns whether a token is at the place before, during or after a step.
    bool passes(const Utterance& place, const walk::Step& step) const;

    /// Receives what is shown before the first roll, and the turn that follows, if any.
    void open(const Turn& opening, const Turn* next);

    void play(Turn turn, bool is_last);

    /// Receives where the program ended the game, if it plainly did.
    WalkGame game(std::optional<std::size_t> ended_at) &&;

private:
    /// A player's piece.
    struct Piece {
        walk::Cell cell = 0;
        std::uint64_t due = 1;           ///< The round of its next roll.
        bool is_sure = true;             ///< Whether it has been shown where it is.
        std::optional<Departure> doubt;  ///< A last step that ended elsewhere, as it was shown.
        unsigned memory = 0;             ///< For the house rules.
    };

    walk::Step step_of(std::size_t seat, std::int64_t roll) const;
    std::pair<std::size_t, int> misfit_of(const Turn& turn, std::size_t seat) const;
    std::size_t seat_for(const Turn& turn) const;
    bool may_be_anothers(const Turn& turn, std::size_t mover) const;
    bool is_taken(walk::Cell cell) const;
    bool is_turn_of(std::size_t seat, const Turn& turn) const;
    bool are_all_sure() const;
    bool is_plain_walk() const;
    bool opens_before_the_map(const Turn& opening, const Turn& next) const;
    std::size_t strays_in(const Turn& turn, std::size_t seat) const;
    std::optional<Departure> doubt_borne_out(const Piece& piece, walk::Roll roll,
                                             walk::Cell cell) const;
    bool confirm_others(const Utterance& place, const Piece& mover);
    void compare(const Turn& turn, Piece& piece, const walk::Step& step);
    void tally(const walk::Step& step, const Utterance* stray, bool is_shown);
    void count_maps(const Turn& turn, const walk::Step& step, bool is_last);
    void judge_roll(const Turn& turn, const walk::Step& step);
    void note_flaw(const Departure& flaw);
    void depart(Departure departure);

    const walk::Rules& rules_;
    Fitness& fitness_;
    std::vector<Piece> pieces_;
    std::vector<std::string_view> players_;  ///< Who was called on when each last moved.
    WalkGame game_;
    bool has_rolled_ = false;
    bool opened_wrongly_ = false;
    bool distrusts_maps_ = false;
    Piece last_mover_;  ///< As it was before the last roll.
};

}  // namespace nimwalk::referee
