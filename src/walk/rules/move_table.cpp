#include "walk/rules/move_table.hpp"

#include <algorithm>
#include <set>

namespace nimwalk::walk {
namespace {

MoveTable::Landing packed(Cell cell, unsigned rounds, bool stays) {
    constexpr std::uint32_t cell_bits = (1U << 24U) - 1;
    constexpr std::uint32_t round_bits = (1U << 7U) - 1;
    static_assert(max_tabled_length + max_face <= cell_bits && max_missed_rounds < round_bits);
    MoveTable::Landing landing{};
    landing.cell = static_cast<std::uint32_t>(cell) & cell_bits;
    landing.rounds = rounds & round_bits;
    landing.stays = stays ? 1 : 0;
    return landing;
}

}  // namespace

MoveTable::MoveTable(const Rules& rules)
    : die_(rules.die()),
      last_(static_cast<std::uint32_t>(rules.last_place())),
      lowest_(std::min<Roll>(die_.lowest(), 0)) {
    for (Roll roll = lowest_; roll <= die_.highest(); ++roll) {
        usual_rounds_.push_back(static_cast<std::uint8_t>(rules.usual_rounds(roll)));
    }
    if (rules.is_regular()) {
        tabulate_aims(rules);
    } else {
        list_moves(rules);
    }
}

void MoveTable::list_moves(const Rules& rules) {
    columns_.resize(usual_rounds_.size());
    for (std::size_t face = 0; face < die_.faces().size(); ++face) {
        columns_[static_cast<std::size_t>(die_.faces()[face].value - lowest_)] =
            static_cast<std::uint16_t>(face);
    }
    for (Place place = 0; place < last_; ++place) {
        for (const Die::Face& face : die_.faces()) {
            const Step step = rules.step(rules.token_at(place), face.value);
            listed_.push_back(
                {static_cast<std::uint32_t>(rules.place_of(step.token())), step.rounds()});
        }
    }
}

void MoveTable::tabulate_aims(const Rules& rules) {
    const Board& board = rules.board();
    std::set<Roll> detours;
    const Roll end = last_ + std::max<Roll>(die_.highest(), 1);
    landings_.reserve(static_cast<std::size_t>(end - lowest_));
    for (Roll aim = lowest_; aim < end; ++aim) {
        landings_.push_back(packed(static_cast<Cell>(aim), 0, false));
        if (aim >= last_ || (aim < 1 && aim > lowest_)) {
            detours.insert(aim);
        }
    }
    for (const auto& jump : board.jumps()) {
        detours.insert(static_cast<Roll>(jump.first));
    }
    // Cell 0 is reached only by a jump, whose landing holds the wait.
    for (auto wait = board.waits().upper_bound(0); wait != board.waits().end(); ++wait) {
        detours.insert(static_cast<Roll>(wait->first));
    }
    detours_.assign(detours.begin(), detours.end());
    for (const Roll aim : detours_) {
        const Cell from = aim < 1 ? 1 : 0;
        const Step step = rules.step(from, aim - static_cast<Roll>(from));
        landings_[static_cast<std::size_t>(aim - lowest_)] =
            packed(step.to, step.halted ? step.rounds() : 0, step.stayed);
    }
}

}  // namespace nimwalk::walk
