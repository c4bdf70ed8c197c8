// A play set of Nim, played again from its link. A link holds only what people did: the deals and
// the computer's moves follow from the seed, which is drawn on in the command line's order.
#pragma once

#include <string>
#include <string_view>

#include "base/random.hpp"
#include "nim/play/human_input.hpp"
#include "nim/play/play_set.hpp"
#include "nim/solving/solver.hpp"
#include "wasm/nim_settings.hpp"

namespace nimwalk::page {

class NimMatch final : private nim::HumanInput {
public:
    /// Receives the settings, and a solver for their rules, which must outlive the match. Plays up
    /// to a person's first turn. Throws a Refusal for a bad name, or a game out of the computer's
    /// reach.
    NimMatch(NimSettings settings, nim::Solver& solver);
    NimMatch(const NimMatch&) = delete;
    NimMatch& operator=(const NimMatch&) = delete;

    /// Receives entries between commas: "TAKE", "PILE:TAKE", "PILE:TAKE:SPLIT", "both:TAKE", "u" to
    /// undo, or "n" for the next game. The computer answers each. Throws a Refusal at the first
    /// that is illegal.
    void play(std::string_view entries);

    const NimSettings& settings() const { return settings_; }
    const nim::PlaySet& play_set() const { return play_set_; }

    /// Returns the link that leads to the match as it stands.
    std::string link() const;

private:
    nim::Decision ask(const std::string& /*name*/, const nim::Game& /*game*/) override {
        return decision_;
    }
    nim::PlaySet seat_players(nim::Solver& solver);
    void play_entry(std::string_view entry);
    void let_computer_move();

    NimSettings settings_;
    Random random_;
    nim::Decision decision_;  ///< That of the entry being played.
    nim::PlaySet play_set_;   ///< Its game is over, or waits for a person.
    std::string entries_;     ///< All that were played, between commas.
};

}  // namespace nimwalk::page
