#include "marking/decisions/decision_json.hpp"

#include <cstdlib>

namespace nimwalk::marking {
namespace {

std::optional<double> number_in(const JsonValue& value) {
    return value.kind == JsonValue::Kind::number
               ? std::optional(std::strtod(value.text.c_str(), nullptr))
               : std::nullopt;
}

std::vector<std::string> texts_in(const JsonValue& list) {
    std::vector<std::string> texts;
    texts.reserve(list.items.size());
    for (const JsonValue& item : list.items) {
        texts.push_back(item.text);
    }
    return texts;
}

}  // namespace

void write_decision(const Decision& decision, JsonWriter& json) {
    json.begin_object().field("mark", decision.mark).field("comment", decision.comment);
    json.field("lateDays", decision.late_days);
    json.list("answer", decision.answers).list("pattern", decision.patterns);
    json.key("checks").begin_object();
    for (const auto& [name, ruling] : decision.checks) {
        if (const double* points = std::get_if<double>(&ruling)) {
            json.field(name, *points);
        } else {
            json.field(name, name_of(std::get<referee::Outcome>(ruling)));
        }
    }
    json.end_object().end_object();
}

Decision decision_in(const JsonValue& object) {
    Decision decision;
    decision.mark = number_in(object["mark"]);
    decision.comment = object["comment"].text;
    decision.late_days = number_in(object["lateDays"]);
    decision.answers = texts_in(object["answer"]);
    decision.patterns = texts_in(object["pattern"]);
    for (const JsonValue& check : object["checks"].items) {
        const auto outcome =
            check.text == "held" ? referee::Outcome::held : referee::Outcome::broken;
        decision.checks[check.key] = number_in(check) ? Ruling(*number_in(check)) : Ruling(outcome);
    }
    return decision;
}

}  // namespace nimwalk::marking
