// A check is one named claim about a program, tested on one reading of its output.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/infer/reading.hpp"
#include "referee/report/report.hpp"

namespace nimwalk::referee {

/// The most often that any one statistical test blames a right program.
constexpr double false_alarm_rate = 1e-6;

/// One fault, in one game.
struct Sighting {
    FaultKind kind = FaultKind::crash;
    Scene scene;
    std::size_t at = 0;  ///< Its offset in the transcript.
    std::string message;
    std::string cause;
    std::size_t shown_to = 0;  ///< Where the example ends, if that is past the fault's own line.
    std::string mend;
};

struct Result {
    Outcome outcome = Outcome::untested;
    std::string reason;
    Remedy remedy;  ///< What the teacher can do about a check that is untested.
    std::vector<Sighting> sightings;
    std::size_t games_wanted = 0;  ///< At least so many more, if more might settle it.
    bool bars_a_pass = false;      ///< If untested, though the check is not always needed.

    std::optional<FaultKind> obstacle;
    std::vector<Scene> also_spoilt;  ///< Games that its fault accounts for, unseen in them.
    std::string_view example;        ///< What the remedy's question is about.

    static Result held(std::string reason) { return {Outcome::held, std::move(reason)}; }

    static Result untested(std::string reason, Remedy remedy = {}) {
        return {Outcome::untested, std::move(reason), std::move(remedy)};
    }

    /// Untested, though more games might settle it.
    static Result unsettled(std::string reason) {
        return {Outcome::untested, std::move(reason), {"Play more --games."}, {}, 1};
    }

    /// Untested, because another fault spoils what it looks at.
    static Result blocked(FaultKind obstacle) {
        Result result =
            untested("It cannot be tested past the " + std::string(name_of(obstacle)) + " fault.");
        result.obstacle = obstacle;
        return result;
    }

    static Result broken(std::vector<Sighting> sightings) {
        std::string reason = sightings.front().message;
        return {Outcome::broken, std::move(reason), {}, std::move(sightings)};
    }

    /// Receives the faults seen in so many trials, each of them a "move" or the like, and the
    /// result if there was no trial.
    static Result of(std::vector<Sighting> sightings, std::size_t trials, std::string_view trial,
                     Result untried);
};

/// When a check must have been tested for a program to pass.
enum class Need {
    always,
    in_grade,     ///< A pasted transcript may give no occasion for it.
    if_shown,     ///< Never: a program may give no occasion for it.
    if_required,  ///< When --require names it.
};

/// What the referee does more of, while a check is unsettled.
enum class Experiment {
    games,
    probes,
    replays,   ///< Each in a second of its own.
    openings,  ///< Games that are left as soon as they begin.
};

struct CheckInfo {
    std::string_view name;
    std::string_view claim;
    Need need = Need::if_shown;
    Experiment experiment = Experiment::games;
    bool is_provoked = false;  ///< Whether the referee's own answer brings its fault about.
};

template <typename GameReading>
struct Check {
    CheckInfo info;
    std::function<Result(const GameReading&)> run;
};

}  // namespace nimwalk::referee
