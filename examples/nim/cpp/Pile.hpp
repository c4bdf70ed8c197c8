#pragma once

#include <stdexcept>
#include <string>

/// A pile of marbles, which knows how many may be taken from it.
class Pile {
public:
    explicit Pile(int size) : size_(size) {}

    /// Returns the number of marbles in the pile.
    int getSize() const { return size_; }

    /// Returns half of the pile, rounded down.
    int largestMove() const { return size_ / 2; }

    /// Returns whether a move of so many marbles is legal.
    bool allows(int marbles) const { return marbles >= 1 && marbles <= largestMove(); }

    /// Checks every move, so that no kind of player can cheat.
    void take(int marbles) {
        if (!allows(marbles)) {
            throw std::invalid_argument("cannot take " + std::to_string(marbles) + " of " +
                                        std::to_string(size_));
        }
        size_ -= marbles;
    }

private:
    /// 10 to 100 at first, and never fewer than 1.
    int size_;
};
