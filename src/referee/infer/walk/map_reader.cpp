#include "referee/infer/walk/map_reader.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace nimwalk::referee {
namespace {

constexpr std::size_t most_bytes_sampled = 20'000;  ///< From each text.
constexpr std::string_view cell_dividers = " |[],'";

bool is_alphanumeric_at(std::string_view text, std::size_t at) {
    return at < text.size() &&
           ((text[at] >= 'a' && text[at] <= 'z') || (text[at] >= '0' && text[at] <= '9'));
}

/// One character of the text, or one cell that is drawn blank.
struct Sign {
    std::string_view text;
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Returns the sign at or after an offset. Its text is empty at the end.
Sign sign_at(std::string_view text, std::size_t at, bool spaced) {
    for (; spaced && at < text.size() && cell_dividers.find(text[at]) != std::string::npos; ++at) {
        if (text.substr(at, 3) == "[ ]" || text.substr(at, 3) == "| |") {
            return {".", at, at + 2};
        }
    }
    std::size_t end = std::min(at + 1, text.size());
    while (end < text.size() && (static_cast<unsigned char>(text[end]) & 0xC0U) == 0x80U) {
        ++end;
    }
    return {text.substr(at, end - at), at, end};
}

/// A letter or digit is a cell only if it stands apart from words and numbers.
bool is_part_of_word(std::string_view text, const Sign& sign, std::string_view empty) {
    const auto joins = [&](std::size_t at) {
        return is_alphanumeric_at(text, at) && text.substr(at, 1) != empty;
    };
    return is_alphanumeric_at(text, sign.begin) && sign.text != empty &&
           (joins(sign.end) || (sign.begin > 0 && joins(sign.begin - 1)));
}

bool can_be_empty_cell(std::string_view sign) {
    return sign.size() > 1 ||
           (!sign.empty() && std::string_view("._-*=#~o0").find(sign[0]) != std::string::npos);
}

bool can_be_token(std::string_view text, const Sign& sign, std::string_view empty) {
    return !sign.text.empty() &&
           std::string_view(" \t\n[]()|:,'\"").find(sign.text[0]) == std::string::npos &&
           !is_part_of_word(text, sign, empty);
}

using Signs = std::tuple<bool, std::string, std::string>;  ///< Spaced, empty and token.

/// Notes each odd sign beside a row of equal ones, with the length of the row before it.
void note_candidates(std::string_view text, bool spaced,
                     std::map<Signs, std::set<std::size_t>>& places) {
    Sign before;
    for (Sign sign = sign_at(text, 0, spaced); !sign.text.empty();) {
        const Sign first = sign;
        std::size_t row = 0;
        Sign last = sign;
        for (; sign.text == first.text; sign = sign_at(text, sign.end, spaced)) {
            last = sign;
            ++row;
        }
        if (row >= 2 && can_be_empty_cell(first.text)) {
            if (can_be_token(text, sign, first.text)) {
                places[{spaced, std::string(first.text), std::string(sign.text)}].insert(2 * row);
            }
            if (can_be_token(text, before, first.text)) {
                places[{spaced, std::string(first.text), std::string(before.text)}].insert(2 * row +
                                                                                           1);
            }
        }
        before = last;
    }
}

/// Returns whether what follows or precedes a row of cells shows that the row is the whole map.
bool is_edge(std::string_view text, std::size_t at, std::size_t beyond) {
    if (at >= text.size() ||
        std::string_view(" \t\n[](){}<>|:,'\"").find(text[at]) != std::string::npos) {
        return true;
    }
    // A word may be run into the map, but a lone sign is a kind of cell that we do not know.
    return is_alphanumeric_at(text, at) && is_alphanumeric_at(text, beyond) &&
           text[at] != text[beyond];
}

/// A lone sign beside a row of spaced cells may be a goal or a trail, and so one more cell.
bool adjoins_lone_sign(std::string_view text, Span row) {
    const std::size_t before = text.substr(0, row.begin).find_last_not_of(cell_dividers);
    const std::size_t after = text.find_first_not_of(cell_dividers, row.end);
    const auto is_lone = [text](std::size_t at, std::size_t beyond) {
        return at < text.size() &&
               std::string_view("\n\t:()").find(text[at]) == std::string::npos &&
               (!is_alphanumeric_at(text, at) || !is_alphanumeric_at(text, beyond));
    };
    return is_lone(before, before - 1) || is_lone(after, after + 1);
}

}  // namespace

MapReader::MapReader(const walk::Rules& rules, const std::vector<std::string>& samples)
    : players_(rules.players()), length_(rules.board().length()) {
    std::map<Signs, std::set<std::size_t>> places;
    for (const std::string_view text : samples) {
        note_candidates(text.substr(0, most_bytes_sampled), false, places);
        note_candidates(text.substr(0, most_bytes_sampled), true, places);
    }
    // The token is the sign that moves: a decoration is always in the same place.
    std::size_t most_places = 2;
    for (const auto& [signs, seen] : places) {
        const bool spaced = std::get<0>(signs);
        if (seen.size() > most_places * (spaced && most_places > 2 && !style_.spaced ? 2 : 1)) {
            most_places = seen.size();
            style_ = {spaced, std::get<1>(signs), std::get<2>(signs)};
        }
    }
}

bool MapReader::is_token(std::string_view sign) const {
    return sign == style_.token ||
           (players_ > 1 && sign.size() == 1 && sign != style_.empty &&
            (sign == "*" || (sign[0] >= 'a' && sign[0] < 'a' + static_cast<int>(players_))));
}

/// Returns whether a row of cells is a whole map, rather than part of one or a chance likeness.
bool MapReader::is_map(std::string_view text, const Map& row) const {
    const Span span = row.span;
    const bool full = row.cells == length_;
    if (!is_edge(text, span.begin - 1, span.begin - 2) || !is_edge(text, span.end, span.end + 1)) {
        return false;
    }
    if (style_.spaced && row.cells < length_ && adjoins_lone_sign(text, span)) {
        return false;
    }
    if (style_.empty == "0" && 2 * row.cells < length_) {  // It is a number.
        return false;
    }
    if (players_ > 1) {
        return full && row.marked.size() <= players_;
    }
    if (row.marked.empty()) {
        return row.cells >= std::max<std::uint64_t>(length_ - 1, 4) || (full && length_ > 1);
    }
    return row.cells >= std::min<std::uint64_t>(length_, 3);
}

std::vector<Map> MapReader::read(std::string_view text) const {
    std::vector<Map> maps;
    // Neighbouring tokens of several players look like a word.
    const auto is_cell = [&](const Sign& sign) {
        return sign.text == style_.empty ||
               (is_token(sign.text) &&
                (players_ > 1 || !is_part_of_word(text, sign, style_.empty)));
    };
    for (Sign sign = sign_at(text, 0, style_.spaced); !sign.text.empty();) {
        const bool full_stop = sign.text == "." && is_alphanumeric_at(text, sign.begin - 1);
        if (full_stop || !is_cell(sign)) {
            sign = sign_at(text, sign.end, style_.spaced);
            continue;
        }
        Map row{.span = {sign.begin, sign.end}};
        for (; is_cell(sign); sign = sign_at(text, sign.end, style_.spaced)) {
            row.span.end = sign.end;
            ++row.cells;
            if (sign.text != style_.empty) {
                row.marked.push_back(row.cells);
            }
        }
        if (is_map(text, row)) {
            maps.push_back(std::move(row));
        }
    }
    return maps;
}

}  // namespace nimwalk::referee
