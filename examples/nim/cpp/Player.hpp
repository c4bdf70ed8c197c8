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

    const std::string& getName() const { return name_; }

    /// Returns a number of marbles that the pile allows. The pile holds at least 2.
    virtual int chooseMove(const Pile& pile) = 0;

    void recordGame(bool won) {
        ++plays_;
        if (won) {
            ++score_;
        }
    }

    void printRecord() const {
        std::cout << "Player Name: " << name_ << ", Number of Plays: " << plays_
                  << ", Score: " << score_ << '\n';
    }

private:
    std::string name_;
    int plays_ = 0;
    int score_ = 0;
};
