// Asks a person at the console for a move: which pile, how many, and where to split. It asks for
// the pile and the split only when there is a choice, or when it would otherwise ask nothing.
#pragma once

#include <functional>
#include <optional>

#include "cli/io/questions.hpp"
#include "nim/play/human_input.hpp"
#include "nim/solving/solver.hpp"

namespace nimwalk::cli {

class MovePrompt final : public nim::HumanInput {
public:
    /// Receives the solver that gives hints, or null if they are off.
    MovePrompt(Questions& questions, Console& console, nim::Solver* hinter)
        : questions_(questions), console_(console), hinter_(hinter) {}

    /// Says whether there is a turn to take back.
    void allow_undo(bool allowed) { can_undo_ = allowed; }

    /// Throws EndOfInput for "quit".
    nim::Decision ask(const std::string& name, const nim::Game& game) override;

private:
    /// One question whose answer is a number.
    struct Question {
        std::string words;  ///< "how many marbles do you take?"
        std::string what;   ///< What a refusal calls the answer.
        Range limits;
        std::string note;                       ///< Follows the limits, if they say too little.
        std::function<void(nim::Count)> check;  ///< Refuses a wrong answer within the limits.
    };

    /// The question that is being answered, and whether an earlier one has been.
    struct Turn {
        const std::string& name;
        const nim::Game& game;
        bool begun = false;
    };

    // Each returns nothing for "undo".
    std::optional<nim::Move> ask_move(Turn& turn);
    std::optional<nim::Offer> ask_pile(Turn& turn);
    std::optional<nim::Count> ask_take(Turn& turn, const nim::Offer& offer);
    std::optional<nim::Count> ask_number(Turn& turn, const Question& question);

    Questions& questions_;
    Console& console_;
    nim::Solver* hinter_;
    bool can_undo_ = false;
};

}  // namespace nimwalk::cli
