#pragma once

#include <iostream>
#include <string>
#include <utility>

#include "Pile.hpp"

/// Anyone who plays: a name and a record. Players differ only in how they choose a move.
class Player {
public:
    explicit Player(std::string name) : name_(std::move(name)) {}
    virtual ~Player() = default;

    /// Returns the name.
    const std::string& getName() const { return name_; }

    /// Returns a number of marbles that the pile allows. The pile holds at least 2.
    virtual int chooseMove(const Pile& pile) = 0;

    /// Counts one more play, and one more win if this player won.
    void recordGame(bool won) {
        ++plays_;
        if (won) {
            ++score_;
        }
    }

    /// Prints the name, the plays and the score.
    void printRecord() const {
        std::cout << "Player Name: " << name_ << ", Number of Plays: " << plays_
                  << ", Score: " << score_ << '\n';
    }

private:
    /// Any text but the empty one, and not the other player's name.
    std::string name_;
    /// The games finished in this play set: 0 or more.
    int plays_ = 0;
    /// The games won in this play set: 0 to plays.
    int score_ = 0;
};
