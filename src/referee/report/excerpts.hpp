// Tells each kind of fault once, with the shortest game that shows it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "referee/checks/check.hpp"

namespace nimwalk::referee {

constexpr std::size_t max_example_lines = 40;
constexpr std::size_t max_example_line_bytes = 400;

/// Returns a sighting's game, up to the end of the line that shows it.
std::string_view game_up_to(const Sighting& sighting);

/// Returns the text's last lines that are not blank, each printable and ending in a newline.
std::string excerpt_of(std::string_view text);

/// Returns one fault for each kind that was sighted, in the order of FaultKind.
std::vector<Fault> faults_of(const std::vector<Sighting>& sightings);

}  // namespace nimwalk::referee
