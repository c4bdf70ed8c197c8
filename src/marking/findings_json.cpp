#include "marking/findings_json.hpp"

namespace nimwalk::marking {
namespace {

void write_fault(const referee::Fault& fault, bool strict, JsonWriter& json) {
    json.begin_object().field("kind", name_of(fault.kind)).field("games", fault.games);
    json.field("fails", fault.fails(strict))
        .field("message", fault.message)
        .field("cause", fault.cause)
        .field("mend", fault.mend)
        .field("example", fault.example);
    if (!fault.replay.empty()) {
        json.field("replay", fault.replay);
    }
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

std::optional<referee::FaultKind> kind_in(const JsonValue& name) {
    for (const auto& kinds : {referee::nim_fault_kinds(), referee::walk_fault_kinds()}) {
        for (const referee::FaultKind kind : kinds) {
            if (name_of(kind) == name.text) {
                return kind;
            }
        }
    }
    return std::nullopt;
}

referee::Doubt doubt_in(const JsonValue& object) {
    return {.games = std::stoul(object["games"].text),
            .message = object["message"].text,
            .mend = object["mend"].text,
            .example = object["example"].text,
            .question = object["question"].text,
            .flag = object["flag"].text,
            .key = object["key"].text};
}

referee::CheckReport check_in(const JsonValue& object) {
    referee::CheckReport check{.name = object.key,
                               .claim = object["claim"].text,
                               .reason = object["reason"].text,
                               .obstacle = kind_in(object["hidden_by"]),
                               .is_moot = object["moot"].text == "true"};
    for (const auto outcome : {referee::Outcome::held, referee::Outcome::broken}) {
        if (name_of(outcome) == object["result"].text) {
            check.outcome = outcome;
        }
    }
    for (const JsonValue& name : object["kinds"].items) {
        check.kinds.push_back(kind_in(name).value());
    }
    if (!object["doubt"].items.empty()) {
        check.doubt = doubt_in(object["doubt"]);
    }
    return check;
}

referee::Fault fault_in(const JsonValue& object) {
    return {.kind = kind_in(object["kind"]).value(),
            .games = std::stoul(object["games"].text),
            .message = object["message"].text,
            .cause = object["cause"].text,
            .example = object["example"].text,
            .replay = object["replay"].text,
            .mend = object["mend"].text};
}

}  // namespace

void write_doubt(const referee::Doubt& doubt, JsonWriter& json) {
    json.begin_object().field("games", doubt.games).field("message", doubt.message);
    json.field("mend", doubt.mend).field("example", doubt.example);
    json.field("question", doubt.question).field("flag", doubt.flag);
    json.field("key", doubt.key).end_object();
}

void write_findings(const referee::Report& report, bool strict, JsonWriter& json) {
    json.field("games", report.games).field("probes", report.probes);
    json.key("checks").begin_object();
    for (const referee::CheckReport& check : report.checks) {
        json.key(check.name).begin_object().field("result", name_of(check.outcome));
        json.field("claim", check.claim).field("reason", check.reason);
        json.field("hidden_by", check.obstacle ? name_of(*check.obstacle) : "");
        json.field("moot", check.is_moot).key("kinds").begin_array();
        for (const referee::FaultKind kind : check.kinds) {
            json.value(name_of(kind));
        }
        json.end_array();
        if (check.doubt && !check.doubt->question.empty()) {
            write_doubt(*check.doubt, json.key("doubt"));
        }
        json.end_object();
    }
    json.end_object().key("faults").begin_array();
    for (const referee::Fault& fault : report.faults) {
        write_fault(fault, strict, json);
    }
    json.end_array().key("doubts").begin_array();
    for (const referee::Doubt& doubt : report.doubts) {
        write_doubt(doubt, json);
    }
    json.end_array().list("notes", report.notes);
}

referee::Report findings_in(const JsonValue& object) {
    referee::Report report{.games = std::stoul(object["games"].text),
                           .probes = std::stoul(object["probes"].text)};
    for (const JsonValue& check : object["checks"].items) {
        report.checks.push_back(check_in(check));
    }
    for (const JsonValue& fault : object["faults"].items) {
        report.faults.push_back(fault_in(fault));
    }
    for (const JsonValue& doubt : object["doubts"].items) {
        report.doubts.push_back(doubt_in(doubt));
    }
    for (const JsonValue& note : object["notes"].items) {
        report.notes.push_back(note.text);
    }
    return report;
}

}  // namespace nimwalk::marking
