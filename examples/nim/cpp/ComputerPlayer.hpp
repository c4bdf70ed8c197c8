#pragma once

#include <iostream>

#include "Player.hpp"

/// A player that works its move out and then announces it, since nobody saw it typed.
class ComputerPlayer : public Player {
public:
    using Player::Player;

    int chooseMove(const Pile& pile) final {
        const int marbles = think(pile);
        std::cout << getName() << " takes " << marbles << " marbles.\n";
        return marbles;
    }

private:
    /// Returns a number of marbles that the pile allows.
    virtual int think(const Pile& pile) = 0;
};
