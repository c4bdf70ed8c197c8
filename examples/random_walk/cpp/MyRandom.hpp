#pragma once

#include <random>

/// Random numbers that start at 1, as the faces of a die do. This class is given.
class MyRandom {
public:
    /// Returns a number from 1 to max, both included, each equally likely.
    int nextInt(int max) { return std::uniform_int_distribution(1, max)(engine); }

private:
    std::mt19937 engine{std::random_device{}()};
};
