// The teacher's page: one file, with no script, that asks for nothing from outside.
#pragma once

#include <string>

#include "marking/marked.hpp"

namespace nimwalk::marking {

/// Returns the page. Every student must have a mark.
std::string class_page(const MarkedClass& marked);

}  // namespace nimwalk::marking
