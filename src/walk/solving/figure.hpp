// An answer, or the reason that there is none. A figure is never guessed or cut short.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace nimwalk::walk {

template <typename Value>
struct Figure {
    std::optional<Value> value;
    std::string reason;  ///< Empty if there is a value. Else "infinite: ...", "out of reach: ...".

    static Figure of(Value known) { return {std::move(known), ""}; }
    static Figure missing(std::string why) { return {std::nullopt, std::move(why)}; }
};

}  // namespace nimwalk::walk
