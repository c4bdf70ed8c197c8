// Marks a class, several submissions at a time. Each has its own thread and its own limits, so one
// that hangs holds up only itself.
#pragma once

#include <vector>

#include "marking/marker.hpp"

namespace nimwalk::marking {

/// Returns the submissions marked, in their order. Throws whatever the progress listener throws,
/// once every program is gone.
std::vector<Marked> mark_all(const std::vector<Submission>& submissions, const Marker& marker,
                             unsigned threads, Progress& progress);

}  // namespace nimwalk::marking
