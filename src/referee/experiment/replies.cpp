#include "referee/experiment/replies.hpp"

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

using Tiers = std::vector<std::vector<Candidate>>;

/// Returns what an option does, as the reply to a question on some topic.
Meaning effect_of(Meaning option, Meaning topic) {
    const bool is_yes = option == Meaning::yes;
    // "1. You 2. The computer" chooses no opponent if it asks who starts.
    if (topic == Meaning::ask_first) {
        return Meaning::play;
    }
    if (!is_yes && option != Meaning::no) {
        return option == Meaning::play && topic == Meaning::ask_again ? Meaning::again : option;
    }
    switch (topic) {
        case Meaning::ask_again:
            return is_yes ? Meaning::again : Meaning::leave;
        case Meaning::ask_new_set:
            return is_yes ? Meaning::new_set : Meaning::leave;
        case Meaning::ask_quit:
            return is_yes ? Meaning::leave : Meaning::again;
        case Meaning::ask_detour:
            return is_yes ? Meaning::detour : Meaning::play;
        case Meaning::ask_roll:
        case Meaning::pause:
            return is_yes ? Meaning::play : Meaning::leave;
        default:
            return Meaning::none;
    }
}

/// A program may ask for "Y" and want "y".
std::vector<std::string> spellings_of(const std::string& key) {
    std::string other = lower_case(key);
    if (other == key) {
        other[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(other[0])));
    }
    return other == key ? std::vector{key} : std::vector{key, other};
}

std::vector<Candidate> options_of(const Question& question) {
    std::vector<Candidate> options;
    for (const MenuOption& option : question.options) {
        const Meaning effect = effect_of(option.meaning, question.topic);
        options.push_back({spellings_of(option.key), effect,
                           effect == Meaning::none ? Grounds::offered : Grounds::understood});
    }
    return options;
}

Tiers one_by_one(const std::vector<std::string>& texts, Grounds grounds) {
    Tiers tiers;
    for (const std::string& text : texts) {
        tiers.push_back(
            {{{text}, grounds == Grounds::understood ? Meaning::play : Meaning::none, grounds}});
    }
    return tiers;
}

Tiers numbers_in_turn(const std::vector<std::string>& numbers, Grounds grounds) {
    Tiers tiers = one_by_one(numbers, grounds);
    for (std::size_t i = 0; i < tiers.size(); ++i) {
        tiers[i].front().remembered_as = "number " + std::to_string(i);
    }
    return tiers;
}

/// Returns the usual replies to a question that shows no options, or whose own have all failed.
Tiers usual_replies(Meaning topic, const std::vector<std::string>& numbers,
                    const std::string& name) {
    const Candidate yes{{"y", "yes", "Y"}, effect_of(Meaning::yes, topic)};
    const Candidate no{{"n", "no", "N"}, effect_of(Meaning::no, topic)};
    switch (topic) {
        case Meaning::ask_name:
            return one_by_one({name}, Grounds::understood);
        case Meaning::pause:
        case Meaning::ask_roll:
            return one_by_one({"", "y", "r", "1", "roll"}, Grounds::understood);
        case Meaning::ask_chat:
        case Meaning::ask_games:
            return one_by_one({"1"}, Grounds::understood);
        case Meaning::ask_level:
        case Meaning::ask_mode:
        case Meaning::ask_first:
            return {{{{"1"}, Meaning::none, Grounds::offered},
                     {{"2"}, Meaning::none, Grounds::offered}},
                    {yes, no}};
        case Meaning::ask_again:
        case Meaning::ask_new_set:
        case Meaning::ask_quit:
        case Meaning::ask_detour:
            return {{yes, no}};
        case Meaning::ask_confirm:
            return {{yes}};
        case Meaning::ask_players:
            if (numbers.empty()) {
                return {{{{"1"}, Meaning::play, Grounds::understood},
                         {{"2"}, Meaning::two_people, Grounds::understood}}};
            }
            [[fallthrough]];
        default:
            return numbers_in_turn(numbers,
                                   topic == Meaning::none ? Grounds::guessed : Grounds::understood);
    }
}

}  // namespace

Tiers candidates_for(const Question& question, const std::vector<std::string>& numbers,
                     const std::string& name) {
    Tiers tiers = usual_replies(question.topic, numbers, name);
    // In "How many players (1 or 2)?" the options are only numbers.
    const bool are_numbers =
        question.topic == Meaning::ask_players &&
        std::all_of(question.options.begin(), question.options.end(),
                    [](const MenuOption& one) { return one.meaning == Meaning::none; });
    if (!question.options.empty() && !are_numbers) {
        tiers.insert(tiers.begin(), options_of(question));
    }
    const bool is_after_game =
        is_among(question.topic, {Meaning::ask_again, Meaning::ask_new_set, Meaning::ask_quit});
    if (!is_after_game) {
        std::vector<std::string> texts = question.digits;
        texts.insert(texts.end(), {"1", "y", "yes", "Y", "", "2", "0", "n", name});
        texts.insert(texts.end(), question.terms.begin(), question.terms.end());
        const Tiers guesses = one_by_one(texts, Grounds::guessed);
        tiers.insert(tiers.end(), guesses.begin(), guesses.end());
    }
    return tiers;
}

std::optional<Choice> taught_reply(const Question& question, const Passage& passage,
                                   const Phrasebook& phrasebook) {
    const auto reply = phrasebook.answer_to(passage.tokens, question.words);
    if (!reply || question.topic == Meaning::ask_move) {
        return std::nullopt;
    }
    const auto option = std::find_if(
        question.options.begin(), question.options.end(),
        [&reply](const MenuOption& one) { return lower_case(one.key) == lower_case(*reply); });
    const Meaning effect = option != question.options.end()
                               ? effect_of(option->meaning, question.topic)
                               : Meaning::none;
    return Choice{*reply,
                  {{},
                   question.wording,
                   question.topic == Meaning::none ? Meaning::ask_chat : question.topic,
                   effect}};
}

}  // namespace nimwalk::referee
