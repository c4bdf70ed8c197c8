#include "referee/text/passage.hpp"

#include <algorithm>

namespace nimwalk::referee {
namespace {

/// A cue is about its slot, or else its name, or else the whole sentence.
bool competes(const Cue& earlier, const Cue& later) {
    if (family_of(earlier.meaning) != family_of(later.meaning)) {
        return false;
    }
    if (family_of(later.meaning) == Family::event && earlier.meaning != later.meaning) {
        return false;
    }
    if (!earlier.fit.slot.empty() && !later.fit.slot.empty()) {
        return earlier.fit.slot.first == later.fit.slot.first;
    }
    if (earlier.fit.who.empty() || later.fit.who.empty()) {
        return true;
    }
    return earlier.fit.words.first < later.fit.words.last &&
           later.fit.words.first < earlier.fit.words.last;
}

void offer(std::vector<Cue>& cues, const Cue& cue) {
    if (std::none_of(cues.begin(), cues.end(),
                     [&cue](const Cue& earlier) { return competes(earlier, cue); })) {
        cues.push_back(cue);
    }
}

Cue shifted(Cue cue, std::size_t by) {
    for (Stretch* stretch : {&cue.fit.words, &cue.fit.slot, &cue.fit.who}) {
        *stretch = {stretch->first + by, stretch->last + by};
    }
    return cue;
}

}  // namespace

const Cue* Sentence::cue_of(Family family) const {
    const auto found = std::find_if(cues.begin(), cues.end(), [family](const Cue& cue) {
        return family_of(cue.meaning) == family;
    });
    return found == cues.end() ? nullptr : &*found;
}

Meaning Sentence::meaning_in(Family family) const {
    const Cue* cue = cue_of(family);
    return cue != nullptr ? cue->meaning : Meaning::none;
}

bool Sentence::may_ask() const {
    return std::none_of(cues.begin(), cues.end(),
                        [](const Cue& cue) { return cue.meaning == Meaning::score && cue.plain; });
}

const Cue* Sentence::cue_at(Family family, std::size_t token) const {
    const auto found = std::find_if(cues.begin(), cues.end(), [=](const Cue& cue) {
        return cue.fit.slot.holds(token) && family_of(cue.meaning) == family;
    });
    return found == cues.end() ? nullptr : &*found;
}

Passage CueFinder::read(std::string_view text) {
    Passage passage{tokens_of(text)};
    std::vector<Symbol> symbols;
    for (const Stretch words : sentences_of(passage.tokens)) {
        symbols.clear();
        for (std::size_t i = words.first; i < words.last; ++i) {
            symbols.push_back(phrasebook_.language().symbol_of(passage.tokens[i]));
        }
        Sentence sentence{words};
        add_taught_cues(passage.tokens, sentence);
        for (const Cue& cue : cues_in(symbols)) {
            offer(sentence.cues, shifted(cue, words.first));
        }
        passage.sentences.push_back(std::move(sentence));
    }
    return passage;
}

const std::vector<Cue>& CueFinder::cues_in(const std::vector<Symbol>& sentence) {
    std::u16string shape;
    for (const Symbol symbol : sentence) {
        shape += {static_cast<char16_t>(symbol.word), static_cast<char16_t>(symbol.traits)};
    }
    const auto [known, is_new] = known_.try_emplace(std::move(shape));
    if (is_new) {
        for (const Pattern& pattern : phrasebook_.language().patterns()) {
            const bool applies =
                family_of(pattern.meaning) != Family::number || is_among(pattern.meaning, numbers_);
            for (std::size_t first = 0; applies && first < sentence.size(); ++first) {
                if (const auto fit = pattern.fit(sentence, first)) {
                    offer(known->second, {pattern.meaning, pattern.plain, *fit});
                }
            }
        }
    }
    return known->second;
}

/// A phrase may run over several sentences. It belongs to that of its number, or of its last word.
void CueFinder::add_taught_cues(const std::vector<Token>& tokens, Sentence& sentence) const {
    for (const Phrasebook::Phrase& phrase : phrasebook_.patterns()) {
        const auto& words = phrase.words;
        const bool has_slot = family_of(phrase.meaning) == Family::number;
        const std::size_t anchor = has_slot
                                       ? std::find(words.begin(), words.end(), "#") - words.begin()
                                       : words.size() - 1;
        for (std::size_t at = std::max(sentence.words.first, anchor); at < sentence.words.last;
             ++at) {
            if (phrase.fits(tokens, at - anchor)) {
                const Fit fit{{at, at + 1}, {at, has_slot ? at + 1 : at}};
                offer(sentence.cues, {phrase.meaning, true, fit, true});
            }
        }
    }
}

}  // namespace nimwalk::referee
