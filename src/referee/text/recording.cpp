#include "referee/text/recording.hpp"

#include <algorithm>
#include <utility>

#include "referee/text/pasted.hpp"

namespace nimwalk::referee {
namespace {

std::string key_of(std::string words, Meaning meaning, bool is_plain) {
    words += {static_cast<char>(meaning), is_plain ? '!' : '?'};
    return words;
}

/// Receives utterances of which so many, and then the rest, are in order.
void merge(std::vector<Utterance>& all, std::ptrdiff_t known) {
    std::inplace_merge(all.begin(), all.begin() + known, all.end(),
                       [](const Utterance& a, const Utterance& b) { return a.at < b.at; });
}

}  // namespace

Recording& Recordings::begin_run(Transcript transcript) {
    runs_.push_back({std::move(transcript)});
    last_results_.clear();
    return runs_.back();
}

void Recordings::add_output(const Passage& passage, std::size_t offset) {
    Recording& run = runs_.back();
    const Transcript& transcript = run.transcript;
    const Language& language = finder_.phrasebook().language();
    const bool has_died = transcript.stop.value_or(Stop::waiting) != Stop::waiting;
    bool in_trace = false;
    // A result that is given turn after turn only restates the rules.
    const std::set<std::string> reminders = std::exchange(last_results_, {});
    for (Heard& heard : transcript.is_pasted() ? utterances_in_pasted(passage, language)
                                               : utterances_in(passage, offset, language)) {
        // A shell says "not found" of system("cls") too, and the program goes on.
        if (heard.utterance.meaning == Meaning::dies_unstarted && transcript.stop &&
            transcript.code == 0) {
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

void Recordings::ignore_answers_to(const std::string& question) {
    const auto id = wording_ids_.find(key_of('?' + question, Meaning::move, false));
    if (id != wording_ids_.end()) {
        wordings_[id->second].meaning = Meaning::ignore;
        wordings_[id->second].plain = true;
    }
}

void Recordings::add_draws(std::vector<Utterance> draws) {
    std::vector<Utterance>& all = runs_.back().utterances;
    const auto known = std::ssize(all);
    for (Utterance& draw : draws) {
        add_number(std::move(draw), "drawn", false);
    }
    merge(all, known);
}

void Recordings::add_maps(std::vector<Utterance> maps) {
    std::vector<Utterance>& all = runs_.back().utterances;
    const auto known = std::ssize(all);
    std::move(maps.begin(), maps.end(), std::back_inserter(all));
    merge(all, known);
}

void Recordings::add_number(Utterance number, std::string key, bool typed) {
    key = key_of(std::move(key), number.meaning, number.plain);
    const auto [id, is_new] = wording_ids_.try_emplace(std::move(key), wordings_.size());
    if (is_new) {
        wordings_.push_back({number.meaning, number.plain, typed, 0, number.value,
                             number.meaning == Meaning::take && number.is_about(Party::machine),
                             number.taught});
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
