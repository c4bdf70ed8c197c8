#include "walk/board_file/jump_collector.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace nimwalk::walk {
namespace {

Cell read_cell(const WrittenCell& cell, std::string_view what) {
    if (cell.text.empty()) {
        throw Refusal(fmt::format(
            "{} is missing; each row needs two cells, set out like the other rows.", what));
    }
    return parse_number(plain_cell(cell.text), what);
}

}  // namespace

JumpCollector::JumpCollector(std::string_view name, Board& board)
    : name_(printable(name)),
      kind_of_file_(kind_named(words_of(name.substr(name.find_last_of("/\\") + 1)))),
      board_(board) {}

void JumpCollector::add(const WrittenCell& first, const WrittenCell& second, JumpKind kind) {
    try {
        const Jump jump = oriented(first, second, kind);
        const bool is_stated = first.end == End::from || first.end == End::to;
        const bool up = jump.to > jump.from;
        if (!is_stated && jump.to != jump.from &&
            kind == (up ? JumpKind::snake : JumpKind::ladder)) {
            throw Refusal(
                fmt::format("The jump {}:{} leads {}, but is listed as a {}; put the cell that it "
                            "leaves first.",
                            jump.from, jump.to, up ? "up" : "down", up ? "snake" : "ladder"));
        }
        board_.add_jump(jump);
        jumps_.push_back(jump);
    } catch (const Refusal& cause) {
        throw refusal(cause.what());
    }
}

Jump JumpCollector::oriented(const WrittenCell& first, const WrittenCell& second,
                             JumpKind kind) const {
    if (first.end && second.end && !are_opposite(*first.end, *second.end)) {
        throw Refusal("Both cells are named as the same end; call them 'from' and 'to'.");
    }
    const auto leaves = [&](const WrittenCell& cell) -> std::optional<bool> {
        if (!cell.end) {
            return std::nullopt;
        }
        const std::optional<bool> by_kind = is_departure(*cell.end, kind);
        return by_kind ? by_kind : is_departure(*cell.end, kind_of_file_);
    };
    const bool in_order = leaves(first).value_or(!leaves(second).value_or(false));
    return {read_cell(in_order ? first : second, "The 'from' cell"),
            read_cell(in_order ? second : first, "The 'to' cell")};
}

bool JumpCollector::accept_fact(const Words& label, std::string_view number) const {
    if (names_a_kind(label) || end_named(label)) {
        return false;
    }
    if (any_among(label, "rows columns cols width height version id")) {
        return true;
    }
    if (!any_among(label, "size length cells squares")) {
        return false;
    }
    if (plain_cell(number) != std::to_string(length())) {
        throw refusal(fmt::format("The size is given as {}, but the path has {}; set --length.",
                                  quote(number), counted(length(), "cell")));
    }
    return true;
}

Refusal JumpCollector::refusal(std::string_view cause) const {
    return Refusal{fmt::format("{}, line {}: {}", name_, line_, cause)};
}

void JumpCollector::refuse_waits(const Words& heading) const {
    constexpr std::size_t longest_heading = 4;
    if (heading.size() <= longest_heading && any_among(heading, "wait waits miss missed")) {
        throw refusal(
            "A board file holds only jumps; give each missed turn as --wait CELL:ROUNDS.");
    }
}

Refusal JumpCollector::stray(std::string_view number) const {
    return refusal(fmt::format(
        "{} is not part of a jump; write jumps as 4,14 or 4->14, and take it out or put # before "
        "its line.",
        quote(number)));
}

}  // namespace nimwalk::walk
