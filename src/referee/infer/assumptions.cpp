#include "referee/infer/assumptions.hpp"

#include <algorithm>

namespace nimwalk::referee {

Meaning Assumptions::role_of(const Utterance& utterance) const {
    if (!utterance.is_number()) {
        return believes(utterance) ? utterance.meaning : Meaning::none;
    }
    return utterance.wording < roles.size() ? roles[utterance.wording] : utterance.meaning;
}

std::span<const Utterance> Assumptions::trusted_part(const Recording& run) const {
    bool has_pile = false;
    const auto is_distrusted = [&](const Utterance& typed) {
        has_pile = has_pile || role_of(typed) == Meaning::pile || role_of(typed) == Meaning::start;
        if (typed.answer == nullptr || typed.answer->grounds == Grounds::understood) {
            return false;
        }
        const bool may_be_setting =
            typed.is_number() && (role_of(typed) == Meaning::ignore || !has_pile);
        return (sceptical && may_be_setting) ||
               (!excluded_choice.empty() &&
                suspect_choice(run.transcript, *typed.answer) == excluded_choice);
    };
    const auto end = std::find_if(run.utterances.begin(), run.utterances.end(), is_distrusted);
    return {run.utterances.data(), static_cast<std::size_t>(end - run.utterances.begin())};
}

std::string suspect_choice(const Transcript& run, const Answer& answer) {
    const bool is_harmless =
        is_among(answer.topic, {Meaning::ask_level, Meaning::ask_first, Meaning::ask_mode});
    return answer.grounds != Grounds::offered || is_harmless ? "" : run.choice_in(answer);
}

}  // namespace nimwalk::referee
