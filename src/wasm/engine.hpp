// Answers the page's questions. Each comes with a link that holds the whole game, so the page may
// stop an engine at any moment and start another, and lose nothing.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "base/json_writer.hpp"
#include "base/progress.hpp"
#include "nim/solving/solver.hpp"
#include "wasm/link.hpp"

namespace nimwalk::page {

class Engine {
public:
    /// Receives a listener for long work, which must outlive the engine.
    explicit Engine(Progress& progress = Progress::silent()) : progress_(progress) {}

    /// Returns a JSON object: the answer, or {"error": "a sentence"} if it is refused, with the
    /// same as a "wording". If one setting is at fault, there is also "blame": {"field": "jump",
    /// "item": 0}.
    ///
    ///     Game  Question  Argument                  Answer
    ///     nim   play      more entries, or nothing  the match after them
    ///     nim   hint, table, review
    ///     both  worksheet                           exercises on the rules, with answers
    ///     both  check     a program's output        the referee's report
    ///     walk  play      more rolls, or nothing    the game after them
    ///     walk  design                              the game, unless a setting is idle
    ///     walk  chances                             each seat's odds from where it stands
    ///     walk  odds      a seed, or nothing        the solution, and with a seed a simulation
    ///     walk  cells                               the mean rounds left after landing on each
    std::string answer(std::string_view question, std::string_view link, std::string_view argument);

private:
    void answer_nim(std::string_view question, const Link& link, std::string_view argument,
                    JsonWriter& json);
    void answer_walk(std::string_view question, const Link& link, std::string_view argument,
                     JsonWriter& json);
    nim::Solver& solver_for(const nim::Rules& rules);

    Progress& progress_;
    std::unique_ptr<nim::Solver> solver_;  ///< The last one used, for what it has learnt; or null.
};

}  // namespace nimwalk::page
