// One answer and the program's reply to it, with the reply's numbers sorted by their roles.
#pragma once

#include <span>
#include <vector>

#include "referee/infer/nim/context.hpp"
#include "referee/infer/nim/course.hpp"

namespace nimwalk::referee {

struct Exchange {
    /// What follows the reply.
    enum class Next { move, waiting, end };

    const Transcript* run = nullptr;
    Span span;
    const Utterance* answer = nullptr;  ///< Null at the opening of a game.
    std::span<const Utterance> reply;
    Next next = Next::end;

    std::optional<Marbles> pile_before;
    std::vector<const Utterance*> piles;
    std::vector<const Utterance*> takes;
    std::vector<const Utterance*> echoes;  ///< The player's take, said back.
    bool complains = false;
    bool asks_again = false;  ///< Whether the reply ends with the very question that was answered.
    bool ends_game = false;
};

/// Receives an exchange that has its first five fields, and the game before it. Fills in the rest.
Exchange sorted(Exchange exchange, const Course& before, const NimContext& context);

}  // namespace nimwalk::referee
