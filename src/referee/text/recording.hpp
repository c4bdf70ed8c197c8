// Runs of one program, reduced to what they say: the input of every later stage.
#pragma once

#include <cstdint>
#include <deque>
#include <set>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "referee/text/passage.hpp"
#include "referee/text/transcript.hpp"

namespace nimwalk::referee {

struct Name {
    std::string words;  ///< Case-folded, with numbers in digits.
    Party party = Party::unknown;
    Span span;
};

/// One thing said: a number, a result, a claim, a question, an answer, a map.
struct Utterance {
    static constexpr std::size_t no_wording = SIZE_MAX;

    Meaning meaning = Meaning::none;  ///< By its words. A reading may give a number another role.
    bool plain = true;
    bool taught = false;
    std::size_t at = 0;  ///< Its offset in the transcript.
    std::int64_t value = 0;
    std::size_t wording = no_wording;   ///< Numbers that are worded alike play the same role.
    std::vector<Name> names;            ///< Whom it may be about, the likeliest last.
    const Answer* answer = nullptr;     ///< If the referee typed it.
    std::vector<std::uint64_t> marked;  ///< Of a map, whose value is its length: where tokens are.
    bool is_map = false;
    bool is_drawn = false;  ///< Whether the program drew this number, rather than print it.

    bool is_about(Party party) const { return !names.empty() && names.back().party == party; }
    bool is_bare() const { return meaning == Meaning::none || meaning == Meaning::ignore; }
    bool is_number() const { return wording != no_wording; }
};

inline bool says(std::span<const Utterance> utterances, Meaning meaning) {
    return std::any_of(utterances.begin(), utterances.end(),
                       [meaning](const Utterance& one) { return one.meaning == meaning; });
}

inline bool says(std::span<const Utterance> utterances, Family family) {
    return std::any_of(utterances.begin(), utterances.end(),
                       [family](const Utterance& one) { return family_of(one.meaning) == family; });
}

/// One way of presenting a number.
struct Wording {
    Meaning meaning = Meaning::none;
    bool plain = false;
    bool typed = false;  ///< Whether it is the referee's answer to a question.
    std::size_t uses = 0;
    std::int64_t first_value = 0;
    bool names_machine = false;
    bool taught = false;
    bool varies = false;
    std::vector<std::size_t> runs;  ///< Those that use it.
};

struct Recording {
    Transcript transcript;
    std::vector<Utterance> utterances;
};

class Recordings {
public:
    explicit Recordings(CueFinder finder) : finder_(std::move(finder)) {}

    const std::deque<Recording>& runs() const { return runs_; }
    const std::vector<Wording>& wordings() const { return wordings_; }
    bool is_pasted() const { return !runs_.empty() && runs_.front().transcript.is_pasted(); }
    CueFinder& finder() { return finder_; }

    /// Begins a run. What is added from now on belongs to it.
    Recording& begin_run(Transcript transcript);

    /// Receives output, which is at an offset in the transcript.
    void add_output(const Passage& passage, std::size_t offset);

    /// Receives the answer that was last typed.
    void add_answer(const Answer& answer);

    /// Notes that the numbers typed in answer to a question are no part of the game.
    void ignore_answers_to(const std::string& question);

    /// Receives the numbers that the whole run drew, in order, each with its meaning.
    void add_draws(std::vector<Utterance> draws);

    /// Receives the maps of the whole run, in order.
    void add_maps(std::vector<Utterance> maps);

private:
    void add_number(Utterance number, std::string key, bool typed);

    CueFinder finder_;
    std::deque<Recording> runs_;
    std::vector<Wording> wordings_;
    std::unordered_map<std::string, std::size_t> wording_ids_;
    std::set<std::string> last_results_;  ///< The wordings of those in the last reply.
};

}  // namespace nimwalk::referee
