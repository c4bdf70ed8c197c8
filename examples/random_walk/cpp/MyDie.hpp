#pragma once

#include "MyRandom.hpp"

/// A fair die whose faces are the whole numbers from min to max.
class MyDie {
public:
    MyDie(int lowest, int highest) : min(lowest), max(highest) {}

    int roll() { return genFaceValue(); }

private:
    int genFaceValue() {
        const int faces = max - min + 1;

        // nextInt counts from 1, and its 1 must become min.
        return min + rnd.nextInt(faces) - 1;
    }

    int min;
    int max;
    MyRandom rnd;
};
