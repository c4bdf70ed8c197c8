#include "nim/rules/takes/octal_rule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "nim/grundy/octal_sequence.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {

std::shared_ptr<const TakeRule> OctalRule::parse(std::string_view text) {
    if (text == "grundy") {
        return std::make_shared<OctalRule>(OctalCode{{4}, true});
    }
    if (text == "kayles") {
        text = "0.77";
    }
    const bool splits_freely = text.starts_with("4.") && !text.starts_with("4..");
    if (!splits_freely && !text.starts_with("0.") && !text.starts_with('.')) {
        return nullptr;
    }
    std::string_view digits = text.substr(text.find('.') + 1);
    digits = digits.substr(0, digits.find_last_not_of('0') + 1);
    if ((digits.empty() && !splits_freely) || digits.size() > OctalCode::max_digits ||
        digits.find_first_not_of("01234567") != std::string_view::npos) {
        throw Refusal(
            fmt::format("--take {} is no octal game: after the point come 1 to {} digits from 0 to "
                        "7, not all 0.",
                        quote(text), OctalCode::max_digits));
    }
    OctalCode code{{static_cast<std::uint8_t>(splits_freely ? 4 : 0)}};
    for (const char digit : digits) {
        code.digits.push_back(static_cast<std::uint8_t>(digit - '0'));
    }
    return std::make_shared<OctalRule>(code);
}

std::string OctalRule::name() const {
    if (code_.unequal_parts) {
        return "grundy";
    }
    std::string text = code_.may_split(0) ? "4." : "0.";
    for (std::size_t take = 1; take < code_.digits.size(); ++take) {
        text += static_cast<char>('0' + code_.digits[take]);
    }
    return code_.most_taken() == 0 ? text + "0" : text;
}

std::string OctalRule::describe() const {
    if (code_.unequal_parts) {
        return "splits one pile into two piles of different sizes";
    }
    constexpr std::array conditions{"",
                                    "if that is the whole pile",
                                    "if some are left",
                                    "without splitting the pile",
                                    "and splits the rest in two",
                                    "and either empties the pile or splits the rest in two",
                                    "if some are left, which it may split in two",
                                    "and may split the rest in two"};
    std::string words = code_.may_split(0) ? "splits a pile in two, and takes nothing" : "";
    for (std::size_t digit = 1; digit < conditions.size(); ++digit) {
        std::vector<Count> amounts;
        for (std::size_t take = 1; take < code_.digits.size(); ++take) {
            if (code_.digits[take] == digit) {
                amounts.push_back(take);
            }
        }
        if (!amounts.empty()) {
            words += fmt::format("{}takes {} from a pile {}", words.empty() ? "" : "; or ",
                                 list_numbers(amounts, "or"), conditions[digit]);
        }
    }
    return words;
}

Count OctalRule::count_cuts(Pile pile) const {
    return count_cuts_before(pile, {max_pile, 0});
}

Count OctalRule::count_cuts_before(Pile pile, Cut cut) const {
    Count count = 0;
    for (Count take = 0; take <= std::min(cut.take, code_.most_taken()); ++take) {
        const Count end = take < cut.take ? max_pile : cut.split;  // The first split not counted.
        if (end > 0) {
            count += (code_.may_take(pile.size(), take) ? 1 : 0) +
                     std::min(code_.largest_split(pile.size(), take), end - 1);
        }
    }
    return count;
}

Cut OctalRule::cut_at(Pile pile, Count index) const {
    for (Count take = 0;; ++take) {
        const Count least_split = code_.may_take(pile.size(), take) ? 0 : 1;
        const Count cuts = code_.largest_split(pile.size(), take) + 1 - least_split;
        if (index < cuts) {
            return {take, least_split + index};
        }
        index -= cuts;
    }
}

bool OctalRule::splits() const {
    return *std::max_element(code_.digits.begin(), code_.digits.end()) >= 4;
}

std::unique_ptr<GrundySequence> OctalRule::grundy_sequence() const {
    return std::make_unique<OctalSequence>(*this, code_);
}

}  // namespace nimwalk::nim
