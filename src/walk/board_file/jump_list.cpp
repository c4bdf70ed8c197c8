#include "walk/board_file/jump_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace nimwalk::walk {
namespace {

using Bond = Gap::Bond;

constexpr std::string_view things_counted =
    "ladder ladders snake snakes chute chutes jump jumps player players cell cells square squares "
    "row rows columns dice sided minutes years";

bool opens_a_list(const Gap& gap) {
    return gap.text.find_first_of("([{") != std::string::npos;
}

std::optional<End> end_before(const Gap& gap) {
    return gap.words.empty() ? std::nullopt : end_named(gap.words);
}

// Returns whether there are words that no list of jumps has. A list may have any name, and a lone
// jump any one word before it, or a note after it.
bool is_sentence(const NumberLine& line) {
    const Gap& first = line.gaps.front();
    const bool lone_pair =
        line.numbers.size() == 2 && line.gaps[1].bond() != Bond::link && line.gaps[1].words.empty();
    const bool has_tag = lone_pair && first.words.size() == 1 && line.gaps.back().words.empty() &&
                         first.text.find(':') == std::string::npos;
    const bool has_note = line.numbers.size() == 2 && is_label(first.words) &&
                          (lone_pair || line.gaps[1].text.find('>') != std::string::npos);
    if (line.is_table_row || has_tag || has_note) {
        return false;
    }
    const bool counts_things = first.words.empty() && line.numbers.size() > 1 &&
                               !line.gaps.back().words.empty() &&
                               is_among(line.gaps.back().words.front(), things_counted);
    return counts_things || std::any_of(line.gaps.begin(), line.gaps.end(), [](const Gap& gap) {
               return !is_label(gap.words) && !opens_a_list(gap);
           });
}

// "1. 4->14" and "Ladder 1: 4->14" number their jumps.
bool starts_with_ordinal(const NumberLine& line) {
    if (line.numbers.size() != 3) {
        return false;
    }
    const std::string& after = line.gaps[1].text;
    const bool labelled = names_a_kind(line.gaps[0].words) || any_among(line.gaps[0].words, "jump");
    return after.starts_with(". ") || (after.starts_with(')') && !opens_a_list(line.gaps[0])) ||
           (labelled && after.starts_with(':') && line.gaps[0].text.find(':') == std::string::npos);
}

}  // namespace

void JumpList::read(NumberLine line) {
    if (line.numbers.empty()) {
        const Gap& all = line.gaps.front();
        jumps_.refuse_waits(all.words);
        note_heading(all);
        if (!all.words.empty()) {
            side_by_side_ = all.words.size() == 2 && names_a_kind({all.words[0]}) &&
                            names_a_kind({all.words[1]});
        }
        return;
    }
    if (line.numbers.size() == 1 && jumps_.accept_fact(line.gaps[0].words, line.numbers[0])) {
        return;
    }
    if (starts_with_ordinal(line)) {
        line.remove(0);
    }
    if (is_sentence(line)) {
        read_sentence(line);
    } else if (line.numbers.size() == 1) {
        read_lone_number(line);
    } else {
        read_pairs(line);
    }
}

void JumpList::finish() {
    require_no_half_jump();
    close_count();
    require_no_counts_as_jump();
}

// Words that name no kind end a section, unless they only label the parts of a jump.
void JumpList::note_heading(const Gap& gap) {
    if (names_a_kind(gap.words) || any_among(gap.words, "jumps") || !is_label(gap.words)) {
        kind_ = is_label(gap.words) ? kind_named(gap.words) : JumpKind::either;
    }
}

// A title may hold numbers that say what they count, or are past the board as a year is, and one
// more, since that cannot be a jump.
void JumpList::read_sentence(const NumberLine& line) const {
    const auto counts_something = [&](std::size_t index) {
        const Words& after = line.gaps[index + 1].words;
        return !after.empty() && is_among(after.front(), things_counted);
    };
    const auto is_separate = [](const Gap& gap) {
        return gap.text.find_first_of(",;|\t") != std::string::npos;
    };
    bool spare =
        jumps_.jumps().empty() && (line.gaps[0].words.size() > 1 || !is_separate(line.gaps[0]));
    for (std::size_t index = 0; index < line.numbers.size(); ++index) {
        const std::string& number = line.numbers[index];
        const bool opens_range = index + 1 < line.numbers.size() && counts_something(index + 1) &&
                                 line.gaps[index + 1].bond() == Bond::link &&
                                 line.gaps[index + 1].words.size() < 2 &&
                                 !names_a_kind({line.gaps[index + 2].words.front()});
        const bool is_year = number.size() == 4 && jumps_.length() < 1000;
        const bool leads_somewhere = line.gaps[index].text.find('>') != std::string::npos ||
                                     line.gaps[index + 1].text.find('>') != std::string::npos;
        const bool explained = counts_something(index) || opens_range || is_year;
        if (leads_somewhere || (!explained && !std::exchange(spare, false))) {
            throw jumps_.stray(number);
        }
    }
}

