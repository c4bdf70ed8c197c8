// The program prints what its handout prescribes. Spaces, line breaks and case are its own affair,
// and so is anything more that it prints. A map or a count that never appears is charged to the
// check that it leaves with nothing to test.
#include <algorithm>

#include "referee/checks/walk/evidence.hpp"

namespace nimwalk::referee {
namespace {

std::string without_layout(std::string_view text) {
    std::string kept = lower_case(text);
    std::erase_if(kept, [](char sign) {
        return std::string_view(" \t\r\n").find(sign) != std::string::npos;
    });
    return kept;
}

/// Receives a place in a run. Returns whether one text ends there and another begins.
bool stands_at(std::string_view run, std::size_t at, std::string_view before,
               std::string_view after) {
    constexpr std::size_t room_for_spaces = 200;
    const std::size_t reach = std::min(at, before.size() + room_for_spaces);
    return without_layout(run.substr(at - reach, reach)).ends_with(without_layout(before)) &&
           without_layout(run.substr(at, 4 * after.size() + room_for_spaces))
               .starts_with(without_layout(after));
}

/// Returns the text without the "s" that ends its first word, if one does.
std::string in_singular(std::string text) {
    const std::size_t end = std::min(text.find_first_of(" .,!", 1), text.size());
    if (end > 0 && text[end - 1] == 's') {
        text.erase(end - 1, 1);
    }
    return text;
}

class WordingCheck {
public:
    WordingCheck(const WalkGame& game, const PrescribedWording& wording)
        : game_(game), wording_(wording), text_(game.scene.run->text) {}

    std::optional<Sighting> first_fault() const {
        for (const Turn& turn : game_.turns) {
            if (auto fault = fault_in(turn)) {
                return fault;
            }
        }
        return fault_at_end();
    }

private:
    Sighting fault(std::size_t at, std::string message, std::string cause) const {
        return {FaultKind::wrong_wording, game_.scene, at, std::move(message), std::move(cause)};
    }

    /// "1 round" may stand for "1 rounds".
    bool is_worded(const Utterance& number, const std::string& line) const {
        const std::size_t slot = line.find('#');
        const auto goes_on_with = [&](const std::string& rest) {
            return stands_at(text_, number.at, line.substr(0, slot),
                             std::to_string(number.value) + rest);
        };
        const std::string rest = line.substr(slot + 1);
        return line.empty() || goes_on_with(rest) ||
               (number.value == 1 && goes_on_with(in_singular(rest)));
    }

    Sighting misworded(const Utterance& number, std::string line) const {
        line.replace(line.find('#'), 1, std::to_string(number.value));
        return fault(number.at, fmt::format("The line should read '{}'.", line),
                     "Print the handout's words and signs exactly.");
    }

    static const Utterance* map_in(const Turn& turn) {
        const auto map = std::find_if(turn.places.rbegin(), turn.places.rend(),
                                      [](const Utterance* place) { return place->is_map; });
        return map != turn.places.rend() ? *map : turn.blank_map;
    }

    std::string drawn(const Utterance& map) const {
        std::string cells;
        for (std::int64_t cell = 1; cell <= map.value; ++cell) {
            const bool is_marked = std::count(map.marked.begin(), map.marked.end(), cell) > 0;
            cells += is_marked ? wording_.token : wording_.empty_cell;
        }
        return cells;
    }

    bool needs_maps() const { return !wording_.token.empty() && game_.maps > 0; }

    std::optional<Sighting> fault_in(const Turn& turn) const {
        if (turn.roll != nullptr && !is_worded(*turn.roll, wording_.roll)) {
            return misworded(*turn.roll, wording_.roll);
        }
        const Utterance* map = map_in(turn);
        if (needs_maps() && map == nullptr && &turn != &game_.turns.back()) {
            return fault((&turn + 1)->roll->at, "No map is printed before this roll.",
                         "Print the map at the start of every round.");
        }
        if (needs_maps() && map != nullptr && map->marked.size() == 1 &&
            !stands_at(text_, map->at, "", drawn(*map))) {
            return fault(map->at, fmt::format("The map should read '{}'.", drawn(*map)),
                         "Draw it with the handout's signs.");
        }
        return std::nullopt;
    }

    /// Where each round is one row, a map and its roll, the last map has no row to stand in.
    bool prints_rows() const {
        const Utterance* map = map_in(game_.turns.front());
        return map != nullptr && game_.turns.size() > 1 &&
               text_.find('\n', map->at) > game_.turns[1].roll->at;
    }

    std::optional<Sighting> fault_at_end() const {
        const std::size_t end = game_.scene.span.end - 1;
        if (game_.scene.run->code != 0 || !game_.was_finished()) {
            return std::nullopt;
        }
        if (needs_maps() && map_in(game_.turns.back()) == nullptr && !prints_rows()) {
            return fault(end, "The last map is missing.",
                         "Print the map once more, when the player has reached the last cell.");
        }
        const auto& numbers = game_.counts();
        if (!numbers.empty() &&
            std::none_of(numbers.begin(), numbers.end(), [this](const Utterance* one) {
                return is_worded(*one, wording_.rounds);
            })) {
            return misworded(*numbers.back(), wording_.rounds);
        }
        return std::nullopt;
    }

    const WalkGame& game_;
    const PrescribedWording& wording_;
    std::string_view text_;
};

Result check_wording(const WalkReading& reading) {
    const PrescribedWording& wording = *reading.wording;
    if (!wording.is_given()) {
        return Result::untested("None is prescribed.");
    }
    std::vector<Sighting> sightings;
    sightings.reserve(reading.idle_runs.size());
    const bool any_roll = std::any_of(reading.games.begin(), reading.games.end(),
                                      [](const WalkGame& game) { return game.turns.size() > 1; });
    for (const Scene& run : reading.idle_runs) {
        sightings.push_back({FaultKind::wrong_wording, run, 0,
                             "The program ends without printing a game.",
                             "Play the rounds, and print each one as the handout shows it."});
    }
    for (const WalkGame& game : reading.games) {
        if (auto fault = WordingCheck(game, wording).first_fault()) {
            sightings.push_back(std::move(*fault));
        } else if (!any_roll && game.maps > 1 && !wording.roll.empty()) {
            sightings.push_back(
                {FaultKind::wrong_wording, game.scene, game.scene.span.end - 1,
                 "The program never says what was rolled.",
                 "Print this line in every round, where # is the roll: " + wording.roll});
        }
    }
    return Result::of(std::move(sightings), reading.games.size(), "game",
                      Result::untested("No game could be read."));
}

}  // namespace

WalkCheck wording_check() {
    return {{"wording", "It prints what the handout prescribes"}, check_wording};
}

}  // namespace nimwalk::referee
