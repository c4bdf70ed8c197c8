#include "referee/report/judge.hpp"

#include <algorithm>

#include "referee/report/excerpts.hpp"

namespace nimwalk::referee {
namespace {

constexpr const char* misreading_mend =
    "Read the example. If a number or a reply was mistaken, say what it is, as in --pattern "
    "'ignore=# in the cup' or --answer 'level=2'.";

/// Keeps the sightings that pass a test, unless none does.
template <typename Test>
void prefer(std::vector<Sighting>& sightings, Test passes) {
    if (std::any_of(sightings.begin(), sightings.end(), passes)) {
        std::erase_if(sightings, [&passes](const Sighting& one) { return !passes(one); });
    }
}

/// Returns the best reading's sightings of the kinds that every reading finds.
std::vector<Sighting> agreed_sightings(const std::vector<Result>& results) {
    std::vector<Sighting> agreed = results.front().sightings;
    for (const Result& result : results) {
        std::set<FaultKind> kinds;
        std::set<std::pair<const Transcript*, std::size_t>> places;
        for (const Sighting& sighting : result.sightings) {
            kinds.insert(sighting.kind);
            places.insert({sighting.scene.run, sighting.at});
        }
        std::erase_if(agreed, [&kinds](const Sighting& one) { return !kinds.contains(one.kind); });
        prefer(agreed, [&places](const Sighting& one) {
            return places.contains({one.scene.run, one.at});
        });
    }
    return agreed;
}

}  // namespace

Judge::Judge(const Reading& best, bool is_ambiguous, const std::set<std::string>& required)
    : best_(best), is_ambiguous_(is_ambiguous), required_(required) {
    judgement_.report.games = best.games_played;
    judgement_.report.probes = best.probes;
}

bool Judge::is_needed(const CheckInfo& check) const {
    return check.need == Need::always || (check.need == Need::in_grade && !best_.is_pasted) ||
           required_.contains(std::string(check.name));
}

Result Judge::agree(const CheckInfo& check, std::vector<Result> results) {
    const bool is_required = required_.contains(std::string(check.name));
    for (Result& result : results) {
        const auto dropped = std::erase_if(result.sightings, [is_required](const Sighting& one) {
            return is_requirement(one.kind) && !is_required;
        });
        if (dropped > 0 && result.sightings.empty()) {
            result = Result::untested("Not required. " + result.reason);
        }
    }
    const auto accuser = std::find_if(results.begin(), results.end(), [](const Result& result) {
        return !result.sightings.empty();
    });
    if (accuser == results.end()) {
        return std::move(results.front());
    }
    std::vector<Sighting> agreed =
        is_ambiguous_ ? std::vector<Sighting>() : agreed_sightings(results);
    const Sighting& charge = accuser->sightings.front();
    if (agreed.empty()) {
        if (!is_robustness(charge.kind)) {
            add_doubt(charge.message + " But that may be a misreading.", misreading_mend,
                      game_up_to(charge));
            judgement_.wanted.emplace(check.experiment, 1);
        }
        return Result::untested("It is broken in one reading of the output, and not in another.");
    }
    if (check.is_provoked && !best_.is_pasted && results.front().sightings.size() == 1) {
        add_doubt(charge.message + " But it could not be made to do so again.",
                  "Play more --games.", game_up_to(charge));
        judgement_.wanted.emplace(check.experiment, 1);
        return Result::untested("It was broken once, and not when that was tried again.");
    }
    return Result::broken(std::move(agreed));
}

void Judge::weigh(const CheckInfo& check, std::vector<Result> results) {
    const Result result = agree(check, std::move(results));
    CheckReport report{std::string(check.name), std::string(check.claim), result.outcome,
                       result.reason};
    report.obstacle = result.obstacle;
    for (const Fault& fault : faults_of(result.sightings)) {
        report.reason = report.kinds.empty() ? fault.message : report.reason;
        report.kinds.push_back(fault.kind);
    }
    faults_.insert(faults_.end(), result.sightings.begin(), result.sightings.end());
    const bool matters = is_needed(check) || result.bars_a_pass;
    if (result.games_wanted > 0 && (matters || check.need != Need::if_required)) {
        judgement_.wanted.emplace(check.experiment, result.games_wanted);
    }
    if (result.outcome == Outcome::untested && matters) {
        untested_.push_back(
            {0, "The check '" + report.name + "' is untested. " + result.reason, result.mend});
    }
    judgement_.report.checks.push_back(std::move(report));
}

void Judge::add_doubt(const std::string& message, const std::string& mend, std::string_view game) {
    std::vector<Doubt>& doubts = judgement_.report.doubts;
    const auto known = std::find_if(doubts.begin(), doubts.end(), [&message](const Doubt& doubt) {
        return doubt.message == message;
    });
    if (known != doubts.end()) {
        ++known->games;
    } else {
        doubts.push_back({1, message, mend, excerpt_of(game)});
    }
}

Judgement Judge::judgement() && {
    Report& report = judgement_.report;
    report.faults = faults_of(faults_);
    for (const Gap& gap : best_.gaps) {
        add_doubt(gap.message, gap.mend, gap.scene.run->view(gap.scene.span));
    }
    if (report.doubts.empty()) {
        report.doubts = std::move(untested_);
    }
    // A broken rule spoils games, and so accounts for what could not be read in them.
    if (report.verdict(false) == Verdict::fail) {
        report.doubts.clear();
    }
    return std::move(judgement_);
}

}  // namespace nimwalk::referee
