// How late work was, as far as anyone has said.
#pragma once

#include <optional>

namespace nimwalk::marking {

struct Lateness {
    bool is_late = false;
    std::optional<double> days;  ///< Part of a day counts as one. Canvas does not say how many.
};

}  // namespace nimwalk::marking
