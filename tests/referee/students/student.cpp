// A student's program for either game, whose every word and one fault come from its arguments:
//   student nim 'ask=How many? ' 'took=I take {take}.\n' fault=half-up
// It writes the rules out afresh on purpose, so that it shares nothing with the referee.
#include <algorithm>
#include <optional>

#include "stage.hpp"

namespace {

class Nim {
public:
    explicit Nim(Stage& stage) : stage_(stage) {}

    void play() {
        pile_ = stage_.suffers("start")
                    ? stage_.draw(0, 29)
                    : stage_.draw(stage_.number("low", 10), stage_.number("high", 100));
        if (stage_.has("size")) {
            pile_ = std::stoi(stage_.ask("size", "30"));
        }
        stage_.set("first", pile_);
        smart_ = stage_.has("smart_if") ? stage_.value("setup1") == stage_.text("smart_if")
                                        : stage_.draw(0, 1) == 1;
        stage_.say(smart_ ? "smart" : "dumb");
        show("start");
        bool human = stage_.draw(0, 1) == 1;
        for (; pile_ > stage_.number("stop", 1); human = !human) {
            show("turn");
            if (!human) {
                move_computer();
            } else if (!move_human()) {
                return;
            }
        }
        const bool mover_wins = (pile_ <= 0) != stage_.is("last", "wins");
        const bool swapped = stage_.suffers("winner") ||
                             (stage_.suffers("rare-winner") && last_take_ == 1 && turns_ % 5 == 0);
        show((human == mover_wins) != swapped ? "win" : "lose");
    }

private:
    int most() const {
        return stage_.has("most") ? std::min(stage_.number("most", 0), pile_)
                                  : std::max(1, pile_ / 2);
    }

    void show(const std::string& key) {
        stage_.set("pile", pile_);
        stage_.set("max", most());
        stage_.set("turns", turns_);
        stage_.set("row", std::string(std::max(pile_, 0), 'o'));
        stage_.say(key);
    }

    void take(int marbles, int miscount, const std::string& key) {
        stage_.set("before", pile_);
        stage_.set("take", marbles);
        pile_ -= marbles + miscount;
        last_take_ = marbles;
        ++turns_;
        show(key);
    }

    int smart_take() {
        int target = 1;
        while (2 * target + 1 < pile_) {
            target = 2 * target + 1;
        }
        const bool forgets = stage_.suffers("forgets-31") && target == 31;
        return pile_ - target <= most() && pile_ > 1 && !forgets ? pile_ - target
                                                                 : stage_.draw(1, most());
    }

    void move_computer() {
        if (stage_.suffers("crash") && pile_ == 2) {
            std::abort();
        }
        while (stage_.suffers("hang") && pile_ == 2) {
            stage_.draw(0, 1);
        }
        int marbles = smart_ ? smart_take() : stage_.draw(1, most());
        // For a fixed most, where the last marble wins.
        if (const int surplus = pile_ % (stage_.number("most", 0) + 1);
            stage_.has("perfect") && surplus > 0) {
            marbles = surplus;
        }
        if ((stage_.suffers("half-up") && pile_ % 2 == 1 && pile_ > 3 && pile_ < 10) ||
            (stage_.suffers("only-at-11") && pile_ == 11)) {
            marbles = pile_ / 2 + 1;
        } else if (stage_.suffers("takes-none") && pile_ == 7) {
            marbles = 0;
        }
        take(marbles, stage_.suffers("computer-count") && marbles > 2 ? -1 : 0, "took");
    }

    bool allows(int marbles, int tries) const {
        const int fewest = stage_.suffers("accepts-zero") ? 0 : 1;
        const int limit = stage_.suffers("refuses-half") && pile_ > 3
                              ? most() - 1
                              : most() + (stage_.suffers("accepts-half-up") ? pile_ % 2 : 0);
        return (fewest <= marbles && marbles <= limit) || stage_.suffers("accepts-all") ||
               (stage_.suffers("accepts-overdraft") && marbles > pile_ &&
                marbles <= stage_.number("most", 2)) ||
               (stage_.suffers("accepts-second") && tries > 0);
    }

