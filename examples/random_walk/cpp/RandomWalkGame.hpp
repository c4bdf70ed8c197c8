#pragma once

#include <iostream>

#include "MyDie.hpp"

/// A player on a path of cells 1 to length, who must land exactly on the last.
class RandomWalkGame {
public:
    explicit RandomWalkGame(int cells) : length(cells) {}

    /// Plays rounds until the player stands on the last cell.
    void play() {
        MyDie die(1, 3);
        int rounds = 0;

        printMap();
        while (playerPos != length) {
            const int distance = die.roll();
            std::cout << "\t[Player moves " << distance << " unit(s)]\n";

            // Every move sets out forward, and turns round at either end of the path:
            // on 10 cells, a 3 from cell 9 visits 10, 9 and 8.
            int direction = 1;
            for (int step = 0; step < distance; ++step) {
                playerPos += direction;
                if (playerPos == length || playerPos == 1) {
                    direction = -direction;
                }
            }

            ++rounds;
            printMap();
        }
        std::cout << "The game ends after " << rounds << " rounds.\n";
    }

private:
    void printMap() const {
        for (int cell = 1; cell <= length; ++cell) {
            std::cout << (cell == playerPos ? 'P' : '.');
        }
        std::cout << '\n';
    }

    int length;
    int playerPos = 1;
};
