#include "wasm/check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/decoding.hpp"
#include "base/text.hpp"
#include "nimwalk/errors.hpp"
#include "referee/checks/breakdowns.hpp"
#include "referee/report/nim_report.hpp"
#include "referee/report/walk_report.hpp"
#include "wasm/nim_settings.hpp"
#include "wasm/walk_settings.hpp"
#include "wasm/wording.hpp"

namespace nimwalk::page {
namespace {

std::string plain_text(std::string_view pasted) {
    if (pasted.size() > max_pasted_mebibytes << 20U) {
        throw Refusal(fmt::format("The page checks at most {} MiB of text; paste fewer games.",
                                  max_pasted_mebibytes));
    }
    return decode_text(pasted);
}

Link rules_of(const Link& link) {
    return link.without("language").without("pattern");
}

// The report's advice quotes a pattern as a shell needs it, and people type what they see.
std::string without_quotes(std::string_view line) {
    const bool is_quoted = line.size() > 1 && line.front() == line.back() &&
                           (line.front() == '\'' || line.front() == '"');
    return std::string(is_quoted ? line.substr(1, line.size() - 2) : line);
}

// Advice about a setting that is not in the Check tab could not be followed from there.
void write_advice(const std::string& sentences, JsonWriter& json) {
    write_wording("advice", sentences, {"pattern", "language"}, json);
}

referee::Phrasebook phrasebook_of(const Link& link,
                                  const std::vector<referee::PatternKind>& kinds) {
    referee::Phrasebook phrasebook;
    for (const referee::BuiltInLanguage& language : referee::built_in_languages()) {
        if (link.find("language") == language.name) {
            phrasebook.add_language(language.text, std::string(language.name));
        }
    }
    const std::string patterns = link.find("pattern").value_or("");
    for (const std::string_view line : split(patterns, '\n')) {
        if (!trim(line).empty()) {
            phrasebook.add_pattern(without_quotes(trim(line)), kinds);
        }
    }
    return phrasebook;
}

void write_fault(const referee::Fault& fault, JsonWriter& json) {
    json.begin_object().field("kind", name_of(fault.kind)).field("fails", fault.fails(false));
    write_advice(fault.message + " " + fault.cause, json);
    json.key("places").begin_array();
    for (const referee::Place& place : fault.places) {
        json.begin_object().field("line", place.line).field("column", place.column);
        json.field("message", place.message).end_object();
    }
    json.end_array().end_object();
}

/// Returns whether a check can hold only where the program is run, as that it does not crash.
bool needs_the_program(const referee::CheckReport& check) {
    const auto checks = referee::breakdown_checks();
    return std::any_of(checks.begin(), checks.end(),
                       [&check](const auto& one) { return one.info.name == check.name; });
}

void write_report(const referee::Report& report, JsonWriter& json) {
    json.field("verdict", name_of(report.verdict(false))).field("games", report.games);
    json.key("checks").begin_array();
    for (const referee::CheckReport& check : report.checks) {
        if (check.outcome == referee::Outcome::untested && needs_the_program(check)) {
            continue;
        }
        json.begin_object().field("result", name_of(check.outcome));
        write_advice(fmt::format("{}. {}", check.claim, check.reason), json);
        json.end_object();
    }
    json.end_array().key("faults").begin_array();
    for (const referee::Fault& fault : report.faults) {
        write_fault(fault, json);
    }
    std::vector<std::string> remarks;
    remarks.reserve(report.doubts.size());
    for (const referee::Doubt& doubt : report.doubts) {
        remarks.push_back(doubt.message + " " + doubt.mend);
    }
    remarks.insert(remarks.end(), report.notes.begin(), report.notes.end());
    json.end_array().key("remarks").begin_array();
    for (const std::string& remark : remarks) {
        write_advice(remark, json.begin_object());
        json.end_object();
    }
    json.end_array();
}

}  // namespace

void write_nim_check(const Link& link, std::string_view pasted, JsonWriter& json) {
    const nim::Choices choices = NimSettings(rules_of(link)).choices;
    if (choices.deal.piles().size() > 1) {
        throw Refusal("The referee follows one pile, and these rules have several.");
    }
    const referee::NimExercise exercise{
        .rules = choices.rules,
        .start = choices.deal.piles().front(),
        .phrasebook = phrasebook_of(link, referee::nim_pattern_kinds())};
    const Range start = exercise.start;
    write_report(referee::check_nim(plain_text(pasted), exercise), json);
    json.field("rules", fmt::format("{} The pile starts with {}{}.", exercise.rules.describe(),
                                    start.low == start.high ? "" : with_commas(start.low) + " to ",
                                    counted(start.high, "marble")));
}

void write_walk_check(const Link& link, std::string_view pasted, JsonWriter& json) {
    const referee::WalkExercise exercise{read_walk_rules(rules_of(link)),
                                         phrasebook_of(link, referee::walk_pattern_kinds())};
    write_report(referee::check_walk(plain_text(pasted), exercise), json);
    json.field("rules", exercise.rules.in_words());
}

}  // namespace nimwalk::page
