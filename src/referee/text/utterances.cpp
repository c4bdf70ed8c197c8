#include "referee/text/utterances.hpp"

#include <algorithm>

#include "referee/text/names.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t words_in_wording = 3;
constexpr std::size_t most_numbers_in_sentence = 12;

class Listener {
public:
    Listener(const Passage& passage, std::size_t offset, const Language& language)
        : tokens_(passage.tokens),
          offset_(offset),
          language_(language),
          names_(tokens_, offset, language) {
        for (const Sentence& sentence : passage.sentences) {
            const auto first = std::ssize(heard_);
            hear_cues(sentence);
            hear_numbers(sentence);
            std::stable_sort(
                heard_.begin() + first, heard_.end(),
                [](const Heard& a, const Heard& b) { return a.utterance.at < b.utterance.at; });
        }
    }

    std::vector<Heard> heard() && { return std::move(heard_); }

private:
    Utterance utterance_at(std::size_t token, const Cue* cue) const {
        Utterance utterance{.plain = false, .at = offset_ + tokens_[token].begin};
        if (cue != nullptr) {
            utterance.meaning = cue->meaning;
            utterance.plain = cue->plain;
            utterance.taught = cue->taught;
        }
        if (cue != nullptr && !cue->fit.who.empty()) {
            utterance.names = names_.with_addressee(cue->fit.who, cue->fit.words.last);
        }
        return utterance;
    }

    void hear_cues(const Sentence& sentence) {
        for (const Cue& cue : sentence.cues) {
            const Family family = family_of(cue.meaning);
            const bool is_statement = family == Family::result || family == Family::claim ||
                                      family == Family::event || family == Family::trace;
            if (is_among(cue.meaning, {Meaning::no_result, Meaning::no_claim}) ||
                (!is_statement && !cue.asked)) {
                continue;
            }
            heard_.push_back({utterance_at(cue.fit.words.first, &cue),
                              family == Family::result ? words_of(tokens_, sentence.words) : ""});
            follows_result_ = follows_result_ || family == Family::result;
            if (family == Family::result && cue.fit.who.empty() && !cue.plain) {
                heard_.back().utterance.names = names_.around(cue.fit.words.first);
            }
        }
    }

    void hear_numbers(const Sentence& sentence) {
        const bool is_drawing = draws_with_numbers(tokens_, sentence.words);
        for (std::size_t at = sentence.words.first; at < sentence.words.last; ++at) {
            const Cue* cue = sentence.cue_at(Family::number, at);
            const Cue* key = sentence.cue_at(Family::key, at);
            const bool is_key = key != nullptr && key->meaning == Meaning::key_before_label;
            if ((cue != nullptr && cue->meaning != Meaning::ignore) ||
                (tokens_[at].is_number() && !is_drawing && !is_key)) {
                hear_number(sentence, at, cue);
            }
        }
    }

    void hear_number(const Sentence& sentence, std::size_t at, const Cue* cue) {
        Utterance number = utterance_at(at, cue);
        const Token& token = tokens_[at];
        number.value = token.is_number() ? token.value : language_.word(token.text).value;
        const bool may_be_record = is_among(number.meaning, {Meaning::score, Meaning::plays}) ||
                                   (follows_result_ && number.is_bare());
        if (may_be_record && number.names.empty()) {
            number.names = names_.owners_of(at);
        } else if (number.meaning == Meaning::take && number.is_about(Party::person)) {
            number.meaning = Meaning::move;
        }
        const std::string taker = number.meaning == Meaning::take && !number.names.empty()
                                      ? number.names.back().words
                                      : "";
        // What follows an answer is the reply, and no part of its wording.
        const bool was_typed = cue != nullptr && cue->typed;
        const Stretch words{sentence.words.first, was_typed ? at + 1 : sentence.words.last};
        heard_.push_back({std::move(number), taker + wording_of(words, at)});
    }

    std::string wording_of(Stretch sentence, std::size_t number) const {
        std::string wording = "#";
        std::size_t at = number;
        for (std::size_t words = 0; at > sentence.first && words < words_in_wording; --at) {
            const Token& token = tokens_[at - 1];
            if (token.is_number()) {
                wording.insert(0, "#");
                break;
            }
            // A row of letters or signs draws the pile, and changes with it.
            const bool counts = token.is_word() ? token.is_varied_word() : at == number;
            wording.insert(0, counts ? token.text + ' ' : "");
            words += counts && token.is_word() ? 1 : 0;
        }
        if (number + 1 < sentence.last && tokens_[number + 1].is_word()) {
            return wording + tokens_[number + 1].text.substr(0, 4);  // In the singular or plural.
        }
        // Bare numbers on neighbouring lines differ only in their order.
        for (at = number + 1;
             wording[0] == '#' && at < tokens_.size() && at < number + 4 && tokens_[at].is_number();
             ++at) {
            wording += '\n';
        }
        return wording;
    }

    const std::vector<Token>& tokens_;
    std::size_t offset_;
    const Language& language_;
    NameFinder names_;
    bool follows_result_ = false;
    std::vector<Heard> heard_;
};

}  // namespace

bool draws_with_numbers(const std::vector<Token>& tokens, Stretch sentence) {
    std::size_t numbers = 0;
    std::size_t words = 0;
    for (std::size_t at = sentence.first; at < sentence.last; ++at) {
        numbers += tokens[at].is_number() ? 1 : 0;
        words += tokens[at].is_word() ? 1 : 0;
    }
    return numbers > most_numbers_in_sentence || numbers > std::max(words, words_in_wording + 2);
}

std::vector<Heard> utterances_in(const Passage& passage, std::size_t offset,
                                 const Language& language) {
    return Listener(passage, offset, language).heard();
}

}  // namespace nimwalk::referee
