// Everything that "nim play" says, other than its questions. Teachers compare programs against
// these lines, so their wording is fixed; drawings and asides are added only on a terminal.
#pragma once

#include "cli/io/console.hpp"
#include "cli/nim/play_options.hpp"
#include "nim/play/play_set.hpp"
#include "nim/solving/solver.hpp"

namespace nimwalk::cli {

class Narrator {
public:
    explicit Narrator(Console& console) : console_(console) {}

    void welcome(const nim::Rules& rules);
    void opening(const nim::PlaySet& play_set);
    void turn(const nim::Player& player, const nim::Game& game);
    void move(const nim::Player& player, const nim::Position& before, nim::Move move);
    void take_back(const nim::Game& game);
    void result(const nim::PlaySet& play_set);
    void scores(const nim::PlaySet& play_set);
    void review(const nim::PlaySet& play_set, nim::Solver& solver);
    void offer_review();
    void restate(const nim::Rules& rules, const nim::Deal& deal);
    void help(const PlayOptions& options, const nim::Rules& rules);
    void farewell(const PlayOptions& options);

    /// Says something helpful, but only on a terminal.
    void aside(std::string_view words);

private:
    bool on_terminal() const { return console_.traits().output_is_terminal; }
    std::string how_to_repeat(const PlayOptions& options) const;
    void marbles_left(const nim::Position& position);

    Console& console_;
};

}  // namespace nimwalk::cli
