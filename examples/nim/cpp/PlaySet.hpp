#pragma once

#include <iostream>
#include <memory>
#include <utility>

#include "Chance.hpp"
#include "Game.hpp"

/// A run of games between the same two players, whose scores add up.
class PlaySet {
public:
    PlaySet(std::unique_ptr<Player> first, std::unique_ptr<Player> second, Chance& chance)
        : first_(std::move(first)), second_(std::move(second)), chance_(chance) {}

    /// Plays one more game and records its result.
    void playGame() {
        std::cout << "This is a game between " << first_->getName() << " and " << second_->getName()
                  << ".\n";
        const Player* winner = newGame().play();
        std::cout << "*** " << winner->getName() << " is the winner! ***\n";

        first_->recordGame(winner == first_.get());
        second_->recordGame(winner == second_.get());
    }

    /// Prints the record of each player.
    void printScores() const {
        first_->printRecord();
        second_->printRecord();
    }

private:
    /// Returns a game with a newly drawn pile, and a starter chosen by a coin.
    Game newGame() {
        const int marbles = chance_.between(smallestPile, largestPile);
        if (chance_.flipCoin()) {
            return {marbles, *first_, *second_};
        }
        return {marbles, *second_, *first_};
    }

    static constexpr int smallestPile = 10;
    static constexpr int largestPile = 100;

    std::unique_ptr<Player> first_;
    std::unique_ptr<Player> second_;
    Chance& chance_;
};
