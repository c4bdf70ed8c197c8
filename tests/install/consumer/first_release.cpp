// A program as the first release's headers allowed it. It must go on building and returning 0, so
// do not bring it up to date. It unpacks no Move, Settings or Step, which have since gained
// members.
#include <nimwalk/nim.hpp>
#include <nimwalk/walk.hpp>

namespace {

bool plays_nim() {
    nimwalk::Nim nim("any", "wins", 1);
    const nimwalk::Nim::Piles piles{3, 4, 5};
    const nimwalk::Nim::Move move{0, 2, 0};
    const auto [wins, winning_moves, capped, reason] = nim.solve(piles);
    const auto [length, starts_at] = nimwalk::Nim("1..3").period().value();
    return wins && !capped && !reason.empty() && winning_moves.at(0).take == move.take &&
           nim.allows(piles, move) && !nim.is_over(nim.after(piles, move)) &&
           nim.computer_move(piles, "smart").pile == 0 && nim.grundy(5) == 5 && length == 4 &&
           starts_at == 0;
}

bool plays_the_walk() {
    const nimwalk::Walk walk({"classroom", "10", "1", "1..3", "bounce", "1", {"4:8"}});
    const auto [steps, winner] = walk.play(1);
    const auto [finishing, mean, variance] = nimwalk::Walk().solve_exactly();
    return walk.land(1, 3) == 8 && winner == 0U && steps.front().from == 1 &&
           steps.back().to == 10 && walk.solve().shortest == 2U && finishing == "1" &&
           mean == "1537/243" && variance == "388634/59049";
}

}  // namespace

int main() {
    try {
        return plays_nim() && plays_the_walk() ? 0 : 1;
    } catch (const std::exception&) {
        return 1;
    }
}
