#pragma once

#include <string>

#include "Console.hpp"
#include "Player.hpp"

/// A player whose moves come from the keyboard.
class HumanPlayer : public Player {
public:
    HumanPlayer(const std::string& name, Console& console) : Player(name), console_(console) {}

    int chooseMove(const Pile& pile) override {
        const std::string question = getName() + ", how many marbles do you take?";
        return console_.askNumber(question, 1, pile.largestMove());
    }

private:
    Console& console_;
};
