// A file is read when exactly one way of reading it fits the board.
#include "walk/board_file/jump_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/decoding.hpp"
#include "base/text.hpp"
#include "walk/board_file/jump_list.hpp"

namespace nimwalk::walk {
namespace {

struct Source {
    std::vector<Line> lines;
    Cell length = 0;
    JumpKind kind = JumpKind::either;  ///< By the file's name.
};

// Nothing, if the file is not of that shape at all.
using Jumps = std::optional<std::vector<ListedJump>>;

Jumps as_list(const Source& source) {
    return read_jump_list(source.lines, source.length, source.kind);
}

// "2,1" may announce two ladders and a snake, or two snakes and a ladder, listed in any order.
Jumps as_counts_and_lists(const Source& source) {
    std::vector<Line> lines = source.lines;
    const auto first = std::find_if(lines.begin(), lines.end(), [](const Line& line) {
        return line.numbers.size() == 2 &&
               (line.gaps[0].words.empty() || names_a_kind(line.gaps[1].words));
    });
    const auto is_plain = [](const Gap& gap) {
        return !gap.holds("->=([{\xe2") && !end_named(gap.words);
    };
    if (first == lines.end() || first->kind ||
        !std::all_of(first->gaps.begin(), first->gaps.end(), is_plain) ||
        (first->gaps[1].holds(":") && first->gaps[1].words.empty())) {
        return std::nullopt;
    }
    try {
        const Jump counts{read_cell(first->numbers[0], 0), read_cell(first->numbers[1], 0)};
        *first = {first->number};
        first->add(std::to_string(counts.from + counts.to));
        std::vector<ListedJump> jumps = read_jump_list(lines, source.length, source.kind);
        const auto is_ladder = [](const ListedJump& listed) {
            return listed.jump.to > listed.jump.from;
        };
        const auto ladders =
            static_cast<Cell>(std::count_if(jumps.begin(), jumps.end(), is_ladder));
        if (jumps.size() == counts.from + counts.to &&
            (ladders == counts.from || ladders == counts.to)) {
            return jumps;
        }
    } catch (const LineRefusal&) {
        // They count nothing here, so the plain list's refusal is the one to give.
    }
    return std::nullopt;
}

bool is_no_target(std::string_view number) {
    return number.starts_with('-') && plain_cell(number.substr(1)) == "1";
}

// The board as it is drawn, winding up from the bottom left, with each cell's target or -1.
Jumps as_grid(const Source& source) {
    std::vector<std::vector<std::pair<std::size_t, std::string>>> rows;
    std::size_t blanks = 0;
    std::size_t brackets = 0;
    for (const Line& line : source.lines) {
        for (std::size_t index = 0; line.numbers.size() > 1 && index < line.numbers.size();
             ++index) {
            const bool opens = line.gaps[index].holds("([{");
            if (index == 0 || opens) {
                rows.emplace_back();
            }
            rows.back().emplace_back(line.number, line.numbers[index]);
            blanks += is_no_target(line.numbers[index]) ? 1 : 0;
            brackets += opens ? 1 : 0;
        }
    }
    const std::size_t side = rows.size();
    const auto is_full = [side](const auto& row) { return row.size() == side; };
    const auto is_wide = [](const auto& row) { return row.size() > 2; };
    const auto uneven = std::find_if_not(rows.begin(), rows.end(), is_full);
    if (blanks >= 2 && uneven != rows.end() && std::any_of(rows.begin(), rows.end(), is_wide)) {
        throw LineRefusal(
            uneven->front().first,
            fmt::format("A grid of targets is square, but this row has {} and the grid has {}.",
                        counted(uneven->size(), "number"), counted(side, "row")));
    }
    if (blanks < 2 || uneven != rows.end() || brackets % side != 0) {
        return std::nullopt;
    }
    if (side * side != source.length) {
        throw LineRefusal(rows[0][0].first,
                          fmt::format("The grid has {} cells, but the path has {}; set --length.",
                                      side * side, source.length));
    }
    std::vector<ListedJump> jumps;
    for (std::size_t index = 0; index < side * side; ++index) {
        const std::size_t up = index / side;
        const auto& [line, target] =
            rows[side - 1 - up][up % 2 == 0 ? index % side : side - 1 - index % side];
        if (!is_no_target(target) && read_cell(target, line) != index + 1) {
            jumps.push_back({line, {index + 1, read_cell(target, line)}});
        }
    }
    return jumps;
}

struct Reading {
    Jumps (*read)(const Source&);
    std::string_view name;
    std::string_view to_choose;  ///< What a user does to leave no doubt.
};

// The more particular ones come later, and their refusals are preferred.
constexpr std::array<Reading, 3> readings{{
    {as_list, "a list of jumps", "write -> in the first"},
    {as_counts_and_lists, "two counts and then the jumps", "remove the counts"},
    {as_grid, "a grid of targets", "list its jumps"},
}};

Board with_jumps(Board board, const std::vector<ListedJump>& jumps) {
    for (const ListedJump& listed : jumps) {
        try {
            board.add_jump(listed.jump);
        } catch (const Refusal& cause) {
            throw LineRefusal(listed.line, cause.what());
        }
    }
    return board;
}

std::vector<ListedJump> only_reading(const Source& source, const Board& board) {
    std::vector<std::vector<ListedJump>> fitting;
    std::vector<std::string> names;
    std::optional<LineRefusal> refusal;
    for (const Reading& reading : readings) {
        try {
            if (const Jumps jumps = reading.read(source);
                jumps && (fitting.empty() || *jumps != fitting.back())) {
                with_jumps(board, *jumps);
                fitting.push_back(*jumps);
                names.push_back(fmt::format("{} (then {})", reading.name, reading.to_choose));
            }
        } catch (const LineRefusal& cause) {
            refusal = cause;
        }
    }
    if (fitting.size() > 1) {
        throw LineRefusal(fitting[0].at(0).line,
                          fmt::format("This could start {}.", list_in_words(names, "or")));
    }
    if (fitting.empty()) {
        throw LineRefusal(*refusal);
    }
    return fitting.front();
}

}  // namespace

void add_jumps_from_file(std::string_view name, std::string_view bytes, Board& board) {
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xd0\xcf\x11\xe0")) {
        throw Refusal(fmt::format("{} is a workbook, not text; save it as CSV.", printable(name)));
    }
    try {
        Sheet sheet = read_sheet(decode_stored(bytes));
        const JumpKind kind = kind_named(words_of(name.substr(name.find_last_of("/\\") + 1)));
        const auto jumps = only_reading({std::move(sheet.lines), board.length(), kind}, board);
        if (jumps.empty() && !sheet.has_header) {
            throw Refusal(fmt::format("{} holds no jumps; write one on each line, such as 4,14.",
                                      printable(name)));
        }
        board = with_jumps(board, jumps);
    } catch (const LineRefusal& refusal) {
        throw Refusal(
            fmt::format("{}, line {}: {}", printable(name), refusal.line(), refusal.what()));
    }
}

}  // namespace nimwalk::walk
