#include "walk/board_file/jump_table.hpp"

#include <algorithm>

namespace nimwalk::walk {
namespace {

// "Start time" and "distance to go" name no cell, so they count only if no other heading does.
std::vector<std::size_t> columns_naming_ends(const std::vector<Words>& headings) {
    std::vector<std::size_t> all;
    std::vector<std::size_t> plain;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        if (end_named(headings[column])) {
            all.push_back(column);
            if (is_label(headings[column])) {
                plain.push_back(column);
            }
        }
    }
    return plain.size() >= 2 ? plain : all;
}

bool is_two_numbers_joined(std::string_view field) {
    return has_digit(field) && (field.find("->") != std::string_view::npos ||
                                field.find("=>") != std::string_view::npos ||
                                field.find("\u2192") != std::string_view::npos);
}

}  // namespace

std::optional<JumpTable> JumpTable::headed_by(const std::vector<std::string>& headings) {
    const auto holds_a_cell = [](const std::string& heading) {
        return is_number(heading) || (has_digit(heading) && words_of(heading).empty());
    };
    if (headings.size() < 2 || std::any_of(headings.begin(), headings.end(), holds_a_cell)) {
        return std::nullopt;
    }
    std::vector<Words> words(headings.size());
    std::transform(headings.begin(), headings.end(), words.begin(), words_of);
    std::vector<std::size_t> named = columns_naming_ends(words);
    const auto pair_of = [&](std::size_t one, std::size_t other) {
        const Words& first = words[std::min(one, other)];
        const Words& second = words[std::max(one, other)];
        Words both = first;
        both.insert(both.end(), second.begin(), second.end());
        return Pair{{std::min(one, other), end_named(first)},
                    {std::max(one, other), end_named(second)},
                    kind_named(both)};
    };
    JumpTable table;
    table.headings_ = headings;
    if (headings.size() == 2 && named.size() == 1) {
        table.pairs_.push_back(pair_of(0, 1));
    }
    // With an odd one out, the vaguest heading is taken for a note.
    if (named.size() % 2 == 1) {
        named.erase(std::max_element(named.begin(), named.end(), [&](auto one, auto other) {
            return vagueness(words[one]) < vagueness(words[other]);
        }));
    }
    while (!named.empty()) {
        const std::size_t first = named.front();
        const auto second = std::find_if(named.begin() + 1, named.end(), [&](std::size_t column) {
            return are_opposite(*end_named(words[first]), *end_named(words[column]));
        });
        if (second == named.end()) {
            return std::nullopt;
        }
        table.pairs_.push_back(pair_of(first, *second));
        named.erase(second);
        named.erase(named.begin());
    }
    return table.pairs_.empty() ? std::nullopt : std::optional(table);
}

bool JumpTable::is_reversed() const {
    return pairs_.front().first.end == End::to || pairs_.front().second.end == End::from;
}

void JumpTable::read(const std::vector<std::string>& fields, JumpKind kind,
                     JumpCollector& jumps) const {
    require_headed(fields, jumps);
    for (const std::string& field : fields) {
        if (const Words words = words_of(field);
            words.size() == 1 && names_a_kind(words) && !has_digit(field) && pairs_.size() == 1) {
            kind = kind_named(words);
        }
    }
    const auto cell = [&fields](Column column) {
        return WrittenCell{column.index < fields.size() ? fields[column.index] : "", column.end};
    };
    const std::size_t before = jumps.jumps().size();
    for (const Pair& pair : pairs_) {
        // One table may be longer than its neighbour, but a row must hold some jump.
        const bool blank = cell(pair.first).text.empty() && cell(pair.second).text.empty();
        if (!blank || (&pair == &pairs_.back() && jumps.jumps().size() == before)) {
            jumps.add(cell(pair.first), cell(pair.second),
                      pair.kind == JumpKind::either ? kind : pair.kind);
        }
    }
}

// A number in another column is explained by its heading. Row numbers need none.
void JumpTable::require_headed(const std::vector<std::string>& fields,
                               const JumpCollector& jumps) const {
    for (std::size_t column = 0; column < fields.size(); ++column) {
        const bool paired = std::any_of(pairs_.begin(), pairs_.end(), [column](const Pair& pair) {
            return pair.first.index == column || pair.second.index == column;
        });
        const Words heading = column < headings_.size() ? words_of(headings_[column]) : Words();
        const bool unheaded =
            column > 0 && (column >= headings_.size() || headings_[column].empty());
        const bool headed_as_cell = is_label(heading) &&
                                    (end_named(heading) || names_a_kind(heading)) && column > 0 &&
                                    !any_among(heading, "number count");
        const bool bare = has_digit(fields[column]) && words_of(fields[column]).empty();
        if (!paired &&
            (is_two_numbers_joined(fields[column]) || (bare && (unheaded || headed_as_cell)))) {
            throw jumps.stray(fields[column]);
        }
    }
}

}  // namespace nimwalk::walk
