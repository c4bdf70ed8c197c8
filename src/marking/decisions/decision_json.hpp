// A decision as the review page sends and receives it.
#pragma once

#include "base/json_reader.hpp"
#include "base/json_writer.hpp"
#include "marking/decisions/decision.hpp"

namespace nimwalk::marking {

void write_decision(const Decision& decision, JsonWriter& json);

/// Reads what write_decision() writes. Whether it is allowed is for the decisions file to say.
Decision decision_in(const JsonValue& object);

}  // namespace nimwalk::marking