    std::optional<int> ask_for_take(int tries) {
        const std::string line = stage_.ask(tries > 0 && stage_.has("retry") ? "retry" : "ask",
                                            std::to_string(stage_.draw(1, most())));
        if (!line.empty() && line.find_first_not_of("-0123456789") == std::string::npos) {
            return std::stoi(line);
        }
        if (stage_.suffers("text") && std::cin) {
            std::abort();
        }
        return std::nullopt;
    }

    /// Returns whether the game goes on.
    bool move_human() {
        if (stage_.has("only_move") && most() == 1) {
            stage_.say("only_move");
            take(1, 0, "echo");
            return true;
        }
        for (int tries = 0;; ++tries) {
            show("");
            const std::optional<int> answer = ask_for_take(tries);
            const int marbles = answer.value_or(-1);
            if (answer && allows(marbles, tries)) {
                take(marbles, stage_.suffers("human-count") && marbles > 2 ? 1 : 0, "echo");
                if (stage_.has("pause") && pile_ > 1) {
                    stage_.ask("pause", stage_.text("pause_key"));
                }
                return true;
            }
            stage_.set("take", marbles);
            show("refuse");
            if (stage_.is("illegal", "clamp")) {
                take(std::clamp(marbles, 1, most()), 0, "echo");
            }
            if (stage_.has("illegal")) {
                return !stage_.is("illegal", "end");
            }
        }
    }

    Stage& stage_;
    int pile_ = 0;
    int turns_ = 0;
    int last_take_ = 0;
    bool smart_ = false;
};

class Walk {
public:
    explicit Walk(Stage& stage)
        : stage_(stage),
          length_(stage.has("size") ? std::max(2, stage.ask_number("size", 10))
                                    : stage.number("length", 10)) {}

    void play() {
        show("start");
        int rounds = 0;
        while (cell_ != length_ || (stage_.suffers("goes-on") && rounds < 5)) {
            stage_.set("round", ++rounds);
            show("before");
            if (stage_.has("pause")) {
                stage_.ask("pause", "");
            }
            const int roll = this->roll();
            stage_.set("roll", roll);
            stage_.set("aim", cell_ + roll);
            step(roll + (stage_.suffers("step") && roll == 3 ? 1 : 0));
            show("move");
            if (cell_ == stage_.number("jump", 0) && !stage_.suffers("no-jump")) {
                cell_ = stage_.number("to", 0);
                show("jumped");
            }
        }
        stage_.set("rounds", rounds + (stage_.suffers("count") ? 1 : 0));
        show("end");
    }

private:
    int roll() {
        if (stage_.suffers("rounded")) {
            return 1 + stage_.draw(1, 4) / 2;
        }
        if (stage_.suffers("reseeds")) {
            static const int face = stage_.draw(1, 2);  // As if the run took under a second.
            return face;
        }
        return stage_.suffers("stuck") ? 3 : stage_.draw(1, stage_.number("faces", 3));
    }

    void step(int roll) {
        const int over = cell_ + roll - length_;
        if (stage_.suffers("crash") && over > 0) {
            std::abort();
        }
        if (over <= 0) {
            cell_ += roll;
        } else if (stage_.suffers("finishes") || stage_.has("finishes")) {
            cell_ = length_;
        } else if (!stage_.suffers("stays")) {
            cell_ = length_ - over + (stage_.suffers("short-bounce") ? 1 : 0);
        }
    }

    void show(const std::string& key) {
        std::string map;
        for (int cell = 1; cell <= length_ + (stage_.suffers("long-map") ? 1 : 0); ++cell) {
            const bool here = cell == cell_ + (stage_.suffers("shifted-map") ? 1 : 0);
            map += stage_.text(here ? "token" : "empty");
        }
        stage_.set("map", map);
        stage_.set("cell", cell_);
        stage_.say(key);
    }

    Stage& stage_;
    int length_;
    int cell_ = stage_.suffers("starts-at-0") ? 0 : 1;
};

}  // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    Stage stage(arguments);
    stage.say("hello");
    stage.ask_setup();
    int games = 0;
    do {
        stage.set("games", ++games);
        arguments.front() == "nim" ? Nim(stage).play() : Walk(stage).play();
    } while (stage.has("again") && stage.ask("again", games < 3 ? "y" : "n").starts_with('y'));
}
