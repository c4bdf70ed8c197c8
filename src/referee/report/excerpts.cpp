#include "referee/report/excerpts.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

/// Returns where the line that holds an offset ends; in a very long line, just its sentence.
std::size_t end_of_line(std::string_view text, std::size_t at) {
    constexpr std::size_t reach = 120;
    const std::string_view rest = text.substr(at, reach);
    const std::size_t line = rest.find('\n');
    if (line != std::string_view::npos || rest.size() < reach) {
        return at + std::min(line, rest.size());
    }
    return at + std::min(rest.find(". "), reach - 1) + 1;
}

Place place_of(std::string_view text, std::size_t at) {
    const std::string_view before = text.substr(0, at);
    return {.line = static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n')) + 1,
            .column = count_characters(as_utf8(before.substr(before.rfind('\n') + 1))) + 1};
}

std::size_t offset_of(const Sighting& sighting) {
    return std::clamp(sighting.at, sighting.scene.span.begin, sighting.scene.run->text.size());
}

Fault fault_of(const std::vector<const Sighting*>& sightings) {
    const Sighting& shortest = **std::min_element(
        sightings.begin(), sightings.end(), [](const Sighting* a, const Sighting* b) {
            return game_up_to(*a).size() < game_up_to(*b).size();
        });
    Fault fault{shortest.kind, 0, shortest.message, shortest.cause,
                excerpt_of(game_up_to(shortest))};
    if (const std::optional<Script>& script = shortest.scene.run->script) {
        fault.replay = Replay{*script}.code();
    }
    std::set<std::pair<const Transcript*, std::size_t>> games;
    std::set<std::size_t> offsets;
    for (const Sighting* sighting : sightings) {
        const Scene& scene = sighting->scene;
        games.insert({scene.run, scene.span.begin});
        if (scene.run->is_pasted() && fault.places.size() < max_places &&
            offsets.insert(sighting->at).second) {
            fault.places.push_back(place_of(scene.run->text, offset_of(*sighting)));
            fault.places.back().game = std::max<std::size_t>(scene.number, 1);
            fault.places.back().message = sighting->message;
        }
    }
    fault.games = games.size();
    fault.mend = shortest.mend;
    return fault;
}

}  // namespace

std::string_view game_up_to(const Sighting& sighting) {
    const Transcript& run = *sighting.scene.run;
    return run.view({sighting.scene.span.begin,
                     std::max(end_of_line(run.text, offset_of(sighting)), sighting.shown_to)});
}

std::string excerpt_of(std::string_view text) {
    std::string excerpt;
    for (std::size_t lines = 0; !trim(text).empty();) {
        if (lines == max_example_lines) {
            return "...\n" + excerpt;
        }
        const std::size_t start = text.rfind('\n') + 1;
        std::string_view line = text.substr(start);
        text = text.substr(0, start == 0 ? 0 : start - 1);
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (!line.empty()) {
            const bool cut = line.size() > max_example_line_bytes;
            line.remove_prefix(cut ? line.size() - max_example_line_bytes : 0);
            excerpt.insert(0, (cut ? "..." : "") + printable(line) + '\n');
            ++lines;
        }
    }
    return excerpt;
}

std::vector<Fault> faults_of(const std::vector<Sighting>& sightings) {
    std::map<FaultKind, std::vector<const Sighting*>> by_kind;
    for (const Sighting& sighting : sightings) {
        by_kind[sighting.kind].push_back(&sighting);
    }
    std::vector<Fault> faults;
    faults.reserve(by_kind.size());
    for (const auto& entry : by_kind) {
        faults.push_back(fault_of(entry.second));
    }
    return faults;
}

}  // namespace nimwalk::referee
