// Zeckendorf's theorem: a number is the sum of Fibonacci numbers (1, 2, 3, 5, 8...), no two of them
// neighbours, in exactly one way. Two games turn on that sum, and it needs only whole numbers.
#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "nim/rules/pile.hpp"

namespace nimwalk::nim {

/// 1, 1, 2, 3, 5 and so on, to more than twice max_pile. A sum never uses the first.
inline constexpr auto fibonacci_numbers = [] {
    std::array<Count, 90> numbers{1, 1};
    for (std::size_t index = 2; index < numbers.size(); ++index) {
        numbers[index] = numbers[index - 1] + numbers[index - 2];
    }
    return numbers;
}();

/// Receives at most max_pile. Returns where its parts stand in fibonacci_numbers, largest first.
inline std::vector<std::size_t> zeckendorf_places(Count number) {
    std::vector<std::size_t> places;
    for (; number > 0; number -= fibonacci_numbers[places.back()]) {
        places.push_back(
            std::upper_bound(fibonacci_numbers.begin(), fibonacci_numbers.end(), number) -
            fibonacci_numbers.begin() - 1);
    }
    return places;
}

}  // namespace nimwalk::nim
