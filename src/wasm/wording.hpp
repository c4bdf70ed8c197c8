// The library's sentences name flags of the command line. The page is given each flag as data, to
// show by its label, and is spared advice that needs a flag which it lacks.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/json_writer.hpp"

namespace nimwalk::page {

/// Writes a key and an array of pieces: text as it is to be shown, or {"flag": "length"}. Receives
/// the sentences, and the flags on offer, without their dashes. What is quoted stays text.
void write_wording(std::string_view key, std::string_view sentences,
                   const std::vector<std::string>& flags, JsonWriter& json);

/// Returns the flags that some control of the page stands for.
const std::vector<std::string>& page_flags();

}  // namespace nimwalk::page
