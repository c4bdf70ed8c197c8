// What came of building and playing one submission.
#pragma once

#include <string>

#include "marking/disk.hpp"
#include "referee/report/report.hpp"

namespace nimwalk::marking {

struct Played {
    referee::Report report;
    Path main;  ///< The file that was started from; empty if none was.
    bool was_recalled = false;

    /// For the journal. Only the same build of nimwalk can read the text back.
    std::string text() const;
    static Played of(const std::string& text);
};

}  // namespace nimwalk::marking
