// All that the referee has to say of one program or one transcript. Every text in it is printable.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "referee/report/fault_kind.hpp"

namespace nimwalk::referee {

constexpr std::size_t max_places = 100;  ///< Listed for each fault; the rest are only counted.

enum class Verdict { pass, fail, unclear };

/// Returns "pass", "fail" or "unclear".
std::string_view name_of(Verdict verdict);

enum class Outcome { held, broken, untested };

/// Returns "held", "broken" or "untested".
std::string_view name_of(Outcome outcome);

/// Something that the referee could not read or could not try.
struct Doubt {
    std::size_t games = 0;  ///< How many it touched; 0 if it is about the whole.
    std::string message;
    std::string mend;     ///< What the teacher can do about it; may be empty.
    std::string example;  ///< What was read, up to where the doubt arose; may be empty.

    /// One plain question about the end of the example; empty if no answer would help. Its answer
    /// settles the doubt as the flag `--FLAG 'KEY=ANSWER'`.
    std::string question;
    std::string flag;  ///< "answer" or "pattern".
    std::string key;   ///< The words of the program's question, or a kind of pattern: "pile".
};

/// What came of one check.
struct CheckReport {
    std::string name;   ///< "winner".
    std::string claim;  ///< What it means to hold: "The right winner is named".
    Outcome outcome = Outcome::untested;
    std::string reason;
    std::vector<FaultKind> kinds;       ///< Of the faults that broke it.
    std::optional<FaultKind> obstacle;  ///< Another fault, which kept it from being tested.
    double share_held = 0;              ///< Of a broken check: how much still holds, from 0 to 1.
    bool is_moot = false;  ///< Untested, and not to be earned: the work does nothing of the game.
    std::optional<Doubt> doubt;  ///< Of an untested check, if no fault is in its way.
};

/// Where in pasted text something happened. Each number counts from 1.
struct Place {
    std::size_t game = 0;
    std::size_t line = 0;
    std::size_t column = 0;  ///< In characters.
    std::string message;
};

struct Fault {
    FaultKind kind = FaultKind::crash;
    std::size_t games = 0;      ///< How many showed it: 1 or more.
    std::string message;        ///< What happened in the example.
    std::string cause;          ///< What the evidence points to, for the student; may be empty.
    std::string example;        ///< The shortest game that shows it, up to the fault.
    std::vector<Place> places;  ///< For pasted text only.
    std::string replay;         ///< The code of the example's run, if that can be made again.
    std::string mend;           ///< For the teacher, if the flags may be at fault; may be empty.

    /// Receives whether robustness counts. Returns whether this fault fails the program.
    bool fails(bool strict) const { return strict || !is_robustness(kind); }
};

/// A Nim move that turned a won position into a lost one.
struct MissedWin {
    std::size_t game = 0;
    std::string player;
    std::int64_t pile = 0;
    std::int64_t took = 0;
    std::int64_t winning_take = 0;
};

struct Report {
    std::size_t games = 0;   ///< Played by the rules.
    std::size_t probes = 0;  ///< Further games, which tried bad input.
    std::vector<CheckReport> checks;
    std::vector<Fault> faults;  ///< One for each kind found, in the order of FaultKind.
    std::vector<Doubt> doubts;
    std::vector<std::string> notes;  ///< Worth knowing, but no reason for any verdict.
    std::vector<MissedWin> review;   ///< For pasted Nim only.

    /// Receives whether robustness counts. Any fault fails; failing that, any doubt is unclear.
    Verdict verdict(bool strict) const;

    /// Returns the fault of a kind, or null if none was found.
    const Fault* find(FaultKind kind) const;
};

}  // namespace nimwalk::referee
