#include "walk/board_file/jump_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "walk/board_file/line_shape.hpp"

namespace nimwalk::walk {
namespace {

LineRefusal stray(const Line& line, std::string_view text) {
    return {line.number, fmt::format("{} is not part of a jump; write jumps as 4,14 or 4->14, and "
                                     "take it out or put # before its line.",
                                     quote(text))};
}

class JumpList {
public:
    JumpList(Cell length, JumpKind kind_of_file) : length_(length), kind_of_file_(kind_of_file) {}

    void read(const Line& line) {
        kind_ = line.kind.value_or(kind_);
        if (line.numbers.empty()) {
            read_words(line);
        } else if (line.numbers.size() == 1 && is_fact(line)) {
            note_name(line);
        } else if (is_prose(line) || is_dated_title(line)) {
            read_prose(line);
        } else if (line.numbers.size() == 1) {
            read_lone_number(line);
        } else {
            require_no_half_jump();
            read_pairs(line);
        }
    }

    std::vector<ListedJump> finish() && {
        require_no_half_jump();
        close_count();
        return std::move(jumps_);
    }

private:
    struct Written {
        std::string text;
        std::optional<End> end;
    };

    struct Count {
        std::string number;
        std::size_t line = 1;
        std::size_t jumps_before = 0;
        bool may_count_jumps = true;  ///< Not if earlier ones had no count: it may be half of one.
        std::size_t lines_of_names = 0;
        std::size_t names = 0;
    };

    // Words that name no kind end a section, unless they only label the parts of a jump.
    void note_heading(const Words& words) {
        if (names_a_kind(words) || any_among(words, "jumps") || !is_label(words)) {
            kind_ = is_label(words) ? kind_named(words) : JumpKind::either;
        }
    }

    void note_name(const Line& line) {
        if (count_) {
            ++count_->lines_of_names;
            count_->names += words_in(line).size();
        }
    }

    void read_words(const Line& line) {
        const Gap& all = line.gaps.front();
        if (all.words.size() <= 4 && any_among(all.words, "wait waits miss missed")) {
            throw LineRefusal(
                line.number,
                "A board file holds only jumps; give each missed turn as --wait CELL:ROUNDS.");
        }
        if (all.text.starts_with('#') &&
            !line.kind) {  // A spreadsheet's error, as comments are gone.
            throw stray(line, all.text);
        }
        if (!all.words.empty()) {
            note_heading(all.words);
            note_name(line);
            has_two_lists_ = all.words.size() == 2 && names_a_kind({all.words[0]}) &&
                             names_a_kind({all.words[1]});
        }
    }

    bool is_fact(const Line& line) const {
        const Words& label = line.gaps[0].words;
        if (names_a_kind(label) || end_named(label)) {
            return false;
        }
        const bool is_size = any_among(label, "size length cells squares");
        if (any_among(label, "rows columns cols width height version id player players") ||
            (is_size && plain_cell(line.numbers[0]) == std::to_string(length_))) {
            return true;
        }
        if (is_size) {
            throw LineRefusal(
                line.number,
                fmt::format("The size is given as {}, but the path has {}; set --length.",
                            quote(line.numbers[0]), counted(length_, "cell")));
        }
        return false;
    }

    bool is_year(const std::string& number) const {
        return number.size() == 4 &&
               (length_ < 1000 || number.starts_with("19") || number.starts_with("20"));
    }

    bool is_dated_title(const Line& line) const {
        const auto is_year_alone = [&](const std::string& number) {
            return is_year(number) && number >= "1900" && number < "2100" &&
                   (length_ < 1900 || line.numbers.size() == 1);
        };
        const Words words = words_in(line);
        const bool may_be_a_jump =
            end_named(words) || (line.numbers.size() > 1 && kind_named(words) != JumpKind::either);
        return jumps_.empty() && !words.empty() && !may_be_a_jump &&
               std::any_of(line.numbers.begin(), line.numbers.end(), is_year_alone);
    }

