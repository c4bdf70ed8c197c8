#include "referee/infer/walk/recorder.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "referee/infer/walk/map_reader.hpp"

namespace nimwalk::referee {
namespace {

using Legends = std::set<std::string_view>;

/// A line that names several cells before any number is drawn is about the board, not the game.
void note_legends(const Transcript& run, const walk::Rules& rules, Legends& legends) {
    if (run.draws.empty()) {
        return;
    }
    const auto least =
        static_cast<std::int64_t>(std::max<std::uint64_t>(rules.players(), rules.board().start()));
    for (const std::string_view line : split(run.view({0, run.draws.front().at}), '\n')) {
        const std::vector<Token> tokens = tokens_of(line);
        if (std::count_if(tokens.begin(), tokens.end(),
                          [least](const Token& token) { return token.value > least; }) > 1) {
            legends.insert(line);
        }
    }
}

std::string without_legends(std::string_view run, const Legends& legends) {
    std::string text(run);
    for (const std::string_view line : split(run, '\n')) {
        if (legends.contains(line)) {
            std::fill_n(text.begin() + (line.data() - run.data()), line.size(), ' ');
        }
    }
    return text;
}

/// Returns the roll that the usual formula makes of each draw, or nothing if one is in doubt.
std::optional<std::vector<Utterance>> rolls_drawn_in(const Transcript& run, const walk::Die& die) {
    constexpr std::uint64_t outcomes_of_fraction = 1U << 20U;
    if (run.draws.empty() || run.draws.size() == max_draws_a_run ||
        die.outcomes() > outcomes_of_fraction) {
        return std::nullopt;
    }
    std::vector<Utterance> rolls;
    for (const Draw& draw : run.draws) {
        std::uint64_t outcome = draw.value % die.outcomes();
        if (draw.outcomes == outcomes_of_fraction) {
            outcome = draw.value * die.outcomes() / draw.outcomes;
            if (outcome != ((draw.value + 1) * die.outcomes() - 1) / draw.outcomes) {
                return std::nullopt;  // The fraction lies too near the edge of two faces.
            }
        } else if (draw.outcomes < outcomes_of_fraction && draw.outcomes != die.outcomes()) {
            continue;
        }
        rolls.push_back({.meaning = Meaning::roll,
                         .at = std::max<std::size_t>(draw.at, 1) - 1,
                         .value = die.face_of(outcome),
                         .is_drawn = true});
    }
    return rolls;
}

void record_walk(const Transcript& transcript, const MapReader& reader, const Legends& legends,
                 Recordings& recordings) {
    const Transcript& run = recordings.begin_run(transcript).transcript;
    std::string text = without_legends(run.text, legends);
    std::vector<Utterance> maps;
    for (Map& map : reader.read(lower_case(text))) {
        std::fill(text.data() + map.span.begin, text.data() + map.span.end, ' ');
        text[map.span.begin] = '\n';
        maps.push_back({.at = map.span.begin,
                        .value = static_cast<std::int64_t>(map.cells),
                        .marked = std::move(map.marked),
                        .is_map = true});
    }
    std::size_t begin = 0;
    const auto hear_up_to = [&](std::size_t end) {
        recordings.add_output(
            recordings.finder().read(std::string_view(text).substr(begin, end - begin)), begin);
    };
    for (const Answer& answer : run.answers) {
        hear_up_to(answer.span.begin);
        recordings.add_answer(answer);
        begin = answer.span.end;
    }
    hear_up_to(text.size());
    recordings.add_maps(std::move(maps));
}

}  // namespace

std::vector<Meaning> walk_numbers() {
    return {Meaning::ignore, Meaning::roll, Meaning::second_die, Meaning::cell, Meaning::rounds};
}

Recordings record_walks(const std::deque<Transcript>& runs, const WalkExercise& exercise,
                        Rolls rolls) {
    constexpr std::size_t most_walks_sampled = 20;
    std::vector<std::string> samples;
    Legends legends;
    for (std::size_t i = 0; i < std::min(runs.size(), most_walks_sampled); ++i) {
        samples.push_back(lower_case(runs[i].text));
        note_legends(runs[i], exercise.rules, legends);
    }
    const MapReader reader(exercise.rules, samples);
    Recordings recordings({exercise.phrasebook, walk_numbers()});
    for (const Transcript& run : runs) {
        if (rolls == Rolls::printed) {
            record_walk(run, reader, legends, recordings);
        } else if (auto drawn = rolls_drawn_in(run, exercise.rules.die())) {
            record_walk(run, reader, legends, recordings);
            recordings.add_draws(std::move(*drawn));
        }
    }
    return recordings;
}

}  // namespace nimwalk::referee
