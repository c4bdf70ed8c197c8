#include "cli/referee/report_data.hpp"

#include "cli/io/csv.hpp"
#include "cli/referee/report_text.hpp"

namespace nimwalk::cli {
namespace {

void write_fault(const referee::Fault& fault, bool strict, JsonWriter& json) {
    json.begin_object().field("kind", name_of(fault.kind)).field("games", fault.games);
    json.field("fails", fault.fails(strict))
        .field("message", fault.message)
        .field("cause", fault.cause)
        .field("example", fault.example);
    if (!fault.places.empty()) {
        json.key("places").begin_array();
        for (const referee::Place& place : fault.places) {
            json.begin_object().field("game", place.game).field("line", place.line);
            json.field("column", place.column).field("message", place.message).end_object();
        }
        json.end_array();
    }
    json.end_object();
}

/// Returns a sentence for each fault that counts, or else for each doubt.
std::string details_of(const referee::Report& report, bool strict) {
    std::string details;
    for (const referee::Fault& fault : report.faults) {
        details += fault.fails(strict) ? fault.message + ' ' : "";
    }
    if (details.empty()) {
        for (const referee::Doubt& doubt : report.doubts) {
            details += doubt.message + ' ';
        }
    }
    return details.substr(0, details.size() - 1);
}

}  // namespace

void write_report(const referee::Report& report, bool strict, JsonWriter& json) {
    json.field("verdict", name_of(report.verdict(strict))).field("games", report.games);
    json.key("checks").begin_object();
    for (const referee::CheckReport& check : report.checks) {
        json.key(check.name).begin_object().field("result", name_of(check.outcome));
        json.field("claim", check.claim).field("reason", check.reason).end_object();
    }
    json.end_object().key("faults").begin_array();
    for (const referee::Fault& fault : report.faults) {
        write_fault(fault, strict, json);
    }
    json.end_array().key("doubts").begin_array();
    for (const referee::Doubt& doubt : report.doubts) {
        json.begin_object().field("games", doubt.games).field("message", doubt.message);
        json.field("mend", doubt.mend).field("example", doubt.example).end_object();
    }
    json.end_array().list("notes", report.notes);
}

void write_review(const referee::Report& report, JsonWriter& json) {
    json.key("missed_wins").begin_array();
    for (const referee::MissedWin& missed : report.review) {
        json.begin_object()
            .field("game", missed.game)
            .field("player", missed.player)
            .field("pile", missed.pile);
        json.field("took", missed.took).field("winning_take", missed.winning_take).end_object();
    }
    json.end_array();
}

referee::Verdict verdict_of_class(const std::vector<referee::Submission>& submissions,
                                  bool strict) {
    referee::Verdict worst = referee::Verdict::pass;
    for (const referee::Submission& submission : submissions) {
        const referee::Verdict verdict = submission.report.verdict(strict);
        worst =
            worst == referee::Verdict::fail || verdict == referee::Verdict::pass ? worst : verdict;
    }
    return worst;
}

void write_class(const std::vector<referee::Submission>& submissions, bool strict,
                 JsonWriter& json) {
    json.field("verdict", name_of(verdict_of_class(submissions, strict)))
        .key("submissions")
        .begin_array();
    for (const auto& [name, report] : submissions) {
        write_report(report, strict, json.begin_object().field("name", name));
        json.field("probes", report.probes).end_object();
    }
    json.end_array();
}

std::string class_csv(const std::vector<referee::Submission>& submissions,
                      const std::vector<referee::FaultKind>& kinds, bool strict) {
    std::string text = "name,verdict,games,faults,details";
    for (const referee::FaultKind kind : kinds) {
        text += fmt::format(",{}", name_of(kind));
    }
    for (const auto& [name, report] : submissions) {
        std::string faults;
        std::string counts;
        for (const referee::FaultKind kind : kinds) {
            const referee::Fault* fault = report.find(kind);
            faults += fault != nullptr
                          ? fmt::format("{}{}", faults.empty() ? "" : " ", name_of(kind))
                          : "";
            counts += fmt::format(",{}", fault != nullptr ? fault->games : 0);
        }
        text += fmt::format("\n{},{},{},{},{}{}", csv_text(name), name_of(report.verdict(strict)),
                            report.games, faults, csv_text(details_of(report, strict)), counts);
    }
    return text + '\n';
}

std::string gradescope_results(const referee::Report& report, const Referee& referee, bool strict,
                               std::uint64_t points) {
    const referee::Verdict verdict = report.verdict(strict);
    const std::uint64_t score = verdict == referee::Verdict::pass ? points : 0;
    std::string summary = verdict_text(report, strict);
    if (verdict == referee::Verdict::unclear) {
        summary += " This score is not a judgement: the program needs grading by hand.";
    }
    std::string text;
    JsonWriter json([&text](std::string_view piece) { text += piece; });
    json.begin_object()
        .field("score", score)
        .field("output", summary)
        .field("output_format", "text");
    json.key("extra_data").begin_object().field("verdict", name_of(verdict)).end_object();
    json.key("tests").begin_array();
    const auto add_test = [&json](std::string_view name, std::uint64_t scored, std::uint64_t most,
                                  bool passed, const std::string& output) {
        json.begin_object().field("name", name).field("score", scored).field("max_score", most);
        json.field("status", passed ? "passed" : "failed").field("output", output).end_object();
    };
    add_test("Plays by the rules", score, points, verdict == referee::Verdict::pass,
             report_text(report, referee, strict, nullptr));
    for (const referee::Fault& fault : report.faults) {
        if (fault.fails(strict)) {
            add_test(name_of(fault.kind), 0, 0, false, fault_text(fault));
        }
    }
    json.end_array().end_object();
    return text;
}

}  // namespace nimwalk::cli
