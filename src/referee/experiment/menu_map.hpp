// Answers the questions that come before and between games. It remembers where each reply has led,
// so that it enters every mode on offer and gives up the replies that lead nowhere.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "base/chance.hpp"
#include "referee/experiment/replies.hpp"

namespace nimwalk::referee {

class MenuMap {
public:
    /// Receives whether to choose the smartest computer on offer, rather than any.
    MenuMap(Chance& chance, bool wants_smart) : chance_(chance), wants_smart_(wants_smart) {}

    /// Receives a question, the output that it ends, the numbers to offer if it asks for one, and
    /// what is wished for after a game: `again`, `new_set` or none. Returns the reply, or nothing
    /// if none is left that might serve.
    std::optional<Choice> choose(Question question, std::string_view output,
                                 const std::vector<std::string>& numbers, Meaning wish);

    /// Notes that the replies since the last such note have led to play.
    void note_play();

    /// Notes questions whose answers were seen to make no difference, and so are no guesses.
    void note_inert(std::set<std::string> questions) { inert_ = std::move(questions); }

    /// Notes that they have led nowhere, since the run is over.
    void close_run();

    /// Returns whether a request for more play has ever been met.
    bool has_replayed() const { return has_replayed_; }

private:
    struct Record {
        std::size_t tries = 0;
        std::size_t strikes = 0;  ///< The tries that led to no play.
        bool is_proven = false;
    };

    std::optional<Choice> draw_from(const std::vector<Candidate>& tier, const Question& question,
                                    Meaning wish);
    void note_refusal(const Question& question, std::string_view output);
    const std::string* spelling_of(const Question& question, const Candidate& candidate);
    std::uint64_t weight_of(const Candidate& candidate, const std::vector<Meaning>& offered,
                            Meaning wish) const;

    Chance& chance_;
    bool wants_smart_;
    std::map<std::string, Record> records_;  ///< By question and reply.
    std::vector<std::string> trail_;         ///< The keys of the records used since the last play.
    std::set<std::string> refused_;          ///< Those that were turned down since then.
    std::set<std::string> inert_;
    std::string last_question_;
    std::string last_output_;
    std::size_t names_given_ = 0;
    bool is_replaying_ = false;
    bool has_replayed_ = false;
};

}  // namespace nimwalk::referee
