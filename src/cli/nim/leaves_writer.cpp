#include "cli/nim/leaves_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nimwalk::cli {

LeavesWriter::LeavesWriter(const nim::Position& position) : sizes_(position.sizes()), commas_{0} {
    for (const nim::Count size : sizes_) {
        text_ += fmt::format(",{}", size);
        commas_.push_back(text_.size());
    }
}

void LeavesWriter::write(nim::Move move, JsonWriter& json) const {
    const std::size_t end = move.pile + (move.both ? 2 : 1);
    const nim::Position touched(std::vector(sizes_.data() + move.pile, sizes_.data() + end));
    const std::string changed =
        fmt::to_string(fmt::join(touched.after({0, move.cut, move.both}).sizes(), ","));
    const std::string_view text = text_;
    json.raw_array(
        {"[", text.substr(1, commas_[move.pile]), changed, text.substr(commas_[end]), "]"});
}

}  // namespace nimwalk::cli
