#include "walk/solving/spread.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace nimwalk::walk {
namespace {

// A processor is very slow on the last few powers of ten.
constexpr double least_kept_chance = 1e-300;

// Chance that comes back to a cell within a round is dropped once it is this share of what has
// already rolled from there, which is less than a double can tell.
constexpr double faintest_repeat = 1e-18;

// A roll passes over the cells this many times, besides once for each face.
constexpr std::uint64_t tidying_passes = 4;

std::vector<std::uint32_t> cells_near_detours(const MoveTable& moves) {
    const Die& die = moves.die();
    std::vector<std::uint32_t> cells;
    if (!moves.is_regular()) {
        cells.resize(moves.last());
        std::iota(cells.begin(), cells.end(), 0);
        return cells;
    }
    if (die.walks_backward()) {
        cells.push_back(0);
    }
    for (const Roll aim : moves.detours()) {
        const Roll next = cells.empty() ? 0 : cells.back() + 1;
        for (Roll cell = std::max(next, aim - die.highest());
             cell <= aim - die.lowest() && cell < moves.last(); ++cell) {
            cells.push_back(static_cast<std::uint32_t>(cell));
        }
    }
    return cells;
}

std::size_t shifted(std::size_t cell, Roll roll, std::size_t last) {
    return static_cast<std::size_t>(
        std::clamp<Roll>(static_cast<Roll>(cell) + roll, 0, static_cast<Roll>(last)));
}

}  // namespace

Spread::Spread(const Rules& rules, const Reach& reach, std::optional<Flight> flight)
    : moves_(rules),
      near_detours_(cells_near_detours(moves_)),
      traps_(reach.traps()),
      flight_(std::move(flight)),
      least_(flight_ ? least_flown_chance : least_kept_chance),
      rolling_(moves_.last() + 1),
      resting_(moves_.last() + 1),
      again_(rules.may_roll_again() ? moves_.last() + 1 : 0),
      rolled_(again_),
      roll_is_round_(rules.roll_is_round()) {
    for (const Die::Face& face : rules.die().faces()) {
        throws_.push_back(
            {face.value, rules.die().chance_of(face), moves_.usual_rounds(face.value) == 0});
        if (throws_.back().again && face.value > 0 && moves_.is_regular()) {
            runs_.push_back(throws_.back());
        }
    }
    resting_.add(static_cast<std::size_t>(rules.place_of(rules.followed())), 1);
    end_round();
}

std::uint64_t Spread::work_per_cell(const Die& die) {
    return die.faces().size() + tidying_passes;
}

bool Spread::roll() {
    if (!runs_.empty()) {
        run_on();
    }
    for (const Layer::Span span : rolling_.spans()) {
        roll_from(span);
    }
    rolling_.clear();
    drop_faint_repeats();
    if (again_.tidy(least_) > 0) {
        std::swap(rolling_, again_);
        return false;
    }
    rolled_.clear();
    end_round();
    return true;
}

// Going up the board, one pass plays any number of forward rolls that earn another.
void Spread::run_on() {
    std::size_t cell = 0;
    for (Layer::Span span : std::vector(rolling_.spans())) {
        cell = std::max(cell, span.low);
        auto near = std::lower_bound(near_detours_.begin(), near_detours_.end(), cell);
        for (; cell <= span.high; ++cell) {
            if (near != near_detours_.end() && *near == cell) {
                ++near;
            } else if (rolling_[cell] >= least_) {
                for (const Throw& run : runs_) {
                    rolling_[cell + static_cast<std::size_t>(run.roll)] +=
                        run.chance * rolling_[cell];
                }
                span.high = std::max(span.high, cell + static_cast<std::size_t>(runs_.back().roll));
            }
        }
        rolling_.cover(span);
        work_ += span.size() * 2 * tidying_passes;
    }
    rolling_.tidy(least_);
}

