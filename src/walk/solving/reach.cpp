#include "walk/solving/reach.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/field_refusal.hpp"
#include "base/numbers.hpp"

namespace nimwalk::walk {
namespace {

// Any m rolls hold some whose sum is a multiple of m. So with a highest face m, every way across
// m * m plain cells can be matched by one with a roll of m in it. That much room is kept twice: for
// the token to spread out from the start, and for it to line up with the end.
Cell room_to_repeat(Cell stride) {
    return Cell{2} * stride * (stride + 1);
}

void require_searchable(Cell cells, const Rules& rules) {
    const Die& die = rules.die();
    const std::uint64_t moves =
        rules.is_regular() ? max_searched_moves : max_listed_moves / rules.memories();
    const Cell most = std::min(die.walks_backward() ? max_backward_length : max_tabled_length,
                               moves / die.faces().size());
    if (cells > most) {
        throw FieldRefusal(fmt::format("With {}, a path has at most {} cells; shorten --length.",
                                       most == max_backward_length && die.walks_backward()
                                           ? "a face below 0"
                                           : "this die and jumps or house rules",
                                       with_commas(most)),
                           "length");
    }
}

// If some face always ends a round, it comes sooner or later. If none does, a token must be able
// to come to a move that does.
void require_rounds_to_end(const Rules& rules, const MoveTable& moves,
                           const std::vector<Route>& routes, Progress& progress) {
    const std::vector<Die::Face>& faces = rules.die().faces();
    if (rules.is_regular() && rules.again().size() < faces.size()) {
        return;
    }
    std::vector<std::uint32_t> last_rolls;
    for (std::uint32_t cell = 0; cell < moves.last(); ++cell) {
        if (std::any_of(faces.begin(), faces.end(), [&](const Die::Face& face) {
                return moves.after(cell, face.value).rounds > 0;
            })) {
            last_rolls.push_back(cell);
        }
    }
    std::vector<bool> ending = cells_leading_to(moves, last_rolls, progress);
    for (const std::uint32_t cell : last_rolls) {
        ending[cell] = true;
    }
    for (std::uint32_t cell = 0; cell < moves.last(); ++cell) {
        if (routes[cell].rounds != Route::none && !ending[cell]) {
            throw FieldRefusal(
                fmt::format("A round would never end: from cell {}, a token rolls again for ever; "
                            "leave a face of the die out of --again.",
                            rules.token_at(cell).cell),
                "again");
        }
    }
}

}  // namespace

Reach::Reach(const Rules& rules, Progress& progress)
    : memories_(rules.memories()),
      length_(rules.last_place()),
      stride_(static_cast<Cell>(std::max<Roll>(rules.die().highest(), 1))) {
    const bool plain = rules.board().jumps().empty() && !rules.has_special_rolls();
    search(rules, plain ? room_to_repeat(stride_) : length_, progress);
    if (!lists_every_trap() && length_ <= max_all_traps_length) {
        search(rules, length_, progress);
    }
}

void Reach::search(const Rules& rules, Cell far, Progress& progress) {
    const Board& board = rules.board();
    const Place start = rules.place_of(rules.followed());
    far_ = far;
    model_length_ = std::min(length_, far_ + 2 * stride_);
    skips_cells_ = rolls_skipped(start) > 0;
    require_searchable(model_length_ / memories_, rules);
    const MoveTable moves(model_length_ == length_
                              ? rules
                              : Rules(Board(model_length_, 1, board.overshoot()), rules.die()));
    hopeful_ = cells_leading_to(moves, {moves.last()}, progress);
    hopeful_.back() = true;
    const std::vector<Route> routes = routes_from(moves, in_model(start), progress);
    require_rounds_to_end(rules, moves, routes, progress);
    if (can_finish_from(start)) {
        trace_shortest(moves, start, routes);
    }
    traps_.clear();
    if (!lists_every_trap()) {
        traps_.push_back(start);
        return;
    }
    for (std::uint32_t cell = 0; cell < routes.size(); ++cell) {
        if (routes[cell].rounds != Route::none && !hopeful_[cell]) {
            traps_.push_back(cell + (length_ - model_length_));
        }
    }
}

std::vector<Cell> Reach::trap_cells() const {
    std::vector<Cell> cells;
    for (const Place trap : traps_) {
        const Cell cell = trap / memories_;
        if (!can_finish_from(cell * memories_) && (cells.empty() || cells.back() != cell)) {
            cells.push_back(cell);
        }
    }
    return cells;
}

// Returns how many of the highest roll bring a token from this cell into the model.
std::uint64_t Reach::rolls_skipped(Cell cell) const {
    const Cell way = length_ - cell;
    return way > far_ ? (way - far_) / stride_ : 0;
}

std::uint32_t Reach::in_model(Cell cell) const {
    return static_cast<std::uint32_t>(cell + rolls_skipped(cell) * stride_ -
                                      (length_ - model_length_));
}

void Reach::trace_shortest(const MoveTable& moves, Cell start, const std::vector<Route>& routes) {
    const auto add = [&](Roll roll, std::uint64_t times) {
        if (shortest_rolls_.empty() || shortest_rolls_.back().roll != roll) {
            shortest_rolls_.push_back({roll, 0});
        }
        shortest_rolls_.back().times += times;
    };
    const std::vector<Die::Face>& faces = moves.die().faces();
    for (std::uint32_t cell = moves.last(); routes[cell].before != cell;
         cell = routes[cell].before) {
        const std::uint32_t from = routes[cell].before;
        const auto leads_here = [&](const Die::Face& face) {
            const MoveTable::Move move = moves.after(from, face.value);
            return move.cell == cell && routes[from].rounds + move.rounds == routes[cell].rounds;
        };
        add(std::find_if(faces.begin(), faces.end(), leads_here)->value, 1);
    }
    if (skips_cells_) {
        add(static_cast<Roll>(stride_), rolls_skipped(start));
    }
    std::reverse(shortest_rolls_.begin(), shortest_rolls_.end());
    shortest_ = routes.back().rounds + rolls_skipped(start);
}

}  // namespace nimwalk::walk
