#include "referee/experiment/menu_map.hpp"

#include <algorithm>
#include <array>

namespace nimwalk::referee {
namespace {

constexpr std::array<const char*, 4> player_names{"Sam", "Kim", "Lou", "Pat"};
constexpr std::uint64_t weight_of_untried = 1'000;

std::string key_of(const Question& question, const Candidate& candidate,
                   const std::string& spelling) {
    return question.wording + '=' +
           (candidate.remembered_as.empty() ? spelling : candidate.remembered_as);
}

}  // namespace

std::uint64_t MenuMap::weight_of(const Candidate& candidate, const std::vector<Meaning>& offered,
                                 Meaning wish) const {
    const bool wish_is_offered = wish != Meaning::none && is_among(wish, offered);
    const bool offers_mode =
        is_among(Meaning::computer, offered) || is_among(Meaning::two_people, offered);
    if (wish_is_offered && candidate.meaning == wish) {
        return weight_of_untried * weight_of_untried;
    }
    switch (candidate.meaning) {
        case Meaning::leave:  // A new play set may be offered on the way out.
            return wish == Meaning::new_set && !wish_is_offered && !offers_mode && trail_.empty()
                       ? weight_of_untried * weight_of_untried
                       : 0;
        case Meaning::detour:
            return 0;
        case Meaning::weak_level:
            return wants_smart_ ? 0 : 6;
        case Meaning::hard_level:
            return wants_smart_ && is_among(Meaning::smart_level, offered) ? 0 : 6;
        case Meaning::two_people:
            return 2;
        case Meaning::none:
            return wants_smart_ && (is_among(Meaning::smart_level, offered) ||
                                    is_among(Meaning::hard_level, offered))
                       ? 0
                       : 3;
        default:
            return 6;
    }
}

/// Returns the spelling that is proven, or else the least tried, unless all have been given up.
const std::string* MenuMap::spelling_of(const Question& question, const Candidate& candidate) {
    std::size_t fewest_strikes = candidate.grounds == Grounds::guessed ? 1 : 2;
    const std::string* best = nullptr;
    for (const std::string& spelling : candidate.spellings) {
        const std::string key = key_of(question, candidate, spelling);
        const Record& record = records_[key];
        if (refused_.contains(key)) {
            continue;
        }
        if (record.is_proven) {
            return &spelling;
        }
        if (record.strikes < fewest_strikes) {
            best = &spelling;
            fewest_strikes = record.strikes;
        }
    }
    return best;
}

void MenuMap::note_refusal(const Question& question, std::string_view output) {
    // An unknown question may be the move itself, which is rightly asked again and again.
    const bool may_repeat = is_among(question.topic, {Meaning::pause, Meaning::ask_roll,
                                                      Meaning::ask_name, Meaning::ask_confirm}) ||
                            (question.topic == Meaning::none && question.options.empty());
    if (!trail_.empty() && question.wording == last_question_ &&
        (!may_repeat || question.follows_complaint ||
         (output == last_output_ && question.topic != Meaning::ask_name))) {
        ++records_[trail_.back()].strikes;
        refused_.insert(trail_.back());
        trail_.pop_back();
    }
    last_question_ = question.wording;
    last_output_ = output;
}

std::optional<Choice> MenuMap::choose(Question question, std::string_view output,
                                      const std::vector<std::string>& numbers, Meaning wish) {
    // One question may ask for both names, and the second is then read in silence.
    const bool asks_name =
        question.topic == Meaning::ask_seat || (output.empty() && names_given_ == 1);
    if (asks_name) {
        question.topic = Meaning::ask_name;
    } else if (question.topic == Meaning::ask_amount) {
        question.topic = Meaning::none;
    }
    note_refusal(question, output);
    is_replaying_ = wish != Meaning::none;
    const char* name = player_names[names_given_ % player_names.size()];
    names_given_ += question.topic == Meaning::ask_name ? 1 : 0;
    for (const std::vector<Candidate>& tier : candidates_for(question, numbers, name)) {
        if (std::optional<Choice> choice = draw_from(tier, question, wish)) {
            if (inert_.contains(question.wording)) {
                choice->answer.grounds = Grounds::understood;
            }
            return choice;
        }
    }
    return std::nullopt;
}

std::optional<Choice> MenuMap::draw_from(const std::vector<Candidate>& tier,
                                         const Question& question, Meaning wish) {
    Answer answer{.question = question.wording, .topic = question.topic};
    std::transform(tier.begin(), tier.end(), std::back_inserter(answer.offered),
                   [](const Candidate& candidate) { return candidate.meaning; });
    std::optional<Choice> choice;
    std::string chosen_key;
    std::uint64_t total = 0;
    for (const Candidate& candidate : tier) {
        const std::string* spelling = spelling_of(question, candidate);
        if (spelling == nullptr) {
            continue;
        }
        const std::string key = key_of(question, candidate, *spelling);
        const Record& record = records_[key];
        const std::uint64_t weight = weight_of(candidate, answer.offered, wish) *
                                     (record.tries == 0 ? weight_of_untried : 1);
        total += weight;
        if (weight > 0 && chance_.below(total) < weight) {
            const bool is_as_shown = spelling == &candidate.spellings.front() || record.is_proven;
            answer.chosen = candidate.meaning;
            answer.grounds =
                is_as_shown ? candidate.grounds : std::max(candidate.grounds, Grounds::respelled);
            choice = {*spelling, answer};
            chosen_key = key;
        }
    }
    if (choice) {
        ++records_[chosen_key].tries;
        trail_.push_back(chosen_key);
    }
    return choice;
}

void MenuMap::note_play() {
    for (const std::string& key : trail_) {
        records_[key].is_proven = true;
    }
    has_replayed_ = has_replayed_ || is_replaying_;
    trail_.clear();
    refused_.clear();
}

void MenuMap::close_run() {
    // The last reply that had yet to prove itself is the likeliest to be at fault.
    const auto suspect =
        std::find_if(trail_.rbegin(), trail_.rend(),
                     [this](const std::string& key) { return !records_[key].is_proven; });
    if (suspect != trail_.rend()) {
        ++records_[*suspect].strikes;
    }
    trail_.clear();
    refused_.clear();
    names_given_ = 0;
    is_replaying_ = false;
}

}  // namespace nimwalk::referee
