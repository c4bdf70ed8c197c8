#include "referee/text/pasted.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "referee/text/names.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t reach_of_answer = 24;  ///< In tokens, from its question.

/// Gives each number that was typed a cue that says so.
class AnswerFinder {
public:
    AnswerFinder(const std::vector<Token>& tokens, const Language& language)
        : tokens_(tokens), names_(tokens, 0, language) {}

    void mark(Sentence& sentence) {
        const bool is_drawing = draws_with_numbers(tokens_, sentence.words);
        std::vector<Cue> answers;
        for (std::size_t at = sentence.words.first; at < sentence.words.last; ++at) {
            if (const auto answer = answer_at(sentence, at, is_drawing)) {
                answers.push_back(*answer);
            }
            note_question(sentence, at);
        }
        sentence.cues.insert(sentence.cues.begin(), answers.begin(), answers.end());
    }

private:
    bool is_about(const Cue* cue, Party party) const {
        return cue != nullptr && !cue->fit.who.empty() &&
               names_.name_of(cue->fit.who).party == party;
    }

    /// The answer is the first number that follows a question and its signs.
    bool is_answer(std::size_t at, const Cue* cue) const {
        const Token& before = tokens_[at - std::min<std::size_t>(at, 1)];
        const bool stands_apart = at + 1 == tokens_.size() || !tokens_[at + 1].glued;
        const bool ends_line = at + 1 == tokens_.size() || tokens_[at + 1].line != tokens_[at].line;
        const bool prompted =
            before.is_sign("?:>)]!") || (before.line != tokens_[at].line && ends_line);
        const bool is_free =
            cue == nullptr || !cue->plain || (ends_line && cue->meaning == Meaning::take);
        return unanswered_.holds(at) && tokens_[at].is_number() && prompted && stands_apart &&
               is_free && !is_about(cue, Party::machine);
    }

    /// A question that is not understood still ends in its sign.
    bool follows_prompt(std::size_t at) const {
        return at > 0 && tokens_[at - 1].is_sign("?>") &&
               (at == 1 || !tokens_[at - 1].glued || !tokens_[at - 2].is_sign("-="));
    }

    std::optional<Cue> answer_at(const Sentence& sentence, std::size_t at, bool is_drawing) {
        const Cue* cue = sentence.cue_at(Family::number, at);
        const Fit fit{{at, at + 1}, {at, at + 1}};
        const Cue* key = sentence.cue_at(Family::key, at);
        if (key != nullptr && key->meaning == Meaning::key_before_label && !follows_prompt(at)) {
            last_question_ = Meaning::ask_mode;
        }
        if (is_answer(at, cue)) {
            unanswered_ = {};
            return Cue{.meaning = Meaning::move, .fit = fit, .typed = true};
        }
        const Meaning meaning = cue != nullptr ? cue->meaning : Meaning::none;
        const bool is_plain = cue != nullptr && cue->plain;
        const bool is_own_take = meaning == Meaning::take && is_about(cue, Party::person);
        const bool may_be_typed =
            !is_plain && !is_drawing && tokens_[at].is_number() && follows_prompt(at);
        if (may_be_typed || (is_own_take && !is_plain)) {
            if (const auto setting = setting_answered()) {
                return Cue{*setting, false, fit};
            }
            return may_be_typed ? std::optional(Cue{Meaning::move, false, fit}) : std::nullopt;
        }
        if (is_among(meaning, {Meaning::pile, Meaning::start, Meaning::take}) && !is_own_take) {
            last_question_ = Meaning::none;
            if (meaning == Meaning::take && is_plain) {
                unanswered_ = {};
            }
        }
        return std::nullopt;
    }

    /// Returns what a number is, if the last question was not for a move.
    std::optional<Meaning> setting_answered() {
        if (is_among(last_question_,
                     {Meaning::none, Meaning::ask_move, Meaning::ask_amount, Meaning::ask_seat})) {
            return std::nullopt;
        }
        const bool is_size = std::exchange(last_question_, Meaning::none) == Meaning::ask_size;
        return is_size ? Meaning::start : Meaning::ignore;
    }

    /// Notes a question whose telling words end with this token.
    void note_question(const Sentence& sentence, std::size_t at) {
        const Cue* cue = sentence.cue_of(Family::question);
        if (cue == nullptr || cue->fit.words.last != at + 1 ||
            cue->meaning == Meaning::refers_back) {
            return;
        }
        last_question_ = cue->meaning;
        if (cue->meaning == Meaning::ask_move || cue->meaning == Meaning::ask_amount) {
            unanswered_ = {at + 1, at + 1 + reach_of_answer};
        }
    }

    const std::vector<Token>& tokens_;
    NameFinder names_;
    Stretch unanswered_;  ///< Where the answer to the last question may stand.
    Meaning last_question_ = Meaning::none;
};

}  // namespace

std::vector<Heard> utterances_in_pasted(Passage passage, const Language& language) {
    AnswerFinder finder(passage.tokens, language);
    for (Sentence& sentence : passage.sentences) {
        const bool may_ask = sentence.may_ask();
        for (Cue& cue : sentence.cues) {
            cue.asked = may_ask && (family_of(cue.meaning) == Family::question ||
                                    cue.meaning == Meaning::new_set);
        }
        finder.mark(sentence);
    }
    return utterances_in(passage, 0, language);
}

std::string without_autocorrection(std::string_view text) {
    constexpr std::string_view ellipsis = "…";
    constexpr std::string_view dash = "—";
    std::string typed;
    while (!text.empty()) {
        if (text.starts_with(ellipsis)) {
            typed += "...";
            text.remove_prefix(ellipsis.size());
        } else if (text.starts_with(dash)) {
            typed += "--";
            text.remove_prefix(dash.size());
        } else {
            typed += text.front();
            text.remove_prefix(1);
        }
    }
    return typed;
}

std::string unwrapped(std::string text) {
    constexpr std::size_t narrowest_page = 30;
    constexpr std::size_t slack = 4;  // A page sets its letters in unequal widths.
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    std::size_t margin = 0;
    for (const std::string_view line : lines) {
        margin = std::max(margin, line.size());
    }
    std::ptrdiff_t full = 0;  // The lines that had no room for the next word.
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::size_t word = std::min(lines[i].find(' '), lines[i].size());
        full += lines[i - 1].size() + word + slack > margin ? 1 : 0;
    }
    if (margin >= narrowest_page && full * 10 >= (std::ssize(lines) - 1) * 9) {
        std::replace(text.begin(), text.end(), '\n', ' ');
    }
    return text;
}

}  // namespace nimwalk::referee
