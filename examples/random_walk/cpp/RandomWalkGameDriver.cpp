#include "RandomWalkGame.hpp"

/// Plays one game on a path of 10 cells. This class is given.
class RandomWalkGameDriver {
public:
    static void run() {
        RandomWalkGame game(10);
        game.play();
    }
};

int main() {
    RandomWalkGameDriver::run();
}
