// A program as the second release's headers allowed it. It must go on building and returning 0, so
// do not bring it up to date. It unpacks every struct, so that none can gain a member unnoticed.
#include <nimwalk/nim.hpp>
#include <nimwalk/walk.hpp>

namespace {

bool plays_nim() {
    const auto [wins, winning_moves, capped, reason] =
        nimwalk::Nim("wythoff", "wins").solve({1, 1});
    const auto [pile, take, split, both] = winning_moves.at(0);
    const auto [length, starts_at] = nimwalk::Nim("1..3").period().value();
    const nimwalk::Nim fibonacci("fibonacci", "wins");
    return wins && !capped && !reason.empty() && pile == 0 && take == 1 && split == 0 && both &&
           length == 4 && starts_at == 0 && fibonacci.allows({9}, {0, 2}, 1) &&
           !fibonacci.allows({9}, {0, 3}, 1);
}

bool plays_the_walk() {
    nimwalk::Walk::Settings settings{.length = "5", .die = "1", .players = "2"};
    auto& [board, length, start, die, overshoot, players, jumps, again, waits] = settings;
    waits = {"3:2"};
    const nimwalk::Walk walk(settings);
    const auto [steps, winner] = walk.play(1);
    const auto [seat, roll, from, to, backward, rounds] = steps.at(2);
    const auto [finishing, mean, variance, shortest, mode, median, distribution, seat_odds] =
        walk.solve_game();
    const auto [exact_finishing, exact_mean, exact_variance] = walk.solve_exactly();
    return winner == 0U && seat == 0 && roll == 1 && from == 2 && to == 3 && !backward &&
           rounds == 3 && median == 6U && seat_odds.at(0) == 1 && exact_mean == "6";
}

}  // namespace

int main() {
    try {
        return plays_nim() && plays_the_walk() ? 0 : 1;
    } catch (const std::exception&) {
        return 1;
    }
}
