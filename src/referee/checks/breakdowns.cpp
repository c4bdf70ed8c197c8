#include "referee/checks/breakdowns.hpp"

#include <fmt/format.h>

#include <csignal>
#include <map>
#include <set>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t most_lines_of_last_words = 8;

/// Returns whether the last reply says the same few things over and over.
bool goes_in_circles(const Transcript& run) {
    std::string reply(run.view(run.last_reply()));
    std::erase_if(reply, [](char letter) { return letter >= '0' && letter <= '9'; });
    const std::vector<std::string_view> lines = split(reply, '\n');
    if (lines.size() > 2) {
        return std::set(lines.begin(), lines.end()).size() * 4 <= lines.size();
    }
    const std::string_view end = std::string_view(reply).substr(reply.size() / 2);
    return end.size() >= 4 && std::set(end.begin(), end.end()).size() * 4 <= end.size();
}

/// Returns how the program crashed, as words to follow "it"; empty if it did not.
std::string crash_words(const Ending& ending) {
    static const std::map<int, std::string_view> signals{
        {SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGFPE, "SIGFPE"}, {SIGILL, "SIGILL"}};
    constexpr int shell_signals = 128;  // A wrapper script passes a signal on like this.
    const Transcript& run = *ending.scene.run;
    const auto signal =
        signals.find(run.stop == Stop::killed ? run.code : run.code - shell_signals);
    if (run.stop == Stop::killed || (run.stop == Stop::exited && signal != signals.end())) {
        return signal != signals.end() ? fmt::format("was killed by {}", signal->second)
                                       : fmt::format("was killed by signal {}", run.code);
    }
    if (run.stop == Stop::bloated) {
        return fmt::format("used more than {} MiB of memory", max_memory_mebibytes);
    }
    if (run.stop == Stop::swarmed) {
        return fmt::format("started more than {} processes", max_processes);
    }
    // To give up on bad input, with any status, is no crash; to give up on a legal move is.
    const bool broke_off = run.stop == Stop::exited && !ending.game_finished && !run.sent_bad_input;
    if (ending.trace != Meaning::none) {
        const bool survived = run.stop && !broke_off && (run.stop != Stop::exited || run.code == 0);
        return survived ? "" : "crashed";
    }
    return broke_off && run.code != 0 ? fmt::format("stopped with status {}", run.code) : "";
}

std::string hang_words(const Transcript& run) {
    if (run.stop == Stop::silent) {
        return "neither asked nor ended within the timeout";
    }
    if (run.stop == Stop::flooded) {
        return fmt::format("printed more than {} MiB without stopping", max_output_mebibytes);
    }
    if (run.stop == Stop::dawdled && goes_in_circles(run)) {
        return "went on repeating itself";
    }
    const bool ignores_the_end =
        run.stop == Stop::waiting && run.sent_bad_input && run.purpose == Purpose::end_of_input;
    return ignores_the_end ? "went on asking for ever" : "";
}

/// Returns the kind of any breakdown in this run, which depends on what was typed last.
FaultKind occasion_of(const Ending& ending) {
    if (ending.last_input == Purpose::legal_play) {
        return FaultKind::crash;
    }
    return ending.last_input == Purpose::end_of_input ? FaultKind::crash_on_eof
                                                      : FaultKind::crash_on_text;
}

/// Returns where to end the example: a trace or a flood is shown by its first lines only.
std::size_t end_of_last_words(const Transcript& run, std::size_t from) {
    for (std::size_t i = 0; i <= most_lines_of_last_words && from < run.text.size(); ++i) {
        from = std::min(run.text.find('\n', from + 1), run.text.size());
    }
    return from;
}

std::optional<Sighting> breakdown_in(const Ending& ending) {
    const Transcript& run = *ending.scene.run;
    const std::string crash = crash_words(ending);
    const std::string words = crash.empty() ? hang_words(run) : crash;
    if (words.empty()) {
        return std::nullopt;
    }
    Sighting sighting{occasion_of(ending), ending.scene,
                      ending.trace != Meaning::none ? ending.trace_at : run.last_reply().begin};
    sighting.shown_to = end_of_last_words(run, sighting.at);
    if (sighting.kind == FaultKind::crash_on_eof) {
        sighting.message = fmt::format("At the end of input, the program {}.", words);
        sighting.cause = "Stop when there is no more input to read.";
    } else if (sighting.kind == FaultKind::crash_on_text) {
        sighting.message =
            fmt::format("Given {}, the program {}.",
                        run.answers.empty() ? "an answer that is not a number"
                                            : quote(run.view(run.answers.back().span)),
                        words);
        sighting.cause =
            "Check that the answer is a number before using it, and discard it if it is not.";
    } else {
        const bool loops = crash.empty() || run.had_to_be_stopped();
        sighting.kind = crash.empty() ? FaultKind::hang : FaultKind::crash;
        sighting.message = fmt::format("In legal play, the program {}.", words);
        sighting.cause =
            loops ? "Look for a loop whose condition can never become false."
                  : "Start from its last words, and the last thing that it was asked to do.";
    }
    return sighting;
}

Check<Reading> breakdown_check(CheckInfo info, FaultKind kind, const char* untried) {
    return {info, [kind, untried](const Reading& reading) {
                std::vector<Sighting> sightings;
                std::size_t trials = 0;
                for (const Ending& ending : reading.endings) {
                    const FaultKind occasion = kind == FaultKind::hang ? FaultKind::crash : kind;
                    trials += ending.scene.run->stop && occasion_of(ending) == occasion ? 1 : 0;
                    if (auto sighting = breakdown_in(ending); sighting && sighting->kind == kind) {
                        sightings.push_back(std::move(*sighting));
                    }
                }
                return Result::of(
                    std::move(sightings), trials, "run",
                    Result::untested(reading.is_pasted ? "Only grade runs the program." : untried));
            }};
}

}  // namespace

std::vector<Check<Reading>> breakdown_checks() {
    return {breakdown_check({"no-crash", "It does not crash in legal play"}, FaultKind::crash,
                            "No game was played."),
            breakdown_check({"no-hang", "It does not hang in legal play"}, FaultKind::hang,
                            "No game was played."),
            breakdown_check({"text-input", "It survives a word where a number belongs"},
                            FaultKind::crash_on_text, "It was never seen to ask for a number."),
            breakdown_check({"end-of-input", "It stops cleanly at the end of input"},
                            FaultKind::crash_on_eof, "It was never seen to ask for anything.")};
}

}  // namespace nimwalk::referee
