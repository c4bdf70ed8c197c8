#include "referee/text/question.hpp"

#include <algorithm>

namespace nimwalk::referee {
namespace {

constexpr std::size_t most_sentences_after_menu = 3;
constexpr std::size_t most_sentences_in_question = 16;
constexpr std::size_t most_label_tokens = 12;
constexpr std::size_t most_words_in_wording = 16;

/// Whatever these ask, a list above them is no menu of theirs.
bool takes_no_menu(Meaning topic) {
    return topic == Meaning::ask_name || topic == Meaning::ask_move || topic == Meaning::ask_size ||
           topic == Meaning::ask_amount || topic == Meaning::pause || topic == Meaning::ask_chat;
}

class QuestionReader {
public:
    QuestionReader(std::string_view text, const Passage& passage, CueFinder& finder)
        : text_(text), tokens_(passage.tokens), sentences_(passage.sentences), finder_(finder) {}

    Question read() {
        Question question;
        if (sentences_.empty()) {
            return question;
        }
        std::size_t first = sentences_.size() - 1;
        question.topic = find_topic(first, 0);
        const Cue* asking = sentences_[first].cue_of(Family::question);
        if (asking != nullptr && !asking->fit.slot.empty()) {
            question.options = {{typed(asking->fit.slot.first), Meaning::play}};
        } else if (const Stretch menu = find_menu(); !menu.empty()) {
            const bool asked_below = first >= menu.last;
            if (!asked_below && first > menu.first) {  // One option does not speak for all.
                first = menu.first - std::min<std::size_t>(menu.first, 1);
                question.topic =
                    topic_of(first) == Meaning::ask_name ? Meaning::none : topic_of(first);
            }
            if (!takes_no_menu(question.topic) || first + 1 == menu.first) {
                first = std::min(first, menu.first);
            }
        }
        question.words = {sentences_[first].words.first, tokens_.size()};
        if (question.options.empty() && !takes_no_menu(question.topic)) {
            question.options = find_options(first);
        }
        for (std::size_t i = question.words.first; i < question.words.last; ++i) {
            if (tokens_[i].is_number() && tokens_[i].text.size() == 1) {
                question.digits.push_back(tokens_[i].text);
            } else if (stands_out(i)) {
                question.terms.push_back(typed(i));
            }
        }
        question.wording = wording_of(question.words);
        question.follows_complaint =
            std::any_of(sentences_.begin(), sentences_.end(), [](const Sentence& sentence) {
                return sentence.meaning_in(Family::event) == Meaning::complaint;
            });
        return question;
    }

private:
    struct Key {
        std::size_t token;
        Stretch line;  ///< Its sentence.
    };

    std::string typed(std::size_t token) const {
        return std::string(
            text_.substr(tokens_[token].begin, tokens_[token].end - tokens_[token].begin));
    }

    bool stands_out(std::size_t at) const {
        constexpr std::string_view marks = "'\"/";
        const Token& token = tokens_[at];
        const bool is_marked = (at > 0 && tokens_[at - 1].is_sign(marks)) ||
                               (at + 1 < tokens_.size() && tokens_[at + 1].is_sign("/"));
        return !token.is_sign(" '\"/.,:?()") &&
               (is_marked || (token.is_word() && token.text.size() == 1));
    }

    Meaning topic_of(std::size_t sentence) const {
        const Meaning topic = sentences_[sentence].meaning_in(Family::question);
        const bool is_last = sentence + 1 == sentences_.size();
        return topic != Meaning::refers_back && (is_last || sentences_[sentence].may_ask())
                   ? topic
                   : Meaning::none;
    }

    /// Returns whether a sentence only adds to the one before it: ">", "(1-5)", a remark or a key.
    bool leans_back(std::size_t index) const {
        const Sentence& sentence = sentences_[index];
        const std::size_t first = sentence.words.first;
        bool is_remark = false;
        for (std::size_t i = first; i > 0 && tokens_[i - 1].line == tokens_[first].line; --i) {
            is_remark = is_remark || tokens_[i - 1].is_sign("?");
        }
        return is_remark || has_key(sentence) ||
               sentence.meaning_in(Family::question) == Meaning::refers_back;
    }

    /// Receives the last sentence, and moves it back to the one that says what is asked.
    Meaning find_topic(std::size_t& at, std::size_t passed) const {
        const Meaning topic = topic_of(at);
        const bool is_vague = topic == Meaning::none || topic == Meaning::ask_confirm;
        if (!is_vague || at == 0 || passed == most_sentences_in_question || !leans_back(at)) {
            return topic;
        }
        const Meaning earlier = find_topic(--at, passed + 1);
        const bool is_yes_or_no = topic == Meaning::ask_confirm;
        return earlier == Meaning::none || (is_yes_or_no && takes_no_menu(earlier)) ? topic
                                                                                    : earlier;
    }

    static bool has_key(const Sentence& sentence) {
        return std::any_of(sentence.cues.begin(), sentence.cues.end(), [](const Cue& cue) {
            return cue.meaning == Meaning::key_after_label ||
                   cue.meaning == Meaning::key_before_label;
        });
    }

