#include <map>

#include "cli/walk/solution_output.hpp"
#include "nimwalk/errors.hpp"
#include "walk/exact/exact_rounds.hpp"

namespace nimwalk::cli {
namespace {

// Writes figures, and keeps the reason for each one that is null.
class FigureWriter {
public:
    explicit FigureWriter(JsonWriter& json) : json_(json) {}

    template <typename Value>
    void number(const std::string& key, const walk::Figure<Value>& figure) {
        if (figure.value) {
            json_.field(key, *figure.value);
        } else {
            missing(key, figure.reason);
        }
    }

    template <typename Value>
    void list(const std::string& key, const walk::Figure<std::vector<Value>>& figure) {
        if (figure.value) {
            json_.list(key, *figure.value);
        } else {
            missing(key, figure.reason);
        }
    }

    void missing(const std::string& key, const std::string& reason) {
        json_.key(key).null();
        reasons_[key] = reason;
    }

    void write_reasons() {
        json_.key("reasons").begin_object();
        for (const auto& [key, reason] : reasons_) {
            json_.field(key, std::string_view(reason));
        }
        json_.end_object();
    }

private:
    JsonWriter& json_;
    std::map<std::string, std::string> reasons_;
};

walk::Figure<std::vector<walk::Roll>> shortest_rolls(const walk::Solution& solution) {
    using Rolls = walk::Figure<std::vector<walk::Roll>>;
    std::vector<walk::Roll> rolls;
    for (const walk::Run& run : solution.shortest_rolls) {
        if (rolls.size() + run.times > max_listed_rolls) {
            return Rolls::missing("out of reach: too many to list");
        }
        rolls.insert(rolls.end(), run.times, run.roll);
    }
    return solution.shortest.value ? Rolls::of(rolls) : Rolls::missing(solution.shortest.reason);
}

void write_duration(const walk::Solution& solution, const walk::Duration& duration,
                    JsonWriter& json, FigureWriter& figures) {
    figures.number("finish_probability", duration.moments.finish_probability);
    figures.number("mean", duration.moments.mean);
    figures.number("variance", duration.moments.variance);
    figures.number("shortest", solution.shortest);
    figures.number("mode", duration.mode);
    figures.number("median", duration.median);
    figures.number("percentile_90", duration.percentile_90);
    figures.number("percentile_99", duration.percentile_99);
    if (const auto& distribution = duration.distribution.value) {
        json.list("distribution", distribution->chances).field("beyond", distribution->beyond);
    } else {
        figures.missing("distribution", duration.distribution.reason);
        figures.missing("beyond", duration.distribution.reason);
    }
}

}  // namespace

void print_solution_json(const SolvedWalk& solved, Console& console) {
    const walk::Solution& solution = solved.solution;
    JsonWriter json = console.json();
    FigureWriter figures(json);
    write_duration(solution, solution.token, json.begin_object(), figures);
    if (solved.fractions_asked) {
        json.key("exact").begin_object();
        json.field("finish_probability", solved.fractions->finish_probability);
        json.field("mean", solved.fractions->mean).field("variance", solved.fractions->variance);
        if (solved.rules.players() > 1) {
            FigureWriter exact(json);
            exact.list("seat_odds", solved.seat_fractions);
            exact.write_reasons();
        }
        json.end_object();
    }
    figures.list("shortest_rolls", shortest_rolls(solution));
    figures.list("traps", solution.traps);
    figures.list("seat_odds", solution.seat_odds);
    json.field("error_bound", solution.error_bound);
    if (solved.survey) {
        write_survey_json(*solved.survey, json);
    }

    FigureWriter game(json);
    write_duration(solution, solution.game, json.key("game").begin_object(), game);
    if (solution.total_rolls) {
        game.number("total_rolls", *solution.total_rolls);
    }
    game.write_reasons();
    json.end_object();

    figures.write_reasons();
    json.end_object();
}

void print_solution_csv(const SolvedWalk& solved, Console& console) {
    const auto& distribution = solved.solution.token.distribution;
    if (!distribution.value) {
        throw Unfinished(
            fmt::format("The distribution is {}; ask for fewer --rounds.", distribution.reason));
    }
    const std::vector<double>& token = distribution.value->chances;
    const auto& game = solved.solution.game.distribution.value;
    const bool rivals = solved.rules.players() > 1;
    std::vector<std::string> fractions;
    if (solved.fractions_asked) {
        fractions = walk::find_round_fractions(solved.rules, token.size() - 1, console.progress());
    }
    console.print("rounds,probability,cumulative{}{}\n",
                  rivals ? ",game_probability,game_cumulative" : "",
                  fractions.empty() ? "" : ",exact_probability");
    const auto columns = [](double chance, double& total) {
        total += chance;
        return fmt::format(",{},{}", chance, std::min(total, 1.0));
    };
    double tokens_home = 0;
    double games_over = 0;
    for (std::size_t rounds = 0; rounds < token.size(); ++rounds) {
        console.print("{}{}{}{}\n", rounds, columns(token[rounds], tokens_home),
                      rivals ? columns(game->chances[rounds], games_over) : "",
                      fractions.empty() ? "" : "," + fractions[rounds]);
    }
}

}  // namespace nimwalk::cli
