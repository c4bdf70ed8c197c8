#include "referee/text/pattern.hpp"

#include <algorithm>

namespace nimwalk::referee {
namespace {

constexpr std::size_t longest_name = 3;

/// One search for a fit, which tries the shortest run of each element first.
class Fitting {
public:
    Fitting(const Pattern& pattern, std::span<const Symbol> sentence)
        : elements_(pattern.elements), sentence_(sentence) {}

    std::optional<Fit> from(std::size_t first) {
        fit_.words.first = first;
        return fits(0, first) ? std::optional(fit_) : std::nullopt;
    }

private:
    bool has(std::size_t at, std::uint16_t traits) const {
        return at < sentence_.size() && (sentence_[at].traits & traits) != 0;
    }

    bool only_signs(std::size_t first, std::size_t last) const {
        const auto part = sentence_.subspan(first, last - first);
        return std::all_of(part.begin(), part.end(),
                           [](Symbol symbol) { return (symbol.traits & trait::sign) != 0; });
    }

    bool may_part_clauses(std::size_t at) const {
        return !has(at, trait::word) || has(at, trait::joint);
    }

    /// Receives an element that takes no token.
    bool holds(const Element& element, std::size_t at) const {
        switch (element.kind) {
            case Element::Kind::not_next:
                return at == sentence_.size() || !element.admits(sentence_[at]);
            case Element::Kind::not_previous:
                return at == 0 || !element.admits(sentence_[at - 1]);
            case Element::Kind::start:
                return only_signs(0, at);
            case Element::Kind::end:
                return only_signs(at, sentence_.size());
            case Element::Kind::opens:
                return at == 0 || may_part_clauses(at - 1);
            default:
                return may_part_clauses(at);
        }
    }

    /// A name is as long as it can be, and may hold a number: "Player 2".
    bool fits_name(std::size_t index, std::size_t at) {
        std::size_t last = at;
        while (last - at < longest_name &&
               (has(last, trait::name) || (last > at && has(last, trait::number)))) {
            ++last;
        }
        for (; last > at; --last) {
            fit_.who = {at, last};
            if (fits(index + 1, last)) {
                return true;
            }
        }
        return false;
    }

    bool fits(std::size_t index, std::size_t at) {
        if (index == elements_.size()) {
            fit_.words.last = at;
            return true;
        }
        const Element& element = elements_[index];
        if (element.kind == Element::Kind::who) {
            return fits_name(index, at);
        }
        if (element.kind != Element::Kind::token && element.kind != Element::Kind::slot) {
            return holds(element, at) && fits(index + 1, at);
        }
        if (element.kind == Element::Kind::slot) {
            fit_.slot = {at, at + 1};
        }
        for (std::size_t taken = 0;; ++taken, ++at) {
            if (taken >= element.fewest && fits(index + 1, at)) {
                return true;
            }
            if (taken == element.most || at == sentence_.size() || !element.admits(sentence_[at])) {
                return false;
            }
        }
    }

    const std::vector<Element>& elements_;
    std::span<const Symbol> sentence_;
    Fit fit_;
};

}  // namespace

bool Element::admits(Symbol symbol) const {
    return (symbol.traits & traits) != 0 ||
           std::binary_search(words.begin(), words.end(), symbol.word);
}

std::optional<Fit> Pattern::fit(std::span<const Symbol> sentence, std::size_t first) const {
    return Fitting(*this, sentence).from(first);
}

}  // namespace nimwalk::referee
