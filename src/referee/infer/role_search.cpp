#include "referee/infer/role_search.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

namespace nimwalk::referee {
namespace {

constexpr std::size_t most_wordings_tried = 48;
constexpr std::size_t most_wordings_paired = 5;
constexpr std::size_t utterances_sampled = 600;  ///< For one trial of one role.
constexpr std::size_t uses_of_boilerplate = 8;
constexpr std::int64_t sums_to_a_rare_use = 4;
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

bool is_prescribed_roll(const Wording& wording) {
    return wording.taught && wording.varies && wording.meaning == Meaning::roll;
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

class RoleSearch {
public:
    RoleSearch(const Recordings& recordings, const RoleModel& model)
        : runs_(recordings.runs()), wordings_(recordings.wordings()), model_(model) {
        for (const Wording& words : wordings_) {
            const Meaning role = words.meaning == Meaning::none ? Meaning::ignore : words.meaning;
            const bool is_fixed = words.plain && is_among(words.meaning, model.fixed);
            const bool is_boilerplate =
                role == Meaning::ignore && !words.varies && words.uses >= uses_of_boilerplate;
            if (!is_fixed && !is_boilerplate) {
                open_.push_back(best_.roles.size());
            }
            if (is_prescribed_roll(words)) {
                in_play_.insert(best_.roles.size());
            }
            // A constant in loose words, once a run, may be one of the rules. It must earn a role.
            const bool is_suspect =
                !words.plain && !words.varies && !words.typed && words.uses == words.runs.size();
            best_.roles.push_back(is_suspect ? Meaning::ignore : role);
        }
        std::stable_sort(open_.begin(), open_.end(), [this](std::size_t a, std::size_t b) {
            return wordings_[a].uses > wordings_[b].uses;
        });
        open_.resize(std::min(open_.size(), most_wordings_tried));
        climb();
        // Two wrong roles may each keep the other from being mended.
        const std::size_t commonest = std::min(open_.size(), most_wordings_paired);
        for (std::size_t a = 0; a < commonest; ++a) {
            for (std::size_t b = a + 1; b < commonest; ++b) {
                improve_pair(open_[a], open_[b]);
            }
        }
        for (const std::size_t wording : open_) {
            keep_if_borne_out(wording);
        }
    }

    const Roles& best() const { return best_.roles; }

    /// Adds a reading for each other role of a wording that is too good to rule out.
    void add_rivals(std::vector<Assumptions>& readings) {
        for (const std::size_t wording : open_) {
            if (is_prescribed_roll(wordings_[wording]) && best_.roles[wording] == Meaning::roll) {
                continue;
            }
            const Trial held = try_role(wording, best_.roles[wording]);
            for (const Meaning role : other_roles_of(wording)) {
                if (survives(try_role(wording, role), held, wordings_[wording])) {
                    readings.push_back(best_);
                    readings.back().roles[wording] = role;
                }
            }
        }
    }

private:
    struct Trial {
        Meaning role;
        Fitness fitness;
        std::int64_t merit = 0;
        std::int64_t uses = 0;
    };

    static bool survives(const Trial& rival, const Trial& held, const Wording& words) {
        const bool is_close = held.merit - rival.merit <= held.uses + worth_of_possible_step;
        if (rival.fitness.misfits <= held.fitness.misfits) {
            // On a small board, a cell may pass for a further roll by luck.
            const bool is_flawless = held.role == Meaning::roll && words.plain &&
                                     rival.role == words.meaning && rival.fitness.misfits == 0;
            return is_flawless || (is_close && rival.fitness.misfits < held.fitness.misfits);
        }
        // A rare roll that no sum needs only settles who starts.
        const bool is_aside =
            rival.role == Meaning::roll && sums_to_a_rare_use * held.uses < held.fitness.exact;
        const bool is_literal = rival.role == words.meaning && is_plainly_in_play(words) &&
                                held.role == Meaning::ignore && !is_aside;
        return is_literal || (is_close && rival.fitness.exact > held.fitness.exact);
    }

    /// What a partner's words say for its present role counts too.
    Trial try_role(std::size_t wording, Meaning role, std::optional<std::size_t> partner = {}) {
        const Wording& words = wordings_[wording];
        const Meaning usual = std::exchange(best_.roles[wording], role);
        Trial trial{role};
        std::size_t sampled = 0;
        for (std::size_t i = 0; i < words.runs.size() && sampled < utterances_sampled; ++i) {
            const Recording& run = runs_[words.runs[i]];
            // Bad input may set a program printing nonsense a thousand times over.
            if (is_among(run.transcript.purpose, {Purpose::text, Purpose::end_of_input})) {
                continue;
            }
            trial.fitness += model_.fitness(run, best_);
            sampled += run.utterances.size();
            for (const Utterance& one : run.utterances) {
                if (one.wording == wording || one.wording == partner) {
                    trial.merit += worth_of_words(wordings_[one.wording], best_.roles[one.wording]);
                    trial.uses += one.wording == wording ? 1 : 0;
                }
            }
        }
        best_.roles[wording] = usual;
        trial.merit += worth_of_exact_sum * trial.fitness.exact +
                       worth_of_possible_step * trial.fitness.possible -
                       penalty_for_misfit * trial.fitness.misfits;
        // Of two readings that do equally well, the simpler is better.
        trial.merit -= role != words.meaning && role != Meaning::ignore ? 1 : 0;
        return trial;
    }

    std::vector<Meaning> other_roles_of(std::size_t wording) const {
        const Wording& words = wordings_[wording];
        std::vector<Meaning> roles = words.typed ? model_.typed : model_.printed;
        if (words.meaning != Meaning::none && !is_among(words.meaning, roles)) {
            roles.push_back(words.meaning);
        }
        std::erase_if(roles, [&](Meaning role) {
            return role == best_.roles[wording] || (role == Meaning::move && words.names_machine) ||
                   (role == Meaning::ignore && in_play_.contains(wording));
        });
        return roles;
    }

    void climb() {
        Roles before;
        for (int pass = 0; pass < most_passes && before != best_.roles; ++pass) {
            before = best_.roles;
            for (const std::size_t wording : open_) {
                Trial best = try_role(wording, best_.roles[wording]);
                for (const Meaning role : other_roles_of(wording)) {
                    if (const Trial trial = try_role(wording, role); trial.merit > best.merit) {
                        best = trial;
                    }
                }
                best_.roles[wording] = best.role;
            }
        }
    }

    void improve_pair(std::size_t first, std::size_t second) {
        constexpr std::int64_t sums_to_a_misfit = 20;
        Trial best = try_role(first, best_.roles[first], second);
        const auto [exact, possible, misfits] = best.fitness;
        if (exact > possible / 2 + sums_to_a_misfit * misfits) {
            return;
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
        if (partner != usual) {
            climb();
        }
    }

    /// A number that makes the sum come out in most of its uses does not do so by chance. It is
    /// part of the game, even if to ignore it would explain away the sums that fail.
    void keep_if_borne_out(std::size_t wording) {
        constexpr std::int64_t fewest_sums = 12;
        if (wordings_[wording].typed || wordings_[wording].plain) {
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

    const std::deque<Recording>& runs_;
    const std::vector<Wording>& wordings_;
    const RoleModel& model_;
    Assumptions best_;
    std::vector<std::size_t> open_;  ///< The wordings whose roles are tried, the commonest first.
    std::set<std::size_t> in_play_;  ///< Those that cannot be ignored.
};

}  // namespace

Roles best_roles(const Recordings& recordings, const RoleModel& model) {
    return RoleSearch(recordings, model).best();
}

std::vector<Assumptions> surviving_readings(const Recordings& recordings, const RoleModel& model) {
    RoleSearch search(recordings, model);
    std::vector<Assumptions> readings{{search.best()}, {.roles = search.best(), .sceptical = true}};
    search.add_rivals(readings);
    std::set<std::string> excluded{""};
    for (const Recording& run : recordings.runs()) {
        for (const Answer& answer : run.transcript.answers) {
            const std::string choice = suspect_choice(run.transcript, answer);
            if (excluded.insert(choice).second) {
                readings.push_back({.roles = search.best(), .excluded_choice = choice});
            }
        }
    }
    return readings;
}

}  // namespace nimwalk::referee