void Spread::roll_from(Layer::Span span) {
    const Die& die = moves_.die();
    const std::size_t last = moves_.last();
    const Layer::Span reached{shifted(span.low, die.lowest(), last),
                              shifted(span.high, die.highest(), last)};
    work_ += span.size() * work_per_cell(die);
    if (moves_.is_regular()) {
        resting_.cover(reached);
    } else {
        work_ += (span.size() + last) * work_per_cell(die);
        resting_.cover({0, last});
        again_.cover({0, last});
    }
    if (!roll_is_round_) {
        rolls_ = std::accumulate(&rolling_[span.low], &rolling_[span.high] + 1, rolls_);
    }
    if (again_.has_cells()) {
        rolled_.cover(span);
        add_scaled(&rolled_[span.low], &rolling_[span.low], span.size(), 1);
    }
    for (auto near = std::lower_bound(near_detours_.begin(), near_detours_.end(), span.low);
         near != near_detours_.end() && *near <= span.high; ++near) {
        if (const double chance = std::exchange(rolling_[*near], 0); chance > 0) {
            roll_near_detour(*near, chance);
        }
    }
    // What is left moves plainly, so each face shifts it as a whole.
    for (const Throw& face : throws_) {
        const std::size_t low = std::max(span.low, shifted(0, -face.roll, last));
        const std::size_t high = std::min(span.high, shifted(last, -face.roll, last));
        if (low > high || (face.again && face.roll > 0) || !moves_.is_regular()) {
            continue;
        }
        const std::size_t first = shifted(low, face.roll, last);
        if (face.again) {
            again_.cover({first, first + high - low});
        }
        add_scaled(&(face.again ? again_ : resting_)[first], &rolling_[low], high - low + 1,
                   face.chance);
    }
}

void Spread::roll_near_detour(std::uint32_t cell, double chance) {
    work_ += throws_.size();
    for (const Throw& face : throws_) {
        const MoveTable::Move move = moves_.after(cell, face.roll);
        if (move.rounds > 1) {
            delay(round_ + move.rounds - 1, {move.cell, {chance * face.chance}});
        } else {
            (move.rounds == 0 ? again_ : resting_).add(move.cell, chance * face.chance);
        }
    }
}

void Spread::drop_faint_repeats() {
    for (const Layer::Span span : again_.spans()) {
        for (std::size_t cell = span.low; cell <= span.high; ++cell) {
            if (again_[cell] < faintest_repeat * rolled_[cell]) {
                again_[cell] = 0;
            }
        }
        work_ += (span.size() + 4) * tidying_passes;
    }
}

void Spread::end_round() {
    for (const auto& delayed : delays_) {
        rolls_ += flight_ ? delayed.second.flying * flight_->rolls() : 0;
    }
    latest_.rolls = roll_is_round_ ? latest_.walking : rolls_;
    rolls_ = 0;
    if (!delays_.empty() && delays_.begin()->first == round_) {
        for (const CellChances& stretch : delays_.begin()->second.stretches) {
            resting_.cover({stretch.low, stretch.high(), true});
            add_scaled(&resting_[stretch.low], stretch.chances.data(), stretch.chances.size(), 1);
        }
        delays_.erase(delays_.begin());
    }
    std::swap(rolling_, resting_);
    latest_.finished = std::exchange(rolling_[moves_.last()], 0);
    for (const Layer::Span span : rolling_.spans()) {
        for (auto trap = std::lower_bound(traps_.begin(), traps_.end(), span.low);
             trap != traps_.end() && *trap <= span.high; ++trap) {
            latest_.trapped += std::exchange(rolling_[static_cast<std::size_t>(*trap)], 0);
        }
    }
    latest_.walking = rolling_.tidy(least_);
    for (const auto& delayed : delays_) {
        latest_.walking += delayed.second.chance;
    }
    if (flight_) {
        take_off();
    }
    ++round_;
}

// A span that is still being fed is left to gather, or each round's crumb would fly alone.
void Spread::take_off() {
    bool flown = false;
    for (const Layer::Span span : rolling_.spans()) {
        const auto near = std::lower_bound(near_detours_.begin(), near_detours_.end(), span.low);
        if (span.fed || near == near_detours_.end() || *near <= span.high) {
            continue;
        }
        if (const auto leg = flight_->within(*near - span.high)) {
            const CellChances stretch{span.low, {&rolling_[span.low], &rolling_[span.high] + 1}};
            const std::uint64_t width = leg->distances.chances.size();
            work_ += width * (span.size() + width);
            delay(round_ + leg->rounds, stretch.times(leg->distances, least_));
            delays_[round_ + leg->rounds].flying += stretch.total();
            rolling_.wipe(span);
            flown = true;
        }
    }
    if (flown) {
        rolling_.tidy(least_);
    }
}

void Spread::delay(std::uint64_t until, CellChances stretch) {
    constexpr std::uint64_t work_to_store = 50;
    Delay& delayed = delays_[until];
    delayed.chance += stretch.total();
    delayed.stretches.push_back(std::move(stretch));
    work_ += work_to_store;
}

}  // namespace nimwalk::walk
