// What one round holds for a token, or for a whole game.
#pragma once

namespace nimwalk::walk {

struct Round {
    double finished = 0;  ///< The chance of finishing in it.
    double walking = 1;  ///< The chance of not having finished by its end, but still being able to.
    double trapped = 0;  ///< The chance of no longer being able to.
    double rolls = 0;    ///< The mean rolls made in it; NaN if that is not known.

    double unfinished() const { return walking + trapped; }
};

/// How far such chances may be off, besides their rounding.
struct Tolerance {
    double finished = 0;
    double walking = 0;
};

}  // namespace nimwalk::walk
