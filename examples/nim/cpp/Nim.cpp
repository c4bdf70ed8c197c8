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
    void run() {
        std::cout << "Welcome to the game of Nim!\n";
        try {
            do {
                playGames(newPlaySet());
            } while (console_.askChoice("N)ew play set  E)xit", "new play set", "exit"));
        } catch (const QuitException&) {
            // Leaving early is no error, so there is nothing to report.
        }
    }

private:
    void playGames(PlaySet playSet) {
        do {
            try {
                playSet.playGame();
            } catch (const QuitException&) {
                playSet.printScores();
                throw;
            }
            playSet.printScores();
        } while (console_.askChoice("P)lay again  Q)uit", "play again", "quit"));
    }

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

    std::unique_ptr<Player> newHuman(const std::string& question, const std::string& takenName) {
        return std::make_unique<HumanPlayer>(console_.askName(question, takenName), console_);
    }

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
