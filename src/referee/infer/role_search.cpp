#include "referee/infer/role_search.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace nimwalk::referee {
namespace {

constexpr std::size_t most_wordings_tried = 48;
constexpr std::size_t most_wordings_paired = 5;
constexpr std::size_t utterances_sampled = 600;  ///< For one trial of one role.
constexpr std::size_t uses_of_boilerplate = 8;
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
    return wording.plain && (wording.varies || wording.meaning == Meaning::move || wording.typed);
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
        const bool is_fixed = wordings[i].plain && is_among(meaning, model.fixed);
        const bool is_boilerplate = best_.roles[i] == Meaning::ignore && !wordings[i].varies &&
                                    wordings[i].uses >= uses_of_boilerplate;
        if (!is_fixed && !is_boilerplate) {
            open_.push_back(i);
        }
    }
    std::stable_sort(open_.begin(), open_.end(), [&wordings](std::size_t a, std::size_t b) {
        return wordings[a].uses > wordings[b].uses;
    });
    open_.resize(std::min(open_.size(), most_wordings_tried));
    climb();
    // Two wrong roles may each keep the other from being mended.
    const std::size_t commonest = std::min(open_.size(), most_wordings_paired);
    for (std::size_t a = 0; a < commonest; ++a) {
        for (std::size_t b = a + 1; b < commonest; ++b) {
            if (improve_pair(open_[a], open_[b])) {
                climb();
            }
        }
    }
    for (const std::size_t wording : open_) {
        keep_if_borne_out(wording);
    }
}

/// A number that makes the sum come out in most of its uses does not do so by chance. It is part of
/// the game, even if to ignore it would explain away the sums that fail.
void RoleSearch::keep_if_borne_out(std::size_t wording) {
    constexpr std::int64_t fewest_sums = 12;
    const Wording& words = recordings_.wordings()[wording];
    if (words.typed || words.plain) {
        return;
    }
    const Trial ignored = try_role(wording, Meaning::ignore);
    for (const Meaning role : model_.printed) {
        const std::int64_t sums = try_role(wording, role).fitness.exact - ignored.fitness.exact;
        if (sums >= fewest_sums && 2 * sums > ignored.uses) {
            in_play_.insert(wording);
            if (best_.roles[wording] == Meaning::ignore) {
                best_.roles[wording] = role;
            }
            return;
        }
    }
}

void RoleSearch::climb() {
    bool changed = true;
    for (int pass = 0; changed && pass < most_passes; ++pass) {
        changed = false;
        for (const std::size_t wording : open_) {
            changed = improve(wording) || changed;
        }
    }
}

RoleSearch::Trial RoleSearch::try_role(std::size_t wording, Meaning role,
                                       std::optional<std::size_t> partner) {
    const std::vector<Wording>& wordings = recordings_.wordings();
    const Meaning usual = std::exchange(best_.roles[wording], role);
    Trial trial{role, {}, 0, 0};
    std::size_t sampled = 0;
    for (std::size_t i = 0; i < wordings[wording].runs.size() && sampled < utterances_sampled;
         ++i) {
        const Recording& run = recordings_.runs()[wordings[wording].runs[i]];
        trial.fitness += model_.fitness(run, best_);
        sampled += run.utterances.size();
        for (const Utterance& one : run.utterances) {
            if (one.wording == wording || one.wording == partner) {
                trial.merit += worth_of_words(wordings[one.wording], best_.roles[one.wording]);
                trial.uses += one.wording == wording ? 1 : 0;
            }
        }
    }
    best_.roles[wording] = usual;
    trial.merit += worth_of_exact_sum * trial.fitness.exact +
                   worth_of_possible_step * trial.fitness.possible -
                   penalty_for_misfit * trial.fitness.misfits;
    // Of two readings that do equally well, the simpler is better.
    trial.merit -= role != wordings[wording].meaning && role != Meaning::ignore ? 1 : 0;
    return trial;
}

std::vector<Meaning> RoleSearch::other_roles_of(std::size_t wording) const {
    const Wording& words = recordings_.wordings()[wording];
    std::vector<Meaning> roles = words.typed ? model_.typed : model_.printed;
    if (words.meaning != Meaning::none && !is_among(words.meaning, roles)) {
        roles.push_back(words.meaning);
    }
    std::erase(roles, best_.roles[wording]);
    if (words.names_machine) {
        std::erase(roles, Meaning::move);
    }
    if (in_play_.contains(wording)) {
        std::erase(roles, Meaning::ignore);
    }
    return roles;
}

bool RoleSearch::improve(std::size_t wording) {
    Trial best = try_role(wording, best_.roles[wording]);
    for (const Meaning role : other_roles_of(wording)) {
        const Trial trial = try_role(wording, role);
        if (trial.merit > best.merit) {
            best = trial;
        }
    }
    return std::exchange(best_.roles[wording], best.role) != best.role;
}

bool RoleSearch::improve_pair(std::size_t first, std::size_t second) {
    constexpr std::int64_t sums_to_a_misfit = 20;
    Trial best = try_role(first, best_.roles[first], second);
    if (best.fitness.exact > best.fitness.possible / 2 + sums_to_a_misfit * best.fitness.misfits) {
        return false;
    }
    const Meaning usual = best_.roles[second];
    Meaning partner = usual;
    for (const Meaning other : other_roles_of(second)) {
        best_.roles[second] = other;
        for (const Meaning role : other_roles_of(first)) {
            const Trial trial = try_role(first, role, second);
            if (trial.merit > best.merit + worth_of_exact_sum) {
                best = trial;
                partner = other;
            }
        }
    }
    best_.roles[first] = best.role;
    best_.roles[second] = partner;
    return partner != usual;
}

std::optional<std::vector<Assumptions>> RoleSearch::survivors() {
    std::vector<Assumptions> readings{best_, {.roles = best_.roles, .sceptical = true}};
    for (const std::size_t wording : open_) {
        const Wording& words = recordings_.wordings()[wording];
        const Trial held = try_role(wording, best_.roles[wording]);
        for (const Meaning role : other_roles_of(wording)) {
            const Trial rival = try_role(wording, role);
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
    add_readings_without_choices(readings);
    return readings.size() > max_rival_readings + 1 ? std::nullopt : std::optional(readings);
}

void RoleSearch::add_readings_without_choices(std::vector<Assumptions>& readings) const {
    std::set<std::string> choices;
    for (const Recording& run : recordings_.runs()) {
        for (const Answer& answer : run.transcript.answers) {
            choices.insert(suspect_choice(run.transcript, answer));
        }
    }
    choices.erase("");
    for (const std::string& choice : choices) {
        readings.push_back({.roles = best_.roles, .excluded_choice = choice});
    }
}

}  // namespace nimwalk::referee
