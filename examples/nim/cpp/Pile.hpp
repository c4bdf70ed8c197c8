#pragma once

#include <stdexcept>
#include <string>

/// A pile of marbles, which knows how many may be taken from it.
class Pile {
public:
    explicit Pile(int size) : size_(size) {}

    int getSize() const { return size_; }

    /// Returns half of the pile, rounded down.
    int largestMove() const { return size_ / 2; }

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
    int size_;
};
