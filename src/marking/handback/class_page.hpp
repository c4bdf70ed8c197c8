// The teacher's page, whose script is web/src/review. It is one page: 'review' serves it bare and
// answers for its data, and index.html holds the data too.
#pragma once

#include <string>

#include "marking/marked.hpp"

namespace nimwalk::marking {

constexpr std::size_t max_shown_source_kibibytes = 200;  ///< For one student.

/// Every student must have a mark. web/src/review/types.ts describes what these two return.
std::string class_data(const MarkedClass& marked, const Assignment& assignment);
std::string student_data(const Marked& marked, const std::string& title);

std::string bare_page();
std::string offline_page(const MarkedClass& marked, const Assignment& assignment);

}  // namespace nimwalk::marking
