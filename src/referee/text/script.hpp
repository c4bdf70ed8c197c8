// All that decides one run of a program whose chance we own, and the code that names such a run.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nimwalk::referee {

constexpr std::size_t max_draws_a_run = 2'000;  ///< That are reported.
constexpr std::size_t max_steered_draws = 100;

/// One call for a random number. Java's nextInt(91) has 91 outcomes, a fraction has 2^20, and C's
/// rand() has 2^31. C++'s engines make no call that can be seen.
struct Draw {
    std::size_t at = 0;  ///< How much had been printed before it.
    std::uint64_t outcomes = 0;
    std::uint64_t value = 0;  ///< From 0, for the least outcome.
};

/// What a run's clock and random numbers follow from.
struct Luck {
    static constexpr std::uint64_t least = 0;
    static constexpr std::uint64_t greatest = UINT32_MAX;

    std::uint32_t seed = 0;
    /// Values for some draws, by their places in the run. One that is too high gives the greatest
    /// outcome. The other draws come out as they would have.
    std::map<std::size_t, std::uint64_t> steered;
};

struct Script {
    Luck luck;
    std::vector<std::optional<std::string>> lines;  ///< As typed. Nothing is the end of input.
    std::uint32_t digest = 0;                       ///< Of what the program did.
};

/// A run, and which of a submission's programs made it.
struct Replay {
    Script script;
    std::string main;   ///< The stem of the file that it started from, if there was a choice.
    std::string trial;  ///< The assignment's trial, if it was one.
    bool has_supplied_files = false;  ///< Whether the assignment filled a gap in the submission.

    bool needs_assignment() const { return has_supplied_files || !trial.empty(); }

    /// Returns one word of small letters and digits.
    std::string code() const;

    /// Throws a Refusal if the code is mistyped or cut short.
    static Replay of(std::string_view code);
};

/// Returns a digest that goes on from another. It is the same on every machine.
std::uint32_t digest_after(std::uint32_t digest, std::string_view bytes);

}  // namespace nimwalk::referee