    /// Returns the sentences of a list of options that ends the output, or nearly.
    Stretch find_menu() const {
        std::size_t last = sentences_.size();
        while (last > 0 && !has_key(sentences_[last - 1])) {
            if (sentences_.size() - --last > most_sentences_after_menu) {
                return {};
            }
        }
        std::size_t first = last;
        while (first > 0 && last - first < most_sentences_in_question &&
               (has_key(sentences_[first - 1]) || shares_line_with_key(first - 1))) {
            --first;
        }
        return {first, last};
    }

    bool shares_line_with_key(std::size_t index) const {
        const std::size_t first = sentences_[index].words.first;
        return index > 0 && has_key(sentences_[index - 1]) &&
               tokens_[first - 1].line == tokens_[first].line;
    }

    std::vector<Key> keys_from(std::size_t first_sentence, Meaning layout) const {
        std::vector<Key> keys;
        for (std::size_t i = first_sentence; i < sentences_.size(); ++i) {
            const Stretch words = sentences_[i].words;
            for (std::size_t token = words.first; token < words.last; ++token) {
                const Cue* cue = sentences_[i].cue_at(Family::key, token);
                if (cue != nullptr && cue->meaning == layout) {
                    keys.push_back({token, words});
                }
            }
        }
        return keys;
    }

    std::string label_of(const std::vector<Key>& keys, std::size_t index, Meaning layout) const {
        const auto [key, line] = keys[index];
        if (layout == Meaning::key_alone) {
            return spelled_out(key, keys.front().token);
        }
        Stretch label{key + 1, std::min(line.last, key + most_label_tokens)};
        if (layout == Meaning::key_after_label) {
            label = {std::max(line.first, key - std::min(key, most_label_tokens)), key};
            label.first =
                index > 0 ? std::max(label.first, keys[index - 1].token + 1) : label.first;
        } else if (index + 1 < keys.size()) {
            label.last = std::min(label.last, keys[index + 1].token);
        }
        if (label.empty()) {  // In a list of bare words, each is its own key.
            return tokens_[key].text;
        }
        // In "Q)uit", the key is the first letter of its label.
        const bool joins = label.first == key + 1 && key + 2 < label.last &&
                           tokens_[key].is_word() && tokens_[key + 2].glued;
        const std::string words = words_of(tokens_, {label.first + (joins ? 1 : 0), label.last});
        return joins ? tokens_[key].text + words + '\n' + words : words;
    }

    /// In "Easy or hard? (e/h)", a key stands for the option that it begins.
    std::string spelled_out(std::size_t key, std::size_t first_key) const {
        std::string label = tokens_[key].text;
        for (std::size_t i = first_key - std::min(first_key, most_label_tokens); i < first_key;
             ++i) {
            if (tokens_[key].is_word() && tokens_[i].text.starts_with(tokens_[key].text)) {
                label += '\n' + tokens_[i].text;
            }
        }
        return label;
    }

    Meaning meaning_of_label(const std::string& label) const {
        for (const Sentence& sentence : finder_.read(label).sentences) {
            if (const Cue* cue = sentence.cue_of(Family::option)) {
                return cue->meaning;
            }
        }
        return Meaning::none;
    }

    std::vector<MenuOption> find_options(std::size_t first_sentence) const {
        for (const Meaning layout :
             {Meaning::key_after_label, Meaning::key_before_label, Meaning::key_alone}) {
            std::vector<Key> keys = keys_from(first_sentence, layout);
            if (layout == Meaning::key_alone) {  // The last list gives the keys.
                std::erase_if(keys, [last = keys.empty() ? Key{} : keys.back()](const Key& key) {
                    return key.line.first != last.line.first;
                });
            }
            std::vector<MenuOption> options;
            for (std::size_t i = 0; keys.size() > 1 && i < keys.size(); ++i) {
                options.push_back(
                    {typed(keys[i].token), meaning_of_label(label_of(keys, i, layout))});
            }
            if (!options.empty()) {
                return options;
            }
        }
        return {};
    }

    /// Numbers change from one asking to the next, and so does a row of letters that draws the
    /// pile. But "Player 1" and "Player 2" are asked different questions.
    std::string wording_of(Stretch words) const {
        std::string wording;
        std::size_t count = 0;
        for (std::size_t i = words.last; i > words.first && count < most_words_in_wording; --i) {
            const Token& token = tokens_[i - 1];
            const bool is_seat =
                token.is_number() && i > 1 && token.value <= 2 &&
                finder_.phrasebook().language().word(tokens_[i - 2].text).party == Party::person;
            if (is_seat || token.is_varied_word()) {
                wording.insert(0, token.text + ' ');
                ++count;
            }
        }
        return wording;
    }

    std::string_view text_;
    const std::vector<Token>& tokens_;
    const std::vector<Sentence>& sentences_;
    CueFinder& finder_;
};

}  // namespace

Question read_question(std::string_view text, const Passage& passage, CueFinder& finder) {
    return QuestionReader(text, passage, finder).read();
}

}  // namespace nimwalk::referee
