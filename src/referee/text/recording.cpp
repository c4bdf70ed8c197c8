#include "referee/text/recording.hpp"

#include <algorithm>
#include <utility>

#include "referee/text/utterances.hpp"

namespace nimwalk::referee {

Recording& Recordings::begin_run(Transcript transcript) {
    runs_.push_back({std::move(transcript)});
    last_results_.clear();
    return runs_.back();
}

void Recordings::add_output(const Passage& passage, std::size_t offset) {
    Recording& run = runs_.back();
    const bool has_died = !run.transcript.is_pasted() && run.transcript.stop != Stop::waiting;
    bool in_trace = false;
    // A result that is given turn after turn only restates the rules.
    const std::set<std::string> reminders = std::exchange(last_results_, {});
    for (Heard& heard : utterances_in(passage, offset, finder_.phrasebook().language(),
                                      run.transcript.is_pasted())) {
        // A shell says "not found" of system("cls") too, and the program goes on.
        if (heard.utterance.meaning == Meaning::dies_unstarted && run.transcript.code == 0 &&
            !run.transcript.is_pasted()) {
            continue;
        }
        // A trace quotes the program's source, which is no part of the game.
        const bool is_trace = family_of(heard.utterance.meaning) == Family::trace;
        in_trace = in_trace || (is_trace && has_died);
        if (in_trace && !is_trace) {
            continue;
        }
        const bool is_result = family_of(heard.utterance.meaning) == Family::result;
        if (is_result) {
            last_results_.insert(heard.wording);
        }
        if (!is_result && !heard.wording.empty()) {
            add_number(std::move(heard.utterance), std::move(heard.wording), false);
        } else if (!reminders.contains(heard.wording)) {
            run.utterances.push_back(std::move(heard.utterance));
        }
    }
}

void Recordings::add_answer(const Answer& answer) {
    Utterance typed{.meaning = answer.topic, .at = answer.span.begin, .answer = &answer};
    const std::vector<Token> tokens = tokens_of(runs_.back().transcript.view(answer.span));
    const bool is_move = answer.topic == Meaning::ask_move;
    const bool is_guess = answer.topic == Meaning::none && answer.grounds == Grounds::guessed;
    if (tokens.size() == 1 && tokens[0].is_number() &&
        (is_move || is_guess || answer.topic == Meaning::ask_size)) {
        typed.meaning = is_move || is_guess ? Meaning::move : Meaning::start;
        typed.plain = answer.grounds == Grounds::understood;
        typed.value = tokens[0].value;
        add_number(std::move(typed), '?' + answer.question, true);
        return;
    }
    if (answer.topic == Meaning::ask_name) {
        typed.names = {{words_of(tokens, {0, tokens.size()}), Party::unknown, answer.span}};
    }
    runs_.back().utterances.push_back(std::move(typed));
}

void Recordings::add_maps(std::vector<Utterance> maps) {
    std::vector<Utterance>& all = runs_.back().utterances;
    const auto first =
        all.insert(all.end(), std::move_iterator(maps.begin()), std::move_iterator(maps.end()));
    std::inplace_merge(all.begin(), first, all.end(),
                       [](const Utterance& a, const Utterance& b) { return a.at < b.at; });
}

void Recordings::add_number(Utterance number, std::string key, bool typed) {
    key += {static_cast<char>(number.meaning), number.plain ? '!' : '?'};
    const auto [id, is_new] = wording_ids_.try_emplace(std::move(key), wordings_.size());
    if (is_new) {
        wordings_.push_back({number.meaning, number.plain, typed, 0, number.value,
                             number.meaning == Meaning::take && number.is_about(Party::machine)});
    }
    Wording& wording = wordings_[id->second];
    ++wording.uses;
    wording.varies = wording.varies || number.value != wording.first_value;
    if (wording.runs.empty() || wording.runs.back() != runs_.size() - 1) {
        wording.runs.push_back(runs_.size() - 1);
    }
    number.wording = id->second;
    runs_.back().utterances.push_back(std::move(number));
}

}  // namespace nimwalk::referee
