// What a link says about a play set of Nim, apart from its moves. The fields are the flags of
// `nimwalk nim` and the answers to its opening questions.
#pragma once

#include <cstdint>
#include <string>

#include "nim/settings/settings.hpp"
#include "wasm/link.hpp"

namespace nimwalk::page {

/// Every marble is drawn, so a game may start with only this many piles, and marbles in all.
constexpr std::size_t max_drawn_piles = 20;
constexpr nim::Count max_drawn_marbles = 500;

struct NimSettings {
    /// Reads the link. Throws a Refusal for a field that is wrong or past a limit.
    explicit NimSettings(const Link& link);

    /// Returns the settings as the fields of a link.
    Link::Fields fields() const;

    bool has_computer() const { return computer != "none"; }

    std::string computer;  ///< The name of a skill, "coin" or "none".
    nim::Choices choices;
    std::string take;    ///< As it was typed, so that "kayles" does not come back as "0.77".
    std::string pile;    ///< As it was typed.
    std::string name;    ///< The person's, or the first person's.
    std::string second;  ///< The second person's; empty against a computer.
    std::uint64_t seed;
};

}  // namespace nimwalk::page
