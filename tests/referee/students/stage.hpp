// What the sample students share.
#pragma once

#include <unistd.h>

#include <cstdlib>
#include <ctime>
#include <fstream>
#include <iostream>
#include <map>
#include <random>
#include <string>
#include <vector>

/// The arguments, the dice and the terminal.
class Stage {
public:
    explicit Stage(const std::vector<std::string>& arguments) {
        alarm(60);  // Some faults loop for ever, and the referee's limits are under test.
        for (const std::string& argument : arguments) {
            const std::size_t equals = argument.find('=');
            settings_[argument.substr(0, equals)] = argument.substr(equals + 1);
        }
        random_.seed(seed());
    }

    bool has(const std::string& key) const { return !text(key).empty(); }
    bool is(const std::string& key, const std::string& value) const { return text(key) == value; }
    bool suffers(const std::string& fault) const { return is("fault", fault); }
    int number(const std::string& key, int usual) const {
        return has(key) ? std::stoi(text(key)) : usual;
    }
    int draw(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }

    std::string text(const std::string& key) const {
        const auto entry = settings_.find(key);
        return entry == settings_.end() ? "" : entry->second;
    }

    void set(const std::string& name, const std::string& value) { values_[name] = value; }
    void set(const std::string& name, int value) { set(name, std::to_string(value)); }

    /// Prints a setting, with each {name} filled in.
    void say(const std::string& key) const {
        std::string words = text(key);
        for (const auto& [name, value] : values_) {
            for (std::size_t at = 0; (at = words.find('{' + name + '}')) != std::string::npos;) {
                words.replace(at, name.size() + 2, value);
            }
        }
        std::cout << words << std::flush;
    }

    /// Returns the next line. With auto=1 it types the given one itself, to make a transcript.
    std::string ask(const std::string& key, const std::string& own_answer) const {
        say(key);
        if (has("auto")) {
            std::cout << own_answer << '\n';
            return own_answer;
        }
        std::string line;
        if (!std::getline(std::cin, line) && !suffers("eof")) {
            std::exit(0);
        }
        return line;
    }

    /// Reads a word as 0, as many students do.
    int ask_number(const std::string& key, int own_answer) const {
        return static_cast<int>(
            std::strtol(ask(key, std::to_string(own_answer)).c_str(), nullptr, 10));
    }

    /// Asks setup1, setup2 and so on, each until the answer is one of its "accepts", if it has any.
    void ask_setup() {
        for (std::string key = "setup1"; has(key); ++key.back()) {
            const std::string accepted = ' ' + text(key + "accepts") + ' ';
            const std::string own =
                accepted.size() > 2 ? accepted.substr(1, accepted.find(' ', 1) - 1) : "Ann";
            std::string answer = ask(key, own);
            while (accepted.size() > 2 && accepted.find(' ' + answer + ' ') == std::string::npos) {
                answer = ask(key, own);
            }
            set(key, answer);
        }
    }

    std::string value(const std::string& name) { return values_[name]; }

private:
    /// A count of runs, kept in a file, makes each run different and each test repeatable.
    unsigned seed() const {
        if (is("seed", "clock")) {
            return static_cast<unsigned>(std::time(nullptr));
        }
        if (has("seed") || !has("runs")) {
            return has("seed") ? number("seed", 0) : std::random_device()();
        }
        std::ofstream runs(text("runs"), std::ios::app);
        runs << '.' << std::flush;
        return static_cast<unsigned>(runs.tellp());
    }

    std::map<std::string, std::string> settings_;
    std::map<std::string, std::string> values_;
    std::mt19937 random_;
};
