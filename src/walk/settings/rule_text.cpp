#include "walk/settings/rule_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/field_refusal.hpp"
#include "base/numbers.hpp"
#include "base/text.hpp"
#include "walk/board_file/jump_file.hpp"
#include "walk/settings/settings.hpp"

namespace nimwalk::walk {
namespace {

// The Milton Bradley board.
Rules snakes_and_ladders() {
    const std::vector<Jump> jumps{{1, 38},  {4, 14},  {9, 31},  {16, 6},  {21, 42},
                                  {28, 84}, {36, 44}, {47, 26}, {49, 11}, {51, 67},
                                  {56, 53}, {62, 19}, {64, 60}, {71, 91}, {80, 100},
                                  {87, 24}, {93, 73}, {95, 75}, {98, 78}};
    Board board(100, 0, Overshoot::stay);
    for (const Jump& jump : jumps) {
        board.add_jump(jump);
    }
    return {board, Die::range(1, 6)};
}

Rules classroom_path() {
    return {};
}

constexpr NameTable<Rules (*)(), 2> named_boards{
    {{"classroom", classroom_path}, {"snakes", snakes_and_ladders}}};

Rules named_rules(const std::optional<std::string>& name) {
    return parse_named(name.value_or("classroom"), "--board", named_boards)();
}

Jump parse_jump(std::string_view text) {
    const std::vector<std::string_view> cells = split(text, ':');
    if (cells.size() != 2) {
        throw Refusal(fmt::format("--jump must be FROM:TO, such as 4:14, not {}.", quote(text)));
    }
    return {parse_number(cells[0], "A cell of --jump"), parse_number(cells[1], "A cell of --jump")};
}

Wait parse_wait(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ':');
    if (parts.size() != 2) {
        throw Refusal(
            fmt::format("--wait must be CELL:ROUNDS, such as 19:2, not {}.", quote(text)));
    }
    return {parse_number(parts[0], "The cell of --wait"),
            static_cast<unsigned>(
                parse_number(parts[1], "The rounds of --wait", {1, max_missed_rounds}))};
}

std::vector<Cell> parse_starts(std::string_view text, Cell length) {
    std::vector<Cell> starts;
    for (const std::string_view start : split_numbers(text)) {
        starts.push_back(parse_number(start, "--start", {0, length}));
    }
    if (starts.size() > max_players) {
        throw Refusal(
            fmt::format("--start lists at most {} cells, one for each player.", max_players));
    }
    return starts;
}

std::uint64_t number_or(const std::string& field, const std::optional<std::string>& text,
                        Range allowed, std::uint64_t usual) {
    return text ? blaming(field, [&] { return parse_number(*text, "--" + field, allowed); })
                : usual;
}

template <typename Item, typename Add>
void add_each(const std::string& field, const std::vector<Item>& items, const Add& add) {
    for (std::size_t item = 0; item < items.size(); ++item) {
        blaming(
            field, [&] { add(items[item]); }, item);
    }
}

void add_named_jumps(const Board& named, Board& board) {
    for (const auto& [from, to] : named.jumps()) {
        if (board.jumps().contains(from)) {
            continue;
        }
        if (std::max(from + 1, to) > board.length()) {
            throw Refusal(fmt::format(
                "The jump {}:{} of --board does not fit on {}; lengthen the path, or give --jumps.",
                from, to, counted(board.length(), "cell")));
        }
        board.add_jump({from, to});
    }
}

Board parse_board(const RuleText& text, const Board& named) {
    const Cell length = number_or("length", text.length, {1, max_length}, named.length());
    const std::vector<Cell> starts = blaming(
        "start", [&] { return text.start ? parse_starts(*text.start, length) : named.starts(); });
    const Overshoot overshoot = blaming("overshoot", [&] {
        return text.overshoot ? parse_named(*text.overshoot, "--overshoot", overshoots)
                              : named.overshoot();
    });
    Board board(length, starts, overshoot);
    add_each("jump", text.jump, [&](const std::string& jump) { board.add_jump(parse_jump(jump)); });
    add_each("jumps", text.jumps, [&](const RuleText::File& file) {
        add_jumps_from_file(file.name, file.bytes, board);
    });
    if (text.jumps.empty()) {
        blaming("length", [&] { add_named_jumps(named, board); });
    }
    add_each("wait", text.wait, [&](const std::string& wait) { board.add_wait(parse_wait(wait)); });
    return board;
}

void add_house_rules(std::map<std::string, std::string> values, Rules& rules) {
    for (const Setting& setting : settings()) {
        const auto* const parse = std::get_if<HouseRule::Parse>(&setting.member);
        if (parse == nullptr || !values.contains(setting.name)) {
            continue;
        }
        const std::string value = values.extract(setting.name).mapped();
        if (auto rule = blaming(setting.name, [&] { return (*parse)(value, rules); })) {
            rules.add(setting.name, std::move(rule));
        }
    }
    if (!values.empty()) {
        throw Refusal(fmt::format("There is no house rule {}.", quote(values.begin()->first)));
    }
}

}  // namespace

std::vector<std::string> board_names() {
    return names_in(named_boards);
}

Rules parse_rules(const RuleText& text) {
    const Rules named = blaming("board", [&] { return named_rules(text.board); });
    const Die die = blaming("die", [&] { return text.die ? Die::parse(*text.die) : named.die(); });
    Board board = parse_board(text, named.board());
    const std::uint64_t players =
        number_or("players", text.players, {1, max_players}, board.starts().size());
    Rules rules(std::move(board), die, static_cast<unsigned>(players), blaming("again", [&] {
                    return text.again ? die.parse_faces(*text.again, "--again") : FaceSet();
                }));
    add_house_rules(text.house_rules, rules);
    return rules;
}

}  // namespace nimwalk::walk
