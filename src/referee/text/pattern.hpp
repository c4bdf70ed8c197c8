// One line of a language file: a row of elements that a sentence may fit. docs/languages.md has the
// notation.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "referee/text/meaning.hpp"
#include "referee/text/tokens.hpp"

namespace nimwalk::referee {

/// A word's number in a language's vocabulary; 0 for any word that it lacks.
using WordId = std::uint16_t;

/// What a pattern can see of a token besides the word itself, one trait a bit.
namespace trait {
constexpr std::uint16_t word = 1U << 0U;
constexpr std::uint16_t number = 1U << 1U;  ///< In digits, or spelled out.
constexpr std::uint16_t sign = 1U << 2U;
constexpr std::uint16_t letter = 1U << 3U;  ///< A word or number of one character.
constexpr std::uint16_t glued = 1U << 4U;   ///< A word with no space before it.
constexpr std::uint16_t name = 1U << 5U;    ///< A word that may be part of a name.
constexpr std::uint16_t joint = 1U << 6U;   ///< It may stand between two clauses.
constexpr std::uint16_t any = word | number | sign;
}  // namespace trait

/// A token as patterns see it. Sentences of equal symbols have equal meanings.
struct Symbol {
    WordId word = 0;
    std::uint16_t traits = 0;
};

struct Element {
    enum class Kind : std::uint8_t {
        token,
        slot,  ///< The number, or the key, that the pattern is about.
        who,
        not_next,
        not_previous,
        start,
        end,
        opens,
        closes
    };

    Kind kind = Kind::token;
    std::vector<WordId> words;  ///< Sorted.
    std::uint16_t traits = 0;
    std::uint8_t fewest = 1;
    std::uint8_t most = 1;

    bool admits(Symbol symbol) const;
};

/// Where a pattern fits, counted from the start of the sentence.
struct Fit {
    Stretch words;
    Stretch slot;  ///< Empty if the pattern has none.
    Stretch who;
};

struct Pattern {
    Meaning meaning = Meaning::none;
    bool plain = true;  ///< Whether the words leave no doubt. Loose ones can only acquit.
    std::vector<Element> elements;

    /// Returns the fit that begins at a place, if there is one.
    std::optional<Fit> fit(std::span<const Symbol> sentence, std::size_t first) const;
};

}  // namespace nimwalk::referee
