#include "referee/report/judge.hpp"

#include <algorithm>

#include "referee/report/excerpts.hpp"

namespace nimwalk::referee {
namespace {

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

Doubt doubt_of(std::size_t games, std::string message, const Remedy& remedy,
               std::string_view game) {
    return {games,           std::move(message), remedy.mend, excerpt_of(game),
            remedy.question, remedy.flag,        remedy.key};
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
    // Somebody else's choice of games cannot show that a feature is lacking.
    const bool is_required = required_.contains(std::string(check.name)) && !best_.is_pasted;
    for (Result& result : results) {
        const auto dropped = std::erase_if(result.sightings, [is_required](const Sighting& one) {
            return is_requirement(one.kind) && !is_required;
        });
        if (dropped > 0 && result.sightings.empty()) {
            result = Result::untested(best_.is_pasted ? "The transcript does not show it."
                                                      : "Not required. " + result.reason);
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
            disputes_.push_back(
                {accuser->sightings, judgement_.report.checks.size(), results.front()});
            judgement_.wanted.emplace(check.experiment, 1);
        }
        return Result::untested("It is broken in one reading of the output, and not in another.");
    }
    if (check.is_provoked && !best_.is_pasted && results.front().sightings.size() == 1) {
        add_doubt(charge.message + " But it could not be made to do so again.",
                  {"Play more --games."}, game_up_to(charge));
        judgement_.wanted.emplace(check.experiment, 1);
        return Result::untested("It was broken once, and not when that was tried again.");
    }
    for (const Sighting& sighting : results.front().sightings) {
        if (!is_robustness(sighting.kind) && sighting.kind != FaultKind::wrong_wording) {
            spoilt_.insert({sighting.scene.run, sighting.scene.span.begin});
        }
    }
    for (const Scene& scene : results.front().also_spoilt) {
        spoilt_.insert({scene.run, scene.span.begin});
    }
    return Result::broken(std::move(agreed));
}

void Judge::weigh(const CheckInfo& check, std::vector<Result> results) {
    const Result result = agree(check, std::move(results));
    CheckReport report{std::string(check.name), std::string(check.claim), result.outcome,
                       result.reason};
    report.obstacle = result.obstacle;
    for (const Fault& fault : faults_of(result.sightings)) {
        if (report.kinds.empty()) {
            report.reason = fault.message;
        }
        report.kinds.push_back(fault.kind);
    }
    if (!result.sightings.empty()) {
        faults_[judgement_.report.checks.size()] = result.sightings;
    }
    const bool matters = is_needed(check) || result.bars_a_pass;
    if (result.games_wanted > 0 && (matters || check.need != Need::if_required)) {
        judgement_.wanted.emplace(check.experiment, result.games_wanted);
    }
    if (result.outcome == Outcome::untested && !result.obstacle) {
        report.doubt = doubt_of(0, "The check '" + report.name + "' is untested. " + result.reason,
                                result.remedy, result.example);
    }
    if (matters) {
        needed_.push_back(judgement_.report.checks.size());
    }
    judgement_.report.checks.push_back(std::move(report));
}

void Judge::add_doubt(const std::string& message, const Remedy& remedy, std::string_view game) {
    std::vector<Doubt>& doubts = judgement_.report.doubts;
    const auto known = std::find_if(doubts.begin(), doubts.end(), [&message](const Doubt& doubt) {
        return doubt.message == message;
    });
    if (known != doubts.end()) {
        ++known->games;
    } else {
        doubts.push_back(doubt_of(1, message, remedy, game));
    }
}

bool Judge::is_spoilt(const Scene& scene) const {
    return spoilt_.contains({scene.run, scene.span.begin});
}

/// A rival reading that accuses only games with a proven fault has that fault by another name.
void Judge::settle(const Dispute& dispute) {
    const auto charge = std::find_if(dispute.charges.begin(), dispute.charges.end(),
                                     [this](const Sighting& one) { return !is_spoilt(one.scene); });
    if (charge == dispute.charges.end() && dispute.best.outcome == Outcome::held) {
        CheckReport& check = judgement_.report.checks[dispute.check];
        check.outcome = Outcome::held;
        check.reason = dispute.best.reason;
        check.doubt.reset();
        return;
    }
    const Sighting& shown = charge != dispute.charges.end() ? *charge : dispute.charges.front();
    add_doubt(shown.message + " But that may be a misreading.", words_wanted("ignore"),
              game_up_to(shown));
}

/// Where the referee often loses track of a game, a rare fault may be one more such loss.
std::vector<Sighting> Judge::faults_beyond_doubt() {
    constexpr std::size_t losses_to_a_fault = 4;
    const std::size_t losses =
        std::count_if(best_.gaps.begin(), best_.gaps.end(),
                      [this](const Gap& gap) { return gap.is_lost && !is_spoilt(gap.scene); });
    std::vector<Sighting> sure;
    for (const auto& [place, sightings] : faults_) {
        const Sighting& first = sightings.front();
        const bool is_breakdown = first.kind == FaultKind::crash || first.kind == FaultKind::hang ||
                                  is_robustness(first.kind);
        const bool is_of_all_games = first.kind == FaultKind::unfair_die;
        if (is_breakdown || is_of_all_games || losses <= losses_to_a_fault * sightings.size()) {
            sure.insert(sure.end(), sightings.begin(), sightings.end());
            continue;
        }
        CheckReport& check = judgement_.report.checks[place];
        check = {check.name, check.claim, Outcome::untested,
                 "It seems broken in fewer games than could not be followed."};
        add_doubt(first.message + " But that may be a misreading.", words_wanted("ignore"),
                  game_up_to(first));
    }
    return sure;
}

Judgement Judge::judgement() && {
    Report& report = judgement_.report;
    report.faults = faults_of(faults_beyond_doubt());
    for (const Dispute& dispute : disputes_) {
        settle(dispute);
    }
    // A broken rule accounts for what could not be read in its own game.
    for (const Gap& gap : best_.gaps) {
        if (!is_spoilt(gap.scene)) {
            add_doubt(gap.message, gap.remedy, gap.scene.run->view(gap.scene.span));
        }
    }
    const auto fault = std::find_if(report.faults.begin(), report.faults.end(),
                                    [](const Fault& one) { return one.fails(false); });
    const bool never_plays =
        report.games == 0 && report.doubts.empty() && fault != report.faults.end();
    for (CheckReport& check : report.checks) {
        if (never_plays && check.outcome == Outcome::untested) {
            check.reason = Result::blocked(fault->kind).reason;
            check.obstacle = fault->kind;
            check.doubt.reset();
            // A crash may hide a whole right game, but a program that ends idle has none.
            check.is_moot = fault->kind == FaultKind::wrong_wording;
        }
    }
    if (report.doubts.empty() && !never_plays) {
        for (const std::size_t place : needed_) {
            if (const std::optional<Doubt>& doubt = report.checks[place].doubt) {
                report.doubts.push_back(*doubt);
            }
        }
    }
    return std::move(judgement_);
}

}  // namespace nimwalk::referee
