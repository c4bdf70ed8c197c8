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

    if (rules.is_regular()) {
        add_cells_near_stops(rules);
        for (const auto& jump : board.jumps()) {
            passed_through_.insert(passed_through_.end(), jump.first);
        }
    } else {
        places_.resize(static_cast<std::size_t>(rules.last_place()));
        std::iota(places_.begin(), places_.end(), 0);
    }
    places_.push_back(journey.start);
    passed_through_.erase(journey.start);
    for (const auto& jump : board.jumps()) {
        places_.push_back(rules.place_of({jump.second}));
        passed_through_.erase(jump.second);
    }
    std::stable_sort(places_.begin(), places_.end());
    places_.erase(std::unique(places_.begin(), places_.end()), places_.end());
    if (places_.back() == rules.last_place()) {
        places_.pop_back();
    }
    // The estimate is rough, so only a board far past the limit is turned away untried.
    if (crossings(rules) > 2 * max_joined_passages) {
        throw TooTangled();
    }
}

void Landmarks::add_cells_near_stops(const Rules& rules) {
    const Cell length = rules.board().length();
    const Die& die = rules.die();
    const Cell roll = die.walks_backward() ? length : static_cast<Cell>(die.highest());
    Cell next = 0;
    for (const Cell centre : stops_) {
        next = std::max(next, centre - std::min(centre, roll));
        for (; next < std::min(centre + roll, length); ++next) {
            places_.push_back(next);
        }
        if (places_.size() > max_held_passages / std::max<std::size_t>(die.faces().size(), 6)) {
            throw TooTangled();
        }
    }
}

// Taking a cell away joins each ladder that passes over it to each cell that snakes passing over it
// lead to. Returns the number of such pairs, over all the cells.
std::uint64_t Landmarks::crossings(const Rules& rules) const {
    std::vector<std::int64_t> ladders(places_.size() + 1);
    std::vector<std::int64_t> snakes(places_.size() + 1);
    std::map<std::size_t, std::size_t> highest_snake_to;
    for (const auto& jump : rules.board().jumps()) {
        const std::size_t from = index_of(rules.place_of({jump.first}));
        const std::size_t to = index_of(rules.place_of({jump.second}));
        if (to < from) {
            highest_snake_to[to] = from;
        } else if (to < places_.size()) {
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

std::size_t Landmarks::index_of(Place place) const {
    return std::lower_bound(places_.begin(), places_.end(), place) - places_.begin();
}

Cell Landmarks::plain_cells_ahead(Cell cell) const {
    return *std::upper_bound(stops_.begin(), stops_.end(), cell) - cell - 1;
}

}  // namespace nimwalk::walk
