// After each game, both players have one more play and the winner one more point; a new play set
// starts from zero.
#include <algorithm>
#include <map>
#include <utility>

#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

/// A count that runs ahead of the games played is of something else, such as points or marbles.
bool shows_other_counts(const NimReading& reading) {
    std::int64_t played = 0;
    for (const NimGame& game : reading.games) {
        played = (game.is_first ? 0 : played) + (game.start ? 1 : 0);
        for (const Standing& standing : game.standings) {
            for (const Utterance* figure : {standing.plays, standing.score}) {
                if (figure != nullptr &&
                    (figure->value < 0 || (figure->value > played && !reading.is_pasted))) {
                    return true;
                }
            }
        }
    }
    return false;
}

class Scorekeeper {
public:
    explicit Scorekeeper(const NimReading& reading)
        : reading_(reading), may_restart_(reading.is_pasted || !reading.is_required("scores")) {}

    void keep(const NimGame& game) {
        const bool is_new_set =
            game.has_new_players && (game.asked_for == Meaning::new_set || game.is_first);
        starts_at_zero_ = is_new_set || (game.is_first && !reading_.is_pasted);
        if (starts_at_zero_ || game.has_new_players || game.asked_for == Meaning::new_set) {
            last_.clear();
        }
        if (game.end != NimGame::End::named || game.standings.size() != 2) {
            if (game.start) {
                last_.clear();
            }
            return;
        }
        for (const Standing& standing : game.standings) {
            keep(game, standing.player + " plays", standing.plays, 1);
            keep(game, standing.player + " score", standing.score, point_for(standing, game));
        }
    }

    Result result() && {
        return Result::of(std::move(sightings_), figures_, "figure", Result::untested(""));
    }

private:
    /// Where the wrong winner is named, which is another check's fault, either may get the point.
    std::int64_t point_for(const Standing& standing, const NimGame& game) const {
        if (game.named_winner == game.true_winner || standing.score == nullptr) {
            return standing.seat == game.true_winner ? 1 : 0;
        }
        const auto last = last_.find(standing.player + " score");
        return standing.score->value > (last == last_.end() ? 0 : last->second) ? 1 : 0;
    }

    void keep(const NimGame& game, const std::string& key, const Utterance* shown,
              std::int64_t gain) {
        if (shown == nullptr) {
            last_.erase(key);
            return;
        }
        const bool is_known = starts_at_zero_ || last_.contains(key);
        const std::int64_t before = std::exchange(last_[key], shown->value);
        figures_ += is_known ? 1 : 0;
        if (!is_known || shown->value == before + gain || (may_restart_ && shown->value == gain)) {
            return;
        }
        const bool is_score = shown->meaning == Meaning::score;
        const char* whose = !is_score ? "A player's number of plays"
                                      : (gain > 0 ? "The winner's score" : "The loser's score");
        sightings_.push_back(
            {FaultKind::wrong_score, game.scene, shown->at,
             fmt::format("{} {}, so it should be {}; the program said {}.", whose,
                         starts_at_zero_
                             ? (game.is_first ? "starts from 0" : "starts from 0 in a new play set")
                             : fmt::format("was {} before this game", before),
                         before + gain, shown->value),
             "After each game, add a play for both players and a point for the winner. "
             "Start a new play set with new players at zero."});
    }

    const NimReading& reading_;
    bool may_restart_;  ///< Whether the figures may be those of this game alone.
    bool starts_at_zero_ = false;
    std::map<std::string, std::int64_t> last_;  ///< By player and figure.
    std::vector<Sighting> sightings_;
    std::size_t figures_ = 0;
};

bool shows_every_figure(const NimGame& game) {
    return game.standings.size() == 2 &&
           std::all_of(game.standings.begin(), game.standings.end(), [](const Standing& one) {
               return one.plays != nullptr && one.score != nullptr;
           });
}

Result kept_in(const NimReading& reading, const std::vector<NimGame>& games) {
    Scorekeeper keeper(reading);
    for (const NimGame& game : games) {
        keeper.keep(game);
    }
    return std::move(keeper).result();
}

/// Numbers with no words of their own, as in a table, can only acquit: by being right throughout.
/// Counted from the end, their places do not depend on whether the name holds a number.
std::optional<Result> held_in_columns(const NimReading& reading) {
    constexpr std::size_t most_columns = 4;
    const auto column = [](const Standing& one, std::size_t index) {
        return index < one.figures.size() ? one.figures[one.figures.size() - 1 - index] : nullptr;
    };
    std::vector<NimGame> games = reading.games;
    for (std::size_t both = 0; both < most_columns * most_columns; ++both) {
        for (NimGame& game : games) {
            for (Standing& standing : game.standings) {
                standing.plays = column(standing, both / most_columns);
                standing.score = column(standing, both % most_columns);
            }
        }
        Result result = kept_in(reading, games);
        if (result.outcome == Outcome::held &&
            std::all_of(games.begin(), games.end(), [](const NimGame& game) {
                return game.end != NimGame::End::named || shows_every_figure(game);
            })) {
            return result;
        }
    }
    return std::nullopt;
}

Result check_scores(const NimReading& reading) {
    if (!reading.is_required("scores") && shows_other_counts(reading)) {
        return Result::untested("Its scores count something other than games.");
    }
    const std::vector<NimGame>& games = reading.games;
    const bool is_complete = std::any_of(games.begin(), games.end(), shows_every_figure);
    const bool is_all_read = std::all_of(games.begin(), games.end(), [](const NimGame& game) {
        return game.unread_numbers == 0 &&
               (game.was_played() || game.is_first || !says(game.utterances, Meaning::score));
    });
    Result result = kept_in(reading, games);
    if (result.outcome == Outcome::broken ||
        (result.outcome == Outcome::held && (is_complete || !reading.is_required("scores")))) {
        return result;
    }
    if (const auto held = is_all_read ? std::nullopt : held_in_columns(reading)) {
        return *held;
    }
    if (!is_all_read || is_complete) {
        result = Result::untested(
            "The plays and scores of both players are wrong, or could not be read.",
            words_wanted("score"));
        result.example = first_game_in(reading);
        return result;
    }
    return missing_feature(
        reading, "After a game, the program does not show both players' plays and scores.",
        "Keep both figures in each player, and print them after every game.");
}

}  // namespace

NimCheck scores_check() {
    return {{"scores", "Plays and scores are kept rightly", Need::if_required}, check_scores};
}

}  // namespace nimwalk::referee
