#include "walk/solving/landmarks.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "walk/solving/effort.hpp"

namespace nimwalk::walk {

Landmarks::Landmarks(const Rules& rules, Journey journey)
    : stops_{journey.goal, rules.board().length()} {
    const Board& board = rules.board();
    for (const auto& jump : board.jumps()) {
        stops_.push_back(jump.first);
    }
    for (const auto& wait : board.waits()) {
        stops_.push_back(wait.first);
    }
    std::sort(stops_.begin(), stops_.end());

    const Cell roll =
        rules.die().walks_backward() ? board.length() : static_cast<Cell>(rules.die().highest());
    Cell next = 0;
    for (const Cell centre : stops_) {
        next = std::max(next, centre - std::min(centre, roll));
        for (; next < std::min(centre + roll, board.length()); ++next) {
            cells_.push_back(next);
        }
        if (cells_.size() >
            max_held_passages / std::max<std::size_t>(rules.die().faces().size(), 6)) {
            throw TooTangled();
        }
    }
    cells_.push_back(journey.start);
    for (const auto& jump : board.jumps()) {
        cells_.push_back(jump.second);
    }
    std::stable_sort(cells_.begin(), cells_.end());
    cells_.erase(std::unique(cells_.begin(), cells_.end()), cells_.end());
    if (cells_.back() == board.length()) {
        cells_.pop_back();
    }
    // The estimate is rough, so only a board far past the limit is turned away untried.
    if (crossings(board) > 2 * max_joined_passages) {
        throw TooTangled();
    }
}

// Taking a cell away joins each ladder that passes over it to each cell that snakes passing over it
// lead to. Returns the number of such pairs, over all the cells.
std::uint64_t Landmarks::crossings(const Board& board) const {
    std::vector<std::int64_t> ladders(cells_.size() + 1);
    std::vector<std::int64_t> snakes(cells_.size() + 1);
    std::map<std::size_t, std::size_t> highest_snake_to;
    for (const auto& jump : board.jumps()) {
        const std::size_t from = index_of(jump.first);
        const std::size_t to = index_of(jump.second);
        if (to < from) {
            highest_snake_to[to] = from;
        } else if (to < cells_.size()) {
            ++ladders[from];
            --ladders[to];
        }
    }
    for (const auto& [to, from] : highest_snake_to) {
        ++snakes[to];
        --snakes[from];
    }
    std::partial_sum(ladders.begin(), ladders.end(), ladders.begin());
    std::partial_sum(snakes.begin(), snakes.end(), snakes.begin());
    return std::inner_product(ladders.begin(), ladders.end(), snakes.begin(), std::int64_t{0});
}

std::size_t Landmarks::index_of(Cell cell) const {
    return std::lower_bound(cells_.begin(), cells_.end(), cell) - cells_.begin();
}

Cell Landmarks::plain_cells_ahead(Cell cell) const {
    return *std::upper_bound(stops_.begin(), stops_.end(), cell) - cell - 1;
}

}  // namespace nimwalk::walk
