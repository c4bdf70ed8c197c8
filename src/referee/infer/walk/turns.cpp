#include "referee/infer/walk/turns.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace nimwalk::referee {
namespace {

void add_roll(const Utterance& roll, Meaning role, std::vector<Turn>& turns) {
    Turn& last = turns.back();
    if (role == Meaning::second_die && last.roll != nullptr && last.places.empty()) {
        last.value = std::clamp(last.value + roll.value, -largest_number_read, largest_number_read);
        return;
    }
    Turn turn{&roll, roll.value};
    if (role == Meaning::late_roll && !last.places.empty() &&
        (last.roll == nullptr || last.places.back()->at > last.roll->at)) {
        turn.places = {last.places.back()};
        last.places.pop_back();
    }
    turns.push_back(std::move(turn));
}

/// "Die: 3. You move 3." is one roll, if the second wording never disagrees with the first.
std::vector<Turn> without_restatements(std::vector<Turn> turns) {
    const auto follows_at_once = [](const Turn& before, const Turn& turn) {
        return before.roll != nullptr && before.places.empty() &&
               before.roll->wording != turn.roll->wording;
    };
    std::set<std::pair<std::size_t, std::size_t>> independent;
    for (std::size_t i = 1; i < turns.size(); ++i) {
        if (follows_at_once(turns[i - 1], turns[i]) && turns[i - 1].value != turns[i].value) {
            independent.insert({turns[i - 1].roll->wording, turns[i].roll->wording});
        }
    }
    std::vector<Turn> kept;
    for (Turn& turn : turns) {
        if (!kept.empty() && follows_at_once(kept.back(), turn) &&
            !independent.contains({kept.back().roll->wording, turn.roll->wording})) {
            if (turn.player.empty()) {
                turn.player = kept.back().player;
            }
            kept.pop_back();
        }
        kept.push_back(std::move(turn));
    }
    return kept;
}

}  // namespace

std::vector<Turn> turns_in(std::span<const Utterance> utterances, const Assumptions& assumptions) {
    std::vector<Turn> turns(1);
    std::string_view called;
    for (const Utterance& one : utterances) {
        const Meaning role = assumptions.role_of(one);
        Turn& turn = turns.back();
        if (role == Meaning::rounds || family_of(role) == Family::result) {
            turn.closed_at = std::min(turn.closed_at, one.at);
        }
        if (family_of(role) == Family::result) {
            turn.results.push_back(&one);
        } else if (one.answer != nullptr) {
            turn.was_answered = turn.was_answered || turn.closed_at == SIZE_MAX;
        } else if (one.is_map && one.marked.empty()) {
            turn.blank_map = &one;
        } else if (one.is_map || role == Meaning::cell) {
            turn.places.push_back(&one);
        } else if (role == Meaning::roll || role == Meaning::late_roll ||
                   role == Meaning::second_die) {
            add_roll(one, role, turns);
            if (!called.empty()) {
                turns.back().player = std::exchange(called, {});
            }
        } else if (role == Meaning::turn_of && !one.names.empty()) {
            called = one.names.back().words;
        } else if (one.is_number()) {
            turn.numbers.push_back(&one);
        }
    }
    return without_restatements(std::move(turns));
}

}  // namespace nimwalk::referee