    // One number that nothing explains cannot be a jump, but among the jumps it may be half of one.
    void read_prose(const Line& line) {
        const bool is_field = line.gaps[0].words.size() < 2 && line.gaps[0].holds(field_marks);
        bool spare =
            (jumps_.empty() && !is_field) || (count_ && count_->jumps_before == jumps_.size());
        for (std::size_t index = 0; index < line.numbers.size(); ++index) {
            const bool is_explained = counts_things(line, index) || is_year(line.numbers[index]);
            if (line.gaps[index].holds(">") || line.gaps[index + 1].holds(">") ||
                (!is_explained && !std::exchange(spare, false))) {
                throw stray(line, line.numbers[index]);
            }
        }
        note_name(line);
    }

    void read_lone_number(const Line& line) {
        const Gap& before = line.gaps[0];
        const Gap& after = line.gaps[1];
        if (const std::optional<End> end = end_named(before.words)) {
            note_heading(before.words);
            if (const std::optional<Line> half = std::exchange(half_jump_, std::nullopt)) {
                add(line, {half->numbers[0], end_named(half->gaps[0].words)},
                    {line.numbers[0], end}, kind_);
            } else {
                half_jump_ = line;
            }
        } else if (any_among(before.words, "board map") ||
                   any_among(after.words, "cells squares")) {
            read_prose(line);
        } else if (before.words.empty() && (before.holds("#>=") || after.holds("#>="))) {
            throw stray(line, line.numbers[0]);
        } else {
            if (jumps_.empty() && count_ && count_->number == "1") {
                count_.reset();  // It was the number of boards.
            }
            close_count();
            note_heading(before.words);
            note_heading(after.words);
            count_ = {plain_cell(line.numbers[0]), line.number, jumps_.size(),
                      jumps_.empty() || (count_ && count_->may_count_jumps)};
        }
    }

    void read_pairs(const Line& line) {
        const bool is_lone_pair = line.numbers.size() == 2;
        const Words& last_words = line.gaps.back().words;
        const bool ends_in_kind = is_lone_pair && is_label(last_words) && names_a_kind(last_words);
        JumpKind kind = kind_;
        for (const auto& [first, second] : pairs_in(line)) {
            const Gap& before = line.gaps[first];
            if (line.is_record) {
                const Words& label =
                    names_a_kind(before.words) ? before.words : line.gaps[second].words;
                kind = names_a_kind(label) && is_label(label) ? kind_named(label) : kind_;
            } else if (names_a_kind(before.words) || before.holds(list_marks)) {
                const JumpKind section = kind_;
                note_heading(before.words);
                kind = kind_;
                // A label in the singular, with no bracket after it, opens no section.
                if (!before.holds(list_marks) &&
                    !any_among(before.words, "ladders snakes chutes slides")) {
                    kind_ = section;
                }
            }
            const Written one{line.numbers[first], end_named(before.words)};
            const Written other{line.numbers[second], end_named(line.gaps[second].words)};
            // One table may be longer than its neighbour.
            if (is_lone_pair || !one.text.empty() || !other.text.empty()) {
                add(line, one, other, ends_in_kind ? kind_named(last_words) : kind);
            }
        }
    }

    // A record's numbers pair by their names. Otherwise they pair in order, if what joins two cells
    // differs from what parts two jumps, or a count or a heading has said what the numbers are.
    Pairs pairs_in(const Line& line) const {
        const std::size_t size = line.numbers.size();
        std::vector<Words> labels;
        for (std::size_t index = 0; line.is_record && index < size; ++index) {
            labels.push_back(line.gaps[index].words);
        }
        Pairs pairs = pair_by_name(labels);
        for (std::size_t index = 0; !pairs.empty() && size > 2 && index < size; ++index) {
            const auto holds_it = [index](const auto& pair) {
                return pair.first == index || pair.second == index;
            };
            if (has_digit(line.numbers[index]) && is_label(labels[index]) &&
                std::none_of(pairs.begin(), pairs.end(), holds_it)) {
                throw stray(line, line.numbers[index]);
            }
        }
        if (!pairs.empty()) {
            return pairs;
        }
        for (std::size_t second = 1; second < size; second += 2) {
            const Gap& inner = line.gaps[second];
            const auto parts_jumps = [&](std::size_t index) {
                const Gap& outer = line.gaps[index];
                const bool is_wider = separator_in(outer) != separator_in(inner) ||
                                      outer.text.size() > inner.text.size();
                return index == 0 || index >= size ||
                       end_named(outer.words) != end_named(inner.words) ||
                       (separator_in(outer) != Separator::link &&
                        (is_wider || count_ || has_two_lists_));
            };
            if (size > 2 && (size % 2 == 1 || inner.holds(list_marks) || !parts_jumps(second - 1) ||
                             !parts_jumps(second + 1))) {
                throw LineRefusal(
                    line.number,
                    fmt::format(
                        "Its {} numbers do not fall into pairs; write 4->14, 9->31, or head two "
                        "columns 'from' and 'to'.",
                        size));
            }
            pairs.emplace_back(second - 1, second);
        }
        return pairs;
    }

