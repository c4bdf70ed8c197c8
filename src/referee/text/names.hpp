// Finds the words in a passage that may name a player. Which player is left to a later stage.
#pragma once

#include <optional>
#include <vector>

#include "referee/text/recording.hpp"

namespace nimwalk::referee {

/// Each list of names that it returns has the likeliest last.
class NameFinder {
public:
    /// Receives tokens, and where their text begins in the transcript. They and the language must
    /// outlive the finder.
    NameFinder(const std::vector<Token>& tokens, std::size_t offset, const Language& language)
        : tokens_(tokens), offset_(offset), language_(language) {}

    Name name_of(Stretch who) const;

    /// Receives a name, and the end of what is said of it. Returns the name, and before it whoever
    /// is addressed: "Sam, you win", "Sam you win" or "You win, Sam".
    std::vector<Name> with_addressee(Stretch who, std::size_t end) const;

    /// Returns the names near a word in its line, or else one that stands alone in a line below.
    std::vector<Name> around(std::size_t token) const;

    /// Returns those who may own a figure: in a heading, after it in its line, or before it.
    std::vector<Name> owners_of(std::size_t token) const;

private:
    bool is(std::size_t token, std::uint16_t trait) const;

    /// Returns the tokens within reach of one, and those of them that are in its line.
    Stretch near(std::size_t token) const;
    Stretch line_of(std::size_t token) const;
    std::vector<Stretch> runs_in(Stretch words) const;
    std::optional<Stretch> addressee_at(std::size_t comma) const;
    std::vector<Name> names_of(const std::vector<Stretch>& runs) const;

    const std::vector<Token>& tokens_;
    std::size_t offset_;
    const Language& language_;
};

}  // namespace nimwalk::referee
