#pragma once

#include <iostream>
#include <utility>

#include "Pile.hpp"
#include "Player.hpp"

/// One game: two players take turns at one pile.
class Game {
public:
    Game(int marbles, Player& starter, Player& other)
        : pile_(marbles), current_(&starter), waiting_(&other) {}

    /// Plays to the end and returns the winner.
    const Player* play() {
        std::cout << "Initial number of piles: " << pile_.getSize() << ".\n";
        std::cout << "Current number of piles: " << pile_.getSize() << ".\n";
        std::cout << "It is " << current_->getName() << "'s turn to play.\n";

        while (pile_.getSize() > 1) {
            pile_.take(current_->chooseMove(pile_));
            std::cout << "There are " << pile_.getSize() << " marbles left.\n";
            std::swap(current_, waiting_);
        }

        // The current player would have to take the last marble.
        return waiting_;
    }

private:
    Pile pile_;
    Player* current_;
    Player* waiting_;
};
