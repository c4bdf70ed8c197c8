#include "referee/text/utterances.hpp"

#include <algorithm>

#include "referee/text/names.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t words_in_wording = 3;
constexpr std::size_t most_numbers_in_sentence = 12;  ///< More are a drawing, or a numbered board.
constexpr std::size_t reach_of_answer = 24;           ///< In tokens, from its question.

class Listener {
public:
    Listener(const Passage& passage, std::size_t offset, const Language& language, bool pasted)
        : tokens_(passage.tokens),
          offset_(offset),
          language_(language),
          names_(tokens_, offset, language),
          pasted_(pasted) {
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
        const bool may_ask = pasted_ && sentence.may_ask();
        for (const Cue& cue : sentence.cues) {
            const Family family = family_of(cue.meaning);
            const bool is_veto =
                cue.meaning == Meaning::no_result || cue.meaning == Meaning::no_claim;
            if (family == Family::number || family == Family::key || is_veto ||
                (family == Family::option && cue.meaning != Meaning::new_set) ||
                ((family == Family::question || family == Family::option) && !may_ask)) {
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

    /// In pasted text, the answer is the first number that follows a question and its signs.
    bool is_answer(std::size_t at, const Cue* cue) const {
        const Token& before = tokens_[at - std::min<std::size_t>(at, 1)];
        const bool stands_apart = at + 1 == tokens_.size() || !tokens_[at + 1].glued;
        const bool ends_line = at + 1 == tokens_.size() || tokens_[at + 1].line != tokens_[at].line;
        const bool prompted =
            before.is_sign("?:>)]!") || (before.line != tokens_[at].line && ends_line);
        const bool is_free =
            cue == nullptr || !cue->plain || (ends_line && cue->meaning == Meaning::take);
        return unanswered_.holds(at) && tokens_[at].is_number() && prompted && stands_apart &&
               is_free;
    }

    /// A question that is not understood still ends in its sign.
    bool may_be_answer(std::size_t at) const {
        return at > 0 && tokens_[at - 1].is_sign("?>") &&
               (at == 1 || !tokens_[at - 1].glued || !tokens_[at - 2].is_sign("-="));
    }

    /// Notes a question whose telling words end with this token.
    void note_question(const Sentence& sentence, std::size_t at) {
        const Cue* cue = sentence.cue_of(Family::question);
        if (!pasted_ || cue == nullptr || cue->fit.words.last != at + 1 ||
            cue->meaning == Meaning::refers_back) {
            return;
        }
        last_question_ = cue->meaning;
        if (cue->meaning == Meaning::ask_move || cue->meaning == Meaning::ask_amount) {
            unanswered_ = {at + 1, at + 1 + reach_of_answer};
        }
    }

    void hear_numbers(const Sentence& sentence) {
        const auto first = tokens_.begin() + static_cast<std::ptrdiff_t>(sentence.words.first);
        const auto last = tokens_.begin() + static_cast<std::ptrdiff_t>(sentence.words.last);
        const std::size_t numbers =
            std::count_if(first, last, [](const Token& token) { return token.is_number(); });
        const std::size_t words =
            std::count_if(first, last, [](const Token& token) { return token.is_word(); });
        const bool is_drawing =
            numbers > most_numbers_in_sentence || numbers > std::max(words, words_in_wording + 2);
        for (std::size_t at = sentence.words.first; at < sentence.words.last; ++at) {
            const Cue* cue = sentence.cue_at(Family::number, at);
            const bool has_meaning = cue != nullptr && cue->meaning != Meaning::ignore;
            const Cue* key = sentence.cue_at(Family::key, at);
            const bool is_key =
                key != nullptr && key->meaning == Meaning::key_before_label && !may_be_answer(at);
            last_question_ = is_key ? Meaning::ask_mode : last_question_;
            if (has_meaning || is_answer(at, cue) ||
                (tokens_[at].is_number() && !is_drawing && (!is_key || unanswered_.holds(at)))) {
                hear_number(sentence, at, cue);
            }
            note_question(sentence, at);
        }
    }

    void hear_number(const Sentence& sentence, std::size_t at, const Cue* cue) {
        Utterance number = utterance_at(at, cue);
        const Token& token = tokens_[at];
        number.value = token.is_number() ? token.value : language_.word(token.text).value;
        const bool may_be_record = is_among(number.meaning, {Meaning::score, Meaning::plays}) ||
                                   (follows_result_ && number.is_bare());
        const bool was_typed = is_answer(at, cue) && !number.is_about(Party::machine);
        if (was_typed) {
            number = {.meaning = Meaning::move, .at = number.at, .value = number.value};
            unanswered_ = {};
        } else if (pasted_ && (cue == nullptr || !cue->plain) && may_be_answer(at)) {
            number = {
                .meaning = Meaning::move, .plain = false, .at = number.at, .value = number.value};
        } else if (may_be_record && number.names.empty()) {
            number.names = names_.owners_of(at);
        } else if (number.meaning == Meaning::take && number.is_about(Party::person)) {
            number.meaning = Meaning::move;
        }
        const bool follows_setting =
            !is_among(last_question_,
                      {Meaning::none, Meaning::ask_move, Meaning::ask_amount, Meaning::ask_seat});
        if (pasted_ && number.meaning == Meaning::move && !number.plain && follows_setting) {
            number.meaning = last_question_ == Meaning::ask_size ? Meaning::start : Meaning::ignore;
            last_question_ = Meaning::none;
        } else if (is_among(number.meaning, {Meaning::pile, Meaning::start, Meaning::take})) {
            last_question_ = Meaning::none;
        }
        if (number.meaning == Meaning::take && number.plain) {
            unanswered_ = {};
        }
        const std::string taker = number.meaning == Meaning::take && !number.names.empty()
                                      ? number.names.back().words
                                      : "";
        // What follows an answer is the reply, and no part of its wording.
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
            const bool counts =
                token.is_word() ? token.text.find_first_not_of(token.text[0]) != std::string::npos
                                : at == number;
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
    bool pasted_;
    bool follows_result_ = false;
    Stretch unanswered_;  ///< Where the answer to the last question may stand.
    Meaning last_question_ = Meaning::none;
    std::vector<Heard> heard_;
};

}  // namespace

std::vector<Heard> utterances_in(const Passage& passage, std::size_t offset,
                                 const Language& language, bool pasted) {
    return Listener(passage, offset, language, pasted).heard();
}

}  // namespace nimwalk::referee
