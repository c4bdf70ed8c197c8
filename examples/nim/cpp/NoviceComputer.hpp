#pragma once

#include "Chance.hpp"
#include "ComputerPlayer.hpp"

/// A computer for which every legal move is equally likely.
class NoviceComputer : public ComputerPlayer {
public:
    explicit NoviceComputer(Chance& chance) : ComputerPlayer("Novice Computer"), chance_(chance) {}

private:
    int think(const Pile& pile) override { return chance_.between(1, pile.largestMove()); }

    Chance& chance_;
};
