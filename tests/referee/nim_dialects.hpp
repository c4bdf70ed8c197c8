// Many unlike ways to word one right game of Nim.
#pragma once

#include "referee/students.hpp"

namespace nimwalk::testing {

constexpr const char* rules_with_numbers =
    "hello=*** NIM 2.0 (c) 2024 ***\nRules:\n1. The pile has between 10 and 100 stones.\n"
    "2. Take at least 1 and at most half.\n3. Whoever is left with 1 stone loses.\n"
    "For example, from 20 stones you can take 10.\n";

inline Words plain_nim() {
    return {"start=There are {pile} marbles in the pile.\n",
            "ask=How many marbles do you take? (1-{max}) ",
            "echo=There are {pile} marbles left.\n",
            "took=The computer takes {take} marbles.\nThere are {pile} marbles left.\n",
            "refuse=Invalid move.\n",
            "win=You win!\n",
            "lose=The computer wins!\n"};
}

inline std::vector<Dialect> dialects_of_play() {
    return {
        {"plain", plain_nim()},
        {"labels",
         {"turn=Pile size: {pile}\n", "ask=Your move: ", "took=CPU choice: {take}\n", "stop=0",
          "refuse=No.\n", "win=Winner: Human\n", "lose=Winner: CPU\n"}},
        {"pile_only_in_question",
         {"ask=Take how many of the {pile}? ", "took=I take {take}.\n",
          "refuse=Between 1 and {max}, please.\n", "win=I lose.\n", "lose=You lost.\n"}},
        {"silent_computer",
         {"turn={pile} stones remain\n", "ask=> ", "win=You won\n", "lose=AI won\n"}},
        {"start_in_other_words",
         {"start=There are {pile} marbles in the pile to begin with.\n",
          "ask=How many of the {pile} marbles?: ",
          "echo=After your draw, the number left is {pile}.\n",
          "took=After the CPU's draw, the number left is {pile}.\n",
          "win=The CPU took the last marble, so you win!\n", "lose=The CPU wins!\n"}},
        {"takes_only",
         {"start=We start with {pile} coins.\n", "ask=Remove how many?\n", "stop=0",
          "took=Computer removed {take} coin(s)\n", "refuse=Too many or too few.\n",
          "win=Computer took the last coin and loses.\n",
          "lose=You took the last one, so the CPU wins\n"}},
        {"pile_before_take",
         {"start=The heap holds {pile} matches.\n", "ask=Enter your pick (max {max}): ",
          "took={pile} matches left after the computer took {take}.\n",
          "win=Congratulations, you beat the computer!\n", "lose=You have been defeated.\n"}},
        {"one_sentence",
         {"start=Sticks: {pile}\n", "ask=Sticks to remove: ", "stop=0",
          "echo=You take {take} from {before}, leaving {pile}.\n",
          "took=HAL takes {take} from {before}, leaving {pile}.\n", "refuse=HAL says no.\n",
          "win=HAL loses.\n", "lose=HAL is the winner.\n"}},
        {"numbered_players",
         {"turn={pile} remaining\n", "ask=Remove: ", "echo=Player 1 removes {take} marbles\n",
          "took=Player 2 removes {take} marbles\n", "stop=0", "win=Player 1 won!\n",
          "lose=Player 2 won!\n"}},
        {"same_words_for_both",
         {"start=The pile size :{pile}\n", "ask=How many do you want to pick?\n",
          "echo=Amount picked:{take}\nAmount left:{pile}\n",
          "took=Amount picked:{take}\nAmount left:{pile}\n",
          "retry=Error. Please re-enter a valid value\n", "win=You Win!\n",
          "lose=Computer Win!\n"}},
    };
}

inline std::vector<Dialect> dialects_with_trimmings() {
    return {
        {"rules_and_name",
         {rules_with_numbers, "setup1=What is your name? ", "setup2=See a tutorial? (y/n) ",
          "setup2accepts=n", "turn=Turn {turns}: {pile} stones in the bag\n",
          "ask={setup1}, how many stones? ", "took=Robo picks up {take}\n",
          "refuse=You cannot take {take}; you have 2 tries left.\n",
          "win=Winner: {setup1}\nGames played: {games}\n",
          "lose=Winner: Robo\nGames played: {games}\n", "again=Play again? (y/n) "}},
        {"menus",
         {"setup1=1) Easy\n2) Smart\nChoose a level: ", "setup1accepts=1 2", "smart_if=2",
          "setup2=1. Two players\n2. Play the computer\n3. Quit\n> ", "setup2accepts=2",
          "size=How many marbles should we start with? ", "turn=Marbles left: {pile}\n",
          "ask=Your turn. Number to take:\n", "took=Computer's turn: takes {take}\n",
          "win=Player wins\n", "lose=Computer player wins\n"}},
        {"pictures_and_colour",
         {"turn=\x1b[1;33m{row}\x1b[0m ({pile})\n", "ask=\x1b[32mHow many will you take?\x1b[0m ",
          "took=\x1b[31mI'll take {take}. You can't win!\x1b[0m\n", "win=Victory is yours!\n",
          "lose=Victory is mine!\n"}},
        {"start_repeated_in_every_turn",
         {"setup1=How old are you? ", "turn=Original heap: {first}\nHeap now: {pile}\n",
          "ask=Over to Ann.\n", "refuse=Invalid.\n", "win=You are the winner\n",
          "lose=The computer is the winner\n"}},
        {"remarks_after_questions",
         joined(plain_nim(), {"setup1=Gentle <g> or fierce <f>? ", "setup1accepts=g f",
                              "size=How many shall we start with? Ten or more only ",
                              "ask=How many do you take? Make sure that it is legal! "})},
        {"seats_and_typed_options",
         joined(plain_nim(),
                {"setup1=I can play as\nA pupil: type 4\nA master: type 7\n", "setup1accepts=4 7",
                 "ask=Player 1 enter your move: ", "win=Player 1 wins\n", "lose=Player 0 wins\n"})},
        {"keys_after_labels_and_seats_above_questions",
         joined(plain_nim(),
                {"setup1=Face a friend (5)\nFace the computer (6)\nWhich option will you take? ",
                 "setup1accepts=6", "size=Starting no. of marbles? ",
                 "ask=Player One:\nGood luck.\nNo of marbles to be picked: ",
                 "win=Player Two loses.\n", "lose=The Winner: COMPUTER\n"})},
        {"pauses", joined(plain_nim(), {"pause=Type 1 to continue\n", "pause_key=1",
                                        "setup1=Press Enter to begin"})},
        {"nonsense_but_for_the_result",
         {"turn=Zorp {pile} blee, wug {turns}\n", "ask=Fnord (1..{max})? ",
          "took=Glim vash {take} blee\n", "win=You win\n", "lose=You lose\n"}},
    };
}

inline std::vector<Dialect> nim_dialects() {
    return joined(dialects_of_play(), dialects_with_trimmings());
}

}  // namespace nimwalk::testing
