#pragma once

#include <random>

/// The one source of luck.
class Chance {
public:
    /// Returns a number from low to high, both included, each equally likely.
    int between(int low, int high) { return std::uniform_int_distribution(low, high)(engine_); }

    /// Returns true or false, each equally likely.
    bool flipCoin() { return between(0, 1) == 1; }

private:
    std::mt19937 engine_{std::random_device{}()};
};
