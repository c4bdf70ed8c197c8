// Which of a student's files are their answer, and what is added to it.
#pragma once

#include <string>
#include <vector>

#include "marking/design/design.hpp"

namespace nimwalk::marking {

/// Returns the sources of one language: the one in which the student wrote the most of the
/// assignment's classes, or else the most.
std::vector<Source> answer_among(std::vector<Source> sources, const Design& design);

/// Returns the given classes that an answer leaves out, placed and packaged as its own are.
std::vector<Source> left_out_of(const std::vector<Source>& answer, const Design& design);

/// Returns a fingerprint of an answer, apart from names, comments, layout and the starter's own
/// files; empty if nothing is left.
std::string shape_of(const std::vector<Source>& answer, const Design& design);

}  // namespace nimwalk::marking
