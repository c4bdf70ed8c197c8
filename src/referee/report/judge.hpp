// The one rule that convicts: a fault counts when every reading that survives agrees on it.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "referee/checks/check.hpp"
#include "referee/infer/role_search.hpp"

namespace nimwalk::referee {

struct Judgement {
    Report report;
    /// What might settle the checks that are unsettled, each with the fewest games that could.
    std::map<Experiment, std::size_t> wanted;
};

class Judge {
public:
    /// Receives the best reading, whether the others are too many to weigh, and the names of the
    /// checks that are required. The reading and the names must outlive the judge.
    Judge(const Reading& best, bool is_ambiguous, const std::set<std::string>& required);

    /// Receives a check and its result in each reading, the best first.
    void weigh(const CheckInfo& check, std::vector<Result> results);

    Judgement judgement() &&;

private:
    /// A charge that some readings bring and others do not.
    struct Dispute {
        std::vector<Sighting> charges;
        std::size_t check = 0;  ///< Its place in the report.
        Result best;            ///< By the best reading.
    };

    Result agree(const CheckInfo& check, std::vector<Result> results);
    bool is_needed(const CheckInfo& check) const;
    bool is_spoilt(const Scene& scene) const;
    std::vector<Sighting> faults_beyond_doubt();
    void settle(const Dispute& dispute);
    void add_doubt(const std::string& message, const Remedy& remedy, std::string_view game);

    const Reading& best_;
    bool is_ambiguous_;
    const std::set<std::string>& required_;
    Judgement judgement_;
    std::map<std::size_t, std::vector<Sighting>> faults_;         ///< By their checks' places.
    std::set<std::pair<const Transcript*, std::size_t>> spoilt_;  ///< The games that faults are in.
    std::vector<Dispute> disputes_;
    std::vector<std::size_t> needed_;  ///< The places of the checks that a pass needs tested.
};

/// Runs the checks on every reading of the recordings that survives. `read` makes a reading from
/// its assumptions.
template <typename GameReading, typename Read>
Judgement judge(const std::vector<Check<GameReading>>& checks, const Recordings& recordings,
                const RoleModel& model, const std::set<std::string>& required, Read read) {
    std::vector<Assumptions> survivors = surviving_readings(recordings, model);
    const bool is_ambiguous = survivors.size() > max_rival_readings + 1;
    survivors.resize(is_ambiguous ? 1 : survivors.size());
    std::vector<GameReading> readings;
    for (const Assumptions& assumptions : survivors) {
        readings.push_back(read(assumptions));
        // An option that is the only way into a game, or into one of its modes, cannot be another
        // exercise.
        if (!assumptions.excluded_choice.empty() &&
            readings.back().modes < readings.front().modes) {
            readings.pop_back();
        }
    }
    Judge judge(readings.front(), is_ambiguous, required);
    for (const Check<GameReading>& check : checks) {
        std::vector<Result> results;
        results.reserve(readings.size());
        for (const GameReading& reading : readings) {
            results.push_back(check.run(reading));
        }
        judge.weigh(check.info, std::move(results));
    }
    return std::move(judge).judgement();
}

}  // namespace nimwalk::referee
