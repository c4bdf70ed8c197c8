#include "referee/infer/role_search.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace nimwalk::referee {
namespace {

constexpr std::size_t most_wordings_tried = 48;
constexpr std::size_t utterances_sampled = 600;  ///< For one trial of one role.
constexpr int most_passes = 4;

// What each use of a wording is worth. Plain words outweigh a misfit, or else a wrong count could
// always be explained away; but they do not outweigh a misfit and the exact sum that it spoils.
constexpr std::int64_t worth_of_exact_sum = 4;
constexpr std::int64_t worth_of_possible_step = 2;
constexpr std::int64_t penalty_for_misfit = 6;
constexpr std::int64_t worth_of_plain_words = 7;
constexpr std::int64_t worth_of_loose_words = 1;

/// A number that never changes may be part of the rules, however it is worded.
bool is_plainly_in_play(const Wording& wording) {
    return wording.plain && (wording.varies || wording.typed);
}

/// Returns what one use of a wording says for a role.
std::int64_t worth_of_words(const Wording& words, Meaning role) {
    const auto are_both_among = [&](const std::vector<Meaning>& kin) {
        return is_among(words.meaning, kin) && is_among(role, kin);
    };
    const std::int64_t worth =
        is_plainly_in_play(words) ? worth_of_plain_words : worth_of_loose_words;
    if (role == words.meaning) {
        return worth;
    }
    if (are_both_among({Meaning::roll, Meaning::late_roll, Meaning::second_die})) {
        return worth - 1;
    }
    if (are_both_among({Meaning::take, Meaning::move})) {
        return worth / 2;
    }
    return words.plain && role != Meaning::ignore ? -worth_of_exact_sum : 0;
}

}  // namespace

Fitness& Fitness::operator+=(const Fitness& other) {
    exact += other.exact;
    possible += other.possible;
    misfits += other.misfits;
    return *this;
}

RoleSearch::RoleSearch(const Recordings& recordings, const RoleModel& model)
    : recordings_(recordings), model_(model) {
    const std::vector<Wording>& wordings = recordings.wordings();
    for (std::size_t i = 0; i < wordings.size(); ++i) {
        const Meaning meaning = wordings[i].meaning;
        best_.roles.push_back(meaning == Meaning::none ? Meaning::ignore : meaning);
        if (!wordings[i].plain || !is_among(meaning, model.fixed)) {
            open_.push_back(i);
        }
    }
    std::stable_sort(open_.begin(), open_.end(), [&wordings](std::size_t a, std::size_t b) {
        return wordings[a].uses > wordings[b].uses;
    });
    open_.resize(std::min(open_.size(), most_wordings_tried));
    bool changed = true;
    for (int pass = 0; changed && pass < most_passes; ++pass) {
        changed = false;
        for (const std::size_t wording : open_) {
            changed = improve(wording) || changed;
        }
    }
}

RoleSearch::Trial RoleSearch::try_role(std::size_t wording, Meaning role) {
    const Wording& words = recordings_.wordings()[wording];
    const Meaning usual = std::exchange(best_.roles[wording], role);
    Trial trial{role, {}, 0, 0};
    std::size_t sampled = 0;
    for (std::size_t i = 0; i < words.runs.size() && sampled < utterances_sampled; ++i) {
        const Recording& run = recordings_.runs()[words.runs[i]];
        trial.fitness += model_.fitness(run, best_);
        sampled += run.utterances.size();
        trial.uses +=
            std::count_if(run.utterances.begin(), run.utterances.end(),
                          [wording](const Utterance& one) { return one.wording == wording; });
    }
    best_.roles[wording] = usual;
    trial.merit = worth_of_exact_sum * trial.fitness.exact +
                  worth_of_possible_step * trial.fitness.possible -
                  penalty_for_misfit * trial.fitness.misfits;
    trial.merit += trial.uses * worth_of_words(words, role);
    // Of two readings that do equally well, the simpler is better.
    trial.merit -= role != words.meaning && role != Meaning::ignore ? 1 : 0;
    return trial;
}

std::vector<RoleSearch::Trial> RoleSearch::try_other_roles(std::size_t wording) {
    const Wording& words = recordings_.wordings()[wording];
    std::vector<Meaning> roles = words.typed ? model_.typed : model_.printed;
    if (words.meaning != Meaning::none && !is_among(words.meaning, roles)) {
        roles.push_back(words.meaning);
    }
    std::erase(roles, best_.roles[wording]);
    std::vector<Trial> trials;
    trials.reserve(roles.size());
    for (const Meaning role : roles) {
        trials.push_back(try_role(wording, role));
    }
    return trials;
}

bool RoleSearch::improve(std::size_t wording) {
    Trial best = try_role(wording, best_.roles[wording]);
    for (const Trial& trial : try_other_roles(wording)) {
        best = trial.merit > best.merit ? trial : best;
    }
    return std::exchange(best_.roles[wording], best.role) != best.role;
}

std::optional<std::vector<Assumptions>> RoleSearch::survivors() {
    std::vector<Assumptions> readings{best_, {.roles = best_.roles, .sceptical = true}};
    for (const std::size_t wording : open_) {
        const Wording& words = recordings_.wordings()[wording];
        const Trial held = try_role(wording, best_.roles[wording]);
        for (const Trial& rival : try_other_roles(wording)) {
            const bool is_close = held.merit - rival.merit <= held.uses + worth_of_possible_step;
            const bool acquits = rival.fitness.misfits < held.fitness.misfits;
            const bool accuses = rival.fitness.misfits > held.fitness.misfits;
            const bool is_literal = rival.role == words.meaning && is_plainly_in_play(words) &&
                                    held.role == Meaning::ignore;
            if ((acquits && is_close) ||
                (accuses &&
                 (is_literal || (is_close && rival.fitness.exact > held.fitness.exact)))) {
                readings.push_back(best_);
                readings.back().roles[wording] = rival.role;
            }
        }
    }
    add_shunning_readings(readings);
    return readings.size() > max_rival_readings + 1 ? std::nullopt : std::optional(readings);
}

void RoleSearch::add_shunning_readings(std::vector<Assumptions>& readings) const {
    std::set<std::string> choices;
    for (const Recording& run : recordings_.runs()) {
        for (const Answer& answer : run.transcript.answers) {
            choices.insert(suspect_choice(run.transcript, answer));
        }
    }
    choices.erase("");
    for (const std::string& choice : choices) {
        readings.push_back({.roles = best_.roles, .shunned = choice});
    }
}

}  // namespace nimwalk::referee
