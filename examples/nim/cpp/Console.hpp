#pragma once

#include <cctype>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <string>

/// Asks each question until its answer is good. The end of input ends the program.
class Console {
public:
    /// Shows a menu of two choices, and returns true for the first. One letter is enough.
    bool askChoice(const std::string& menu, const std::string& first, const std::string& second) {
        while (true) {
            const std::string answer = lowerCase(ask(menu + "\n> "));
            if (abbreviates(answer, first)) {
                return true;
            }
            if (abbreviates(answer, second)) {
                return false;
            }
            std::cout << "That is not on the menu.\n";
        }
    }

    /// Returns a name that is neither empty nor the one already taken.
    std::string askName(const std::string& question, const std::string& taken) {
        while (true) {
            std::string name = ask(question + " ");
            if (name.empty()) {
                std::cout << "A name cannot be empty.\n";
            } else if (name == taken) {
                std::cout << "That name is taken.\n";
            } else {
                return name;
            }
        }
    }

    /// Returns a number from min to max.
    int askNumber(const std::string& question, int min, int max) {
        while (true) {
            std::cout << question << " (min=" << min << ", max=" << max << ")";
            // Reading must use the whole answer up, or "3x" would pass as 3.
            std::istringstream text(ask(" "));
            int number = 0;
            if (text >> number && text.eof() && number >= min && number <= max) {
                return number;
            }
            std::cout << "That is not a whole number from " << min << " to " << max << ".\n";
        }
    }

private:
    /// Returns the next line, without the spaces around it.
    std::string ask(const std::string& prompt) {
        std::cout << prompt;
        std::string line;
        if (!std::getline(input_, line)) {
            std::cout << '\n';
            std::exit(0);
        }
        line.erase(line.find_last_not_of(" \t\r") + 1);
        line.erase(0, line.find_first_not_of(" \t"));
        return line;
    }

    /// Returns whether the answer is one or more of the first letters of the choice.
    static bool abbreviates(const std::string& answer, const std::string& choice) {
        return !answer.empty() && choice.substr(0, answer.size()) == answer;
    }

    /// Returns the text in small letters.
    static std::string lowerCase(std::string text) {
        for (char& letter : text) {
            letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
        }
        return text;
    }

    std::istream& input_ = std::cin;
};