void JumpList::read_lone_number(const NumberLine& line) {
    const std::string& number = line.numbers.front();
    const Gap& before = line.gaps[0];
    const Gap& after = line.gaps[1];
    if (const std::optional<End> end = end_before(before)) {
        note_heading(before);
        if (half_jump_) {
            jumps_.add(*std::exchange(half_jump_, std::nullopt), {number, end}, kind_);
        } else {
            half_jump_ = {number, end};
            half_jump_line_ = jumps_.line();
        }
        return;
    }
    if (any_among(before.words, "board map") || any_among(after.words, "cells squares")) {
        read_sentence(line);
        return;
    }
    const bool in_a_row = (before.text + after.text).find_first_of("#>=") != std::string::npos &&
                          before.words.empty();
    if (in_a_row || (!count_ && !jumps_.jumps().empty())) {
        throw jumps_.stray(number);
    }
    // Before the first count there may be the number of boards, or of cells.
    if (count_ && jumps_.jumps().empty() &&
        (count_->number == "1" || count_->number == std::to_string(jumps_.length()))) {
        count_.reset();
    }
    close_count();
    note_heading(before);
    note_heading(after);
    count_ = {plain_cell(number), jumps_.line(), jumps_.jumps().size()};
}

void JumpList::read_pairs(const NumberLine& line) {
    require_no_half_jump();
    require_plain_pairs(line);
    if (jumps_.jumps().empty() && !count_ && line.numbers.size() == 2 &&
        line.gaps[0].text.empty() && line.gaps[1].text == " ") {
        bare_first_line_ = jumps_.line();
    }
    // A label with no colon or bracket after it belongs to its own line, and opens no section.
    JumpKind kind = kind_;
    for (std::size_t index = 0; index < line.numbers.size(); index += 2) {
        const Gap& before = line.gaps[index];
        const Words& between = line.gaps[index + 1].words;
        if (names_a_kind(before.words) || opens_a_list(before)) {
            const JumpKind section = kind_;
            note_heading(before);
            kind = kind_;
            const bool plural = std::any_of(
                before.words.begin(), before.words.end(),
                [](const std::string& word) { return word.size() > 1 && word.ends_with('s'); });
            kind_ = plural || opens_a_list(before) ? kind_ : section;
        }
        const Words& after = line.gaps.back().words;
        if (line.numbers.size() == 2 && is_label(after) && names_a_kind(after)) {
            kind = kind_named(after);
        }
        jumps_.add({line.numbers[index], end_before(before)},
                   {line.numbers[index + 1], between.empty() ? std::nullopt : end_named(between)},
                   kind);
    }
}

// With several jumps on a line, what joins two cells must differ from what parts two jumps, unless
// a count or a heading has said what the numbers are.
void JumpList::require_plain_pairs(const NumberLine& line) const {
    const std::size_t size = line.numbers.size();
    for (std::size_t index = 1; size > 2 && index < size; index += 2) {
        const Gap& inner = line.gaps[index];
        const auto parts_jumps = [&](const Gap& outer) {
            return (outer.bond() != inner.bond() && outer.bond() != Bond::link) ||
                   end_before(outer) != end_before(inner) ||
                   (outer.text != inner.text && outer.bond() == Bond::comma &&
                    outer.text.size() > inner.text.size());
        };
        const bool vouched = (count_ || side_by_side_) && line.gaps[index - 1].bond() != Bond::link;
        const bool parted = (index == 1 || parts_jumps(line.gaps[index - 1])) &&
                            (index + 1 >= size || parts_jumps(line.gaps[index + 1]));
        if (size % 2 == 1 || opens_a_list(inner) || !(parted || vouched)) {
            throw jumps_.refusal(fmt::format(
                "Its {} numbers do not fall into pairs; write 4->14, 9->31, or head two columns "
                "'from' and 'to'.",
                size));
        }
    }
}

void JumpList::close_count() {
    if (!count_) {
        return;
    }
    const std::size_t found = jumps_.jumps().size() - count_->jumps_before;
    const bool is_size =
        count_->jumps_before == 0 && count_->number == std::to_string(jumps_.length());
    if (count_->number != std::to_string(found) && !is_size) {
        jumps_.move_to(count_->line);
        throw jumps_.refusal(
            fmt::format("{} stands alone, but is not the number of jumps after it, which is {}; "
                        "mend or remove it.",
                        quote(count_->number), found));
    }
}

void JumpList::require_no_half_jump() {
    if (half_jump_) {
        jumps_.move_to(half_jump_line_);
        throw jumps_.stray(half_jump_->text);
    }
}

// Some files open with "3 4": three ladders follow, and then four snakes.
void JumpList::require_no_counts_as_jump() {
    const std::vector<Jump>& jumps = jumps_.jumps();
    if (bare_first_line_ == 0 || jumps[0].from + jumps[0].to + 1 != jumps.size()) {
        return;
    }
    for (std::size_t index = 1; index < jumps.size(); ++index) {
        if ((jumps[index].to > jumps[index].from) != (index <= jumps[0].from)) {
            return;
        }
    }
    jumps_.move_to(bare_first_line_);
    throw jumps_.refusal(
        "This could be a jump, or the numbers of ladders and snakes; write -> in a jump, and give "
        "each count a line before its list.");
}

}  // namespace nimwalk::walk