    // Unless their names say otherwise, a jump leaves the first of its cells.
    void add(const Line& line, const Written& first, const Written& second, JumpKind kind) {
        if (first.end && second.end && !are_opposite(*first.end, *second.end)) {
            throw LineRefusal(line.number,
                              "Both cells are named as the same end; call them 'from' and 'to'.");
        }
        const auto leaves = [&](const Written& cell) {
            return cell.end ? is_departure(*cell.end,
                                           kind == JumpKind::either &&
                                                   (cell.end == End::top || cell.end == End::bottom)
                                               ? kind_of_file_
                                               : kind)
                            : std::nullopt;
        };
        Jump jump{read_cell(first.text, line.number), read_cell(second.text, line.number)};
        if (!leaves(first).value_or(!leaves(second).value_or(false))) {
            std::swap(jump.from, jump.to);
        }
        const bool up = jump.to > jump.from;
        if (first.end != End::from && first.end != End::to && jump.to != jump.from &&
            kind == (up ? JumpKind::snake : JumpKind::ladder)) {
            throw LineRefusal(
                line.number,
                fmt::format("The jump {}:{} leads {}, but is listed as a {}; put the cell that it "
                            "leaves first.",
                            jump.from, jump.to, up ? "up" : "down", up ? "snake" : "ladder"));
        }
        jumps_.push_back({line.number, jump});
    }

    // A lone number counts the jumps after it, or the players' names, or is the board's size.
    void close_count() const {
        if (!count_) {
            return;
        }
        const auto is = [this](std::uint64_t number) {
            return count_->number == std::to_string(number);
        };
        const std::size_t found = jumps_.size() - count_->jumps_before;
        const bool counts_names = found == 0 && (is(count_->lines_of_names) || is(count_->names));
        if (!(is(found) && count_->may_count_jumps) && !counts_names &&
            (count_->jumps_before > 0 || !is(length_))) {
            throw LineRefusal(
                count_->line,
                fmt::format("{} stands alone, so it is no jump{}; mend or remove it.",
                            quote(count_->number),
                            count_->may_count_jumps
                                ? fmt::format(", and the jumps after it number {}", found)
                                : ""));
        }
    }

    void require_no_half_jump() const {
        if (half_jump_) {
            throw stray(*half_jump_, half_jump_->numbers[0]);
        }
    }

    Cell length_;
    JumpKind kind_of_file_;
    JumpKind kind_ = JumpKind::either;  ///< What the latest heading named.
    bool has_two_lists_ = false;        ///< Whether it had a column for each kind.
    std::optional<Count> count_;
    std::optional<Line> half_jump_;  ///< "from: 4", before its "to: 14".
    std::vector<ListedJump> jumps_;
};

}  // namespace

std::vector<ListedJump> read_jump_list(const std::vector<Line>& lines, Cell length,
                                       JumpKind kind_of_file) {
    JumpList list(length, kind_of_file);
    for (const Line& line : lines) {
        list.read(without_ordinal(line));
    }
    return std::move(list).finish();
}

Cell read_cell(const std::string& text, std::size_t line) {
    if (text.empty()) {
        throw LineRefusal(line,
                          "A cell is missing; each row needs two, set out like the other rows.");
    }
    try {
        return parse_number(plain_cell(text), "A cell");
    } catch (const Refusal& cause) {
        throw LineRefusal(line, cause.what());
    }
}

}  // namespace nimwalk::walk
