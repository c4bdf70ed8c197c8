#include "nim/analysis/move_words.hpp"

#include <fmt/format.h>

namespace nimwalk::nim {

std::string describe_move(const Position& position, Move move, Voice voice) {
    const std::string_view ending = voice == Voice::advice ? "" : "s";
    const bool several = position.piles().size() > 1;
    const std::string one_pile = several ? fmt::format("pile {}", move.pile + 1) : "the pile";
    const std::string pile = move.both ? "both piles" : one_pile;
    const std::string parts = fmt::format("into {} and {}", move.cut.split,
                                          position.piles().at(move.pile).after(move.cut).size());
    if (move.cut.take == 0) {
        return fmt::format("split{} {} {}", ending, pile, parts);
    }
    const std::string taking =
        fmt::format("take{} {}{}{}", ending, move.cut.take,
                    voice == Voice::classroom ? " marbles" : "", several ? " from " + pile : "");
    return move.cut.split == 0 ? taking
                               : fmt::format("{} and split{} the rest {}", taking, ending, parts);
}

}  // namespace nimwalk::nim
