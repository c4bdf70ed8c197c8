// Another game can be asked for, and starts from a newly drawn pile.
#include <cmath>

#include "referee/checks/nim/sequels.hpp"

namespace nimwalk::referee {
namespace {

Result check_play_again(const NimReading& reading) {
    const std::vector<Sequel> sequels = sequels_in(reading, Meaning::again);
    if (sequels.empty()) {
        return without_sequels(reading, Meaning::again, "another game");
    }
    const Range range = reading.exercise->start;
    const double width = static_cast<double>(range.high - range.low) + 1;
    std::size_t changes = 0;
    std::size_t repeats = 0;
    const Sequel* repeat = nullptr;
    for (const Sequel& sequel : sequels) {
        const auto [before, after] = sequel;
        if (!before->starts_with(after->start->pile) || range.low == range.high ||
            after->start->source == Opening::Source::chosen) {
            ++changes;
        } else {
            repeats += after->is_fresh && after->start_is_drawn ? 1 : 0;
            repeat = &sequel;
        }
    }
    // A start may be misread now and then, so a few changes prove nothing either way.
    if (4 * changes >= sequels.size()) {
        return Result::held(fmt::format("In {}.", counted(sequels.size(), "replay")));
    }
    if (changes > 0) {
        return Result::unsettled("Most replays began with the last game's pile.");
    }
    if (std::pow(width, -static_cast<double>(repeats)) > false_alarm_rate) {
        return Result::unsettled(
            "Each replay began with the last game's pile, but that may be chance.");
    }
    const Scene both{repeat->after->scene.run,
                     {repeat->before->scene.span.begin, repeat->after->scene.span.end},
                     repeat->after->scene.number};
    return Result::broken({{FaultKind::wrong_replay, both, repeat->after->start->at,
                            fmt::format("All {} began with the pile of the game before.",
                                        counted(sequels.size(), "replay")),
                            "Draw the pile at the start of every game."}});
}

}  // namespace

NimCheck play_again_check() {
    return {{"play-again", "Another game starts from a new pile", Need::if_required,
             Experiment::replays},
            check_play_again};
}

}  // namespace nimwalk::referee
