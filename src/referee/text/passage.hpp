// A piece of a program's output, with the meanings that its words carry.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "referee/text/phrasebook.hpp"

namespace nimwalk::referee {

/// Words that carry a meaning. Its stretches count tokens of the passage.
struct Cue {
    Meaning meaning = Meaning::none;
    bool plain = true;
    Fit fit;
    bool taught = false;  ///< Whether it comes from the teacher's --pattern.
    bool asked = false;   ///< Whether it is a question that no marked answer stands for.
    bool typed = false;   ///< Whether it is a number that the player typed.
};

struct Sentence {
    Stretch words;
    std::vector<Cue> cues;

    /// Returns the first cue of a family, or null.
    const Cue* cue_of(Family family) const;

    /// Returns the meaning of that cue, or none.
    Meaning meaning_in(Family family) const;

    /// Returns whether it may ask something. A line of scores does not, though it says "Name:".
    bool may_ask() const;

    /// Returns the cue of a family whose slot is this token, or null.
    const Cue* cue_at(Family family, std::size_t token) const;
};

struct Passage {
    std::vector<Token> tokens;
    std::vector<Sentence> sentences;
};

/// Finds the cues in text. A program repeats itself, so each shape of sentence is matched once.
class CueFinder {
public:
    /// Receives a phrasebook that outlives the finder, and what a number can be in this game.
    CueFinder(const Phrasebook& phrasebook, std::vector<Meaning> numbers)
        : phrasebook_(phrasebook), numbers_(std::move(numbers)) {}

    const Phrasebook& phrasebook() const { return phrasebook_; }

    /// Receives any bytes.
    Passage read(std::string_view text);

private:
    const std::vector<Cue>& cues_in(const std::vector<Symbol>& sentence);
    void add_taught_cues(const std::vector<Token>& tokens, Sentence& sentence) const;

    const Phrasebook& phrasebook_;
    std::vector<Meaning> numbers_;
    std::unordered_map<std::u16string, std::vector<Cue>> known_;  ///< By the sentence's symbols.
};

}  // namespace nimwalk::referee
