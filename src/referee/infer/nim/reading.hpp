// One reading of all that a Nim program printed: the only thing, besides the rules, that a check
// sees.
#pragma once

#include <vector>

#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {

struct NimReading : Reading {
    const NimExercise* exercise = nullptr;
    const OnePile* rules = nullptr;
    const std::vector<Wording>* wordings = nullptr;
    std::vector<NimGame> games;  ///< In order, with the menus and false starts between them.

    /// A run, up to a question that was not understood, so that a feature may have been missed.
    std::optional<std::string_view> puzzle;

    bool is_required(const std::string& check) const { return exercise->required.contains(check); }
};

/// Returns what a number can be in Nim.
std::vector<Meaning> nim_numbers();

/// Both must outlive the model.
RoleModel nim_role_model(const NimExercise& exercise, const OnePile& rules);

/// The reading points into the recordings, the exercise and the rules.
NimReading read_nim(const Recordings& recordings, const NimContext& context);

}  // namespace nimwalk::referee
