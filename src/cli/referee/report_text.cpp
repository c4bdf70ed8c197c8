#include "cli/referee/report_text.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "cli/io/wrapping.hpp"

namespace nimwalk::cli {
namespace {

std::string indented_paragraph(std::string_view text) {
    return text.empty() ? "" : "  " + wrapped(text, page_width, 2) + '\n';
}

std::string quoted_lines(std::string_view title, std::string_view example) {
    if (example.empty()) {
        return "";
    }
    std::string text = indented_paragraph(title);
    for (const std::string_view line : split(example.substr(0, example.size() - 1), '\n')) {
        text += fmt::format("    | {}\n", line);
    }
    return text;
}

Style style_for(referee::Verdict verdict) {
    return std::array{Style::green, Style::red, Style::yellow}[static_cast<std::size_t>(verdict)];
}

/// Returns the faults of a report on one line, or else its first doubt.
std::string summary_of(const referee::Report& report, bool strict) {
    std::string summary;
    if (report.verdict(strict) == referee::Verdict::unclear && !report.doubts.empty()) {
        return report.doubts.front().message;
    }
    for (const referee::Fault& fault : report.faults) {
        summary += summary.empty() ? "" : ", ";
        summary += fault.fails(strict) ? std::string(name_of(fault.kind))
                                       : fmt::format("({})", name_of(fault.kind));
    }
    return summary;
}

/// Returns a row for each check, with its reason beside its result.
std::string checks_text(const referee::Report& report) {
    constexpr std::size_t indent = 28;
    std::string text;
    for (const referee::CheckReport& check : report.checks) {
        text += fmt::format("  {:<16}{:<10}{}\n", check.name, name_of(check.outcome),
                            wrapped(check.claim + ". " + check.reason, page_width, indent));
    }
    return text;
}

}  // namespace

std::string rules_text(const Referee& referee) {
    return wrapped(referee.rules) + "\n\n";
}

std::string verdict_text(const referee::Report& report, bool strict) {
    const auto faults =
        std::count_if(report.faults.begin(), report.faults.end(),
                      [strict](const referee::Fault& fault) { return fault.fails(strict); });
    const std::string games =
        counted(report.games, "game") +
        (report.probes > 0 ? fmt::format(", and {} more with bad input", report.probes) : "");
    if (faults > 0) {
        return fmt::format("FAIL: {} in {}.", counted(faults, "fault"), games);
    }
    if (report.verdict(strict) == referee::Verdict::pass) {
        return fmt::format("PASS: no rule was broken in {}.", games);
    }
    return report.games == 0 ? "UNCLEAR: no game could be judged."
                             : fmt::format("UNCLEAR: not all could be judged in {}.", games);
}

std::string fault_text(const referee::Fault& fault) {
    constexpr std::size_t most_places_shown = 10;
    std::string text = fault.places.empty() ? indented_paragraph(fault.message) : "";
    for (std::size_t i = 0; i < std::min(fault.places.size(), most_places_shown); ++i) {
        const referee::Place& place = fault.places[i];
        text += indented_paragraph(fmt::format("Line {}, column {} (game {}): {}", place.line,
                                               place.column, place.game, place.message));
    }
    text += fault.places.size() > most_places_shown ? "  ...\n" : "";
    return text + indented_paragraph(fault.cause) +
           quoted_lines("The shortest game that shows it:", fault.example);
}

std::string report_text(const referee::Report& report, const Referee& referee, bool strict,
                        const Console* console) {
    const auto styled = [console](const std::string& words, Style style) {
        return console != nullptr ? console->styled(words, style) : words;
    };
    std::string text = styled(verdict_text(report, strict), style_for(report.verdict(strict))) +
                       "\n\n" + rules_text(referee) +
                       (report.games > 0 ? checks_text(report) + '\n' : "");
    for (const referee::Fault& fault : report.faults) {
        text += fmt::format(
            "{}, in {}{}\n{}\n", styled(std::string(name_of(fault.kind)), Style::bold),
            counted(fault.games, "game"), fault.fails(strict) ? "" : " (fails only with --strict)",
            fault.fails(strict) ? fault_text(fault)
                                : indented_paragraph(fault.message + ' ' + fault.cause));
    }
    for (const referee::Doubt& doubt : report.doubts) {
        text += fmt::format("{}{}\n{}{}{}\n", styled("unclear", Style::bold),
                            doubt.games > 0 ? ", in " + counted(doubt.games, "game") : "",
                            indented_paragraph(doubt.message), indented_paragraph(doubt.mend),
                            quoted_lines("What was read:", doubt.example));
    }
    for (const std::string& note : report.notes) {
        text += wrapped(note) + "\n\n";
    }
    return text.substr(0, text.size() - 1);
}

std::string review_text(const referee::Report& report) {
    std::string text = report.review.empty() ? "" : "\nMissed wins:\n";
    for (const referee::MissedWin& missed : report.review) {
        text += indented_paragraph(fmt::format(
            "Game {}: {} took {} of {}; taking {} to leave {} wins.", missed.game, missed.player,
            missed.took, missed.pile, missed.winning_take, missed.pile - missed.winning_take));
    }
    return text;
}

std::string class_text(const std::vector<referee::Submission>& submissions, bool strict,
                       const Console& console) {
    constexpr std::size_t widest_name = 40;
    std::size_t width = std::string_view("Submission").size();
    for (const referee::Submission& submission : submissions) {
        width =
            std::max(width, std::min(widest_name, count_characters(printable(submission.name))));
    }
    std::string text = fmt::format("{:<{}}  Verdict  Games  Faults\n", "Submission", width);
    std::array<std::size_t, 3> totals{};
    for (const auto& [name, report] : submissions) {
        const referee::Verdict verdict = report.verdict(strict);
        const std::string summary = summary_of(report, strict);
        ++totals[static_cast<std::size_t>(verdict)];
        text +=
            fmt::format("{:<{}}  {}  {:>5}{}{}\n", printable(name), width,
                        console.styled(fmt::format("{:<7}", name_of(verdict)), style_for(verdict)),
                        report.games, summary.empty() ? "" : "  ", summary);
    }
    return text +
           fmt::format("\n{} passed, {} failed, {} unclear.\n", totals[0], totals[1], totals[2]);
}

}  // namespace nimwalk::cli
