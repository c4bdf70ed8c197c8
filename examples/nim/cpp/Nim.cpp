#include <exception>
#include <iostream>
#include <memory>
#include <string>
#include <utility>

#include "HumanPlayer.hpp"
#include "NoviceComputer.hpp"
#include "PlaySet.hpp"
#include "SmartComputer.hpp"

/// The program: its menus decide who plays, and for how long.
class Nim {
public:
    /// Plays one play set after another, until the user leaves.
    void run() {
        std::cout << "Welcome to the game of Nim!\n";
        do {
            playGames(newPlaySet());
        } while (console_.askChoice("N)ew play set  E)xit", "new play set", "exit"));
    }

private:
    /// Plays games and shows the scores, until the user has had enough.
    void playGames(PlaySet playSet) {
        do {
            playSet.playGame();
            playSet.printScores();
        } while (console_.askChoice("P)lay again  Q)uit", "play again", "quit"));
    }

    /// Asks for the mode and the names, and returns a play set of those players.
    PlaySet newPlaySet() {
        if (console_.askChoice("H) Human-Human  C) Computer-Human", "human-human",
                               "computer-human")) {
            auto first = newHuman("Name of the first player:", "");
            auto second = newHuman("Name of the second player:", first->getName());
            return {std::move(first), std::move(second), chance_};
        }
        auto computer = newComputer();
        auto human = newHuman("Name of the player:", computer->getName());
        return {std::move(computer), std::move(human), chance_};
    }

    /// Asks for a name other than the one taken, and returns a player of that name.
    std::unique_ptr<Player> newHuman(const std::string& question, const std::string& takenName) {
        return std::make_unique<HumanPlayer>(console_.askName(question, takenName), console_);
    }

    /// Returns a Novice or a Smart computer, each equally likely.
    std::unique_ptr<Player> newComputer() {
        if (chance_.flipCoin()) {
            return std::make_unique<SmartComputer>();
        }
        return std::make_unique<NoviceComputer>(chance_);
    }

    Console console_;
    Chance chance_;
};

int main() {
    try {
        Nim().run();
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
