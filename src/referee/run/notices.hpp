// A host is a process that makes many runs of one program, and supplies its clock and its chance.
// It talks through the program's own terminal, so its notices fall in order among the output.
//
// The referee types an order for each run: the seed; the steered draws, as "place value ..."; and
// any words that name another entry than the program's own, all parted by tabs. To leave a run that
// awaits input, it types leave_line. A notice is notice_start, a letter, two numbers and ";":
//
//   w 0 0          The program awaits input.
//   d OUTCOMES N   It drew a number.
//   s SEED 0       It chose a seed for a generator.
//   x STATUS SPENT It exited. SPENT is 1 if the host can make no more runs.
//   k SIGNAL SPENT It was killed.
//   u 0 0          It did something that a host cannot follow.
//
// A program can forge all of these, but only ever about its own run.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/text/script.hpp"
#include "referee/text/stop.hpp"

namespace nimwalk::referee {

constexpr std::string_view notice_start = "\x1b_nw";
constexpr std::string_view leave_line = "\x18";

struct Reply {
    std::string text;  ///< Raw bytes, from standard output and standard error alike.
    Stop stop = Stop::waiting;
    int code = 0;  ///< The exit status, or the signal that killed it.

    // The rest comes from a host's notices.
    std::vector<Draw> draws;
    std::optional<std::uint64_t> own_seed;  ///< The last that the program chose.
    bool frees_host = false;                ///< Whether the host now awaits its next order.
    bool is_unhostable = false;
};

/// Moves a host's output into a reply, all but a last notice that is still incomplete. Returns why
/// the program stopped, if a notice says so.
std::optional<Stop> sift_notices(std::string& output, Reply& reply);

}  // namespace nimwalk::referee
