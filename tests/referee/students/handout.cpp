// A student's answer to the whole Nim handout: both modes, both computers, scores, replays and
// play sets. Its words and one fault come from its arguments, as student.cpp's do.
#include <array>

#include "stage.hpp"

namespace {

struct Player {
    std::string name;
    bool is_human = true;
    bool is_smart = false;
    int plays = 0;
    int score = 0;
};

class Handout {
public:
    explicit Handout(Stage& stage) : stage_(stage) {}

    void run() {
        stage_.say("hello");
        do {
            choose_players();
            int games = 0;
            do {
                play(++games);
            } while (!stage_.suffers("no-replay") && chooses("again", games < 3) &&
                     !stage_.suffers("idle-replay"));
        } while (!stage_.suffers("no-new-set") && chooses("new_set", ++sets_ < 2));
    }

private:
    /// Asks until one of the menu's two keys is typed. Returns whether it was the first.
    bool chooses(const std::string& menu, bool own_choice) {
        const std::string keys = stage_.text(menu + "_keys");
        while (true) {
            const std::string answer = stage_.ask(menu, keys.substr(own_choice ? 0 : 1, 1));
            if (answer.size() == 1 && keys.find(answer) != std::string::npos) {
                return answer[0] == keys[0];
            }
        }
    }

    void choose_players() {
        const auto before = players_;
        two_humans_ = !stage_.suffers("no-humans") && chooses("mode", sets_ == 1);
        const bool smart = !stage_.suffers("no-smart") && stage_.draw(0, 1) == 1;
        players_[0] = two_humans_ ? Player{stage_.ask("first_name", "Ann")}
                                  : Player{stage_.text(smart ? "smart" : "novice"), false, smart};
        players_[1] = {stage_.ask(two_humans_ ? "second_name" : "name", "Bob")};
        for (std::size_t seat = 0; stage_.suffers("old-scores") && seat < 2; ++seat) {
            players_[seat].plays = before[seat].plays;
            players_[seat].score = before[seat].score;
        }
    }

    int computer_take(const Player& computer, int pile) {
        int target = 1;
        while (2 * target + 1 < pile) {
            target = 2 * target + 1;
        }
        if (computer.is_smart || stage_.suffers("perfect-novice")) {
            return pile - target <= pile / 2 ? pile - target : 1;
        }
        return stage_.suffers("novice-takes-one") ? 1 : stage_.draw(1, pile / 2);
    }

    /// Returns 0 if the turn is lost.
    int human_take(int pile) {
        stage_.set("max", (pile + (stage_.suffers("prompt") ? 1 : 0)) / 2);
        while (true) {
            const int take = stage_.ask_number("ask", stage_.draw(1, pile / 2));
            if (take >= 1 && take <= pile / 2) {
                return take;
            }
            if (take == 0 && (stage_.suffers("accepts-zero") ||
                              (two_humans_ && stage_.suffers("humans-pass")))) {
                return 0;
            }
            stage_.say("refuse");
            if (stage_.has("forfeit")) {
                return 0;
            }
        }
    }

    void play(int game) {
        if ((stage_.suffers("third-game") && game == 3) ||
            (stage_.suffers("humans-crash") && two_humans_)) {
            std::abort();
        }
        start_ = stage_.suffers("same-pile") && game > 1 ? start_ : stage_.draw(10, 100);
        stage_.set("pile", start_);
        stage_.set("first", start_);
        stage_.say("start");
        std::size_t mover = stage_.draw(0, 1);
        for (int pile = start_; pile > 1; mover = 1 - mover) {
            const Player& player = players_[mover];
            stage_.set("player", player.name);
            if (player.is_human && pile < 4 && stage_.has("only_move")) {
                stage_.set("pile", --pile);
                stage_.say("only_move");
                continue;
            }
            const int take = player.is_human ? human_take(pile) : computer_take(player, pile);
            pile -= take;
            stage_.set("take", take);
            stage_.set("pile", pile);
            stage_.say(player.is_human ? "echo" : "took");
        }
        const bool swaps =
            stage_.suffers("winner") || (stage_.suffers("humans-winner") && two_humans_);
        finish(swaps ? mover : 1 - mover);
    }

    void finish(std::size_t winner) {
        stage_.set("player", players_[winner].name);
        stage_.set("loser", players_[1 - winner].name);
        stage_.say("win");
        players_[stage_.suffers("loser-scores") ? 1 - winner : winner].score +=
            stage_.suffers("double-score") ? 2 : 1;
        ++players_[winner].plays;
        players_[1 - winner].plays += stage_.suffers("loser-unplayed") ? 0 : 1;
        for (const Player& player : players_) {
            stage_.set("player", player.name);
            stage_.set("plays", player.plays);
            stage_.set("score", player.score);
            stage_.say(stage_.suffers("no-scores") ? "" : "standing");
        }
    }

    Stage& stage_;
    std::array<Player, 2> players_;
    bool two_humans_ = false;
    int start_ = 0;
    int sets_ = 0;
};

}  // namespace

int main(int argc, char** argv) {
    Stage stage({argv + 1, argv + argc});
    Handout(stage).run();
}
