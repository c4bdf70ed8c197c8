#include "walk/board_file/jump_json.hpp"

#include "walk/board_file/jump_list.hpp"
#include "walk/board_file/jump_table.hpp"

namespace nimwalk::walk {
namespace {

using JsonKind = JsonValue::Kind;

bool is_json_cell(const JsonValue& value) {
    return value.kind == JsonKind::number || is_number(value.text);
}

// An object that names both ends is a table of one row.
bool read_as_row(const JsonValue& object, JumpKind kind, JumpCollector& jumps) {
    std::vector<std::string> keys;
    std::vector<std::string> fields;
    std::size_t ends = 0;
    for (const JsonValue& member : object.items) {
        if (!member.items.empty()) {
            return false;
        }
        keys.push_back(member.key);
        fields.push_back(member.text);
        ends += end_named(words_of(member.key)) ? 1 : 0;
    }
    const std::optional<JumpTable> table = ends < 2 ? std::nullopt : JumpTable::headed_by(keys);
    if (table) {
        table->read(fields, kind, jumps);
    }
    return table.has_value();
}

bool read_as_pair(const JsonValue& array, JumpKind kind, JumpCollector& jumps) {
    std::vector<std::string> cells;
    for (const JsonValue& item : array.items) {
        if (is_json_cell(item)) {
            cells.push_back(item.text);
        } else if (!item.items.empty() || has_digit(item.text)) {
            return false;
        } else if (const Words words = words_of(item.text); names_a_kind(words)) {
            kind = kind_named(words);
        }
    }
    if (cells.size() == 2) {
        jumps.add({cells[0]}, {cells[1]}, kind);
    }
    return cells.size() == 2;
}

void read_scalar(const JsonValue& value, const Words& key, JumpKind kind, JumpCollector& jumps) {
    if (has_digit(value.key) && key.empty()) {
        jumps.add({value.key}, {value.text}, kind);
    } else if (is_json_cell(value)) {
        if (!jumps.accept_fact(key, value.text)) {
            throw jumps.stray(value.text);
        }
    } else if (has_digit(value.text) &&
               !any_among(key, "name title description note comment author date version id")) {
        JumpList list(jumps, kind);
        list.read(NumberLine({value.line, {}, value.text}, ' '));
        list.finish();
    }
}

}  // namespace

void read_json_jumps(const JsonValue& value, JumpKind kind, JumpCollector& jumps) {
    const Words key = words_of(value.key);
    kind = names_a_kind(key) ? kind_named(key) : kind;
    jumps.move_to(value.line);
    if (value.kind != JsonKind::object && value.kind != JsonKind::array) {
        read_scalar(value, key, kind, jumps);
        return;
    }
    if (has_digit(value.key) && key.empty()) {
        throw jumps.stray(value.key);
    }
    jumps.refuse_waits(key);
    if (value.kind == JsonKind::object ? read_as_row(value, kind, jumps)
                                       : read_as_pair(value, kind, jumps)) {
        return;
    }
    for (const JsonValue& item : value.items) {
        read_json_jumps(item, kind, jumps);
    }
}

}  // namespace nimwalk::walk
