// Each pile that is shown is the last one less the takes.
#include "referee/checks/nim/evidence.hpp"

namespace nimwalk::referee {
namespace {

std::string miscount_in_words(const Slip& slip) {
    std::string takes = slip.take ? fmt::format("the player took {}", *slip.take) : "";
    if (slip.computer_take) {
        takes +=
            fmt::format("{}the computer took {}", slip.take ? " and " : "", *slip.computer_take);
    }
    return fmt::format("From {} {}, which leaves {}; the program said {}.",
                       marbles_in_words(slip.pile), takes.empty() ? "nobody took any" : takes,
                       slip.pile - slip.take.value_or(0) - slip.computer_take.value_or(0),
                       slip.shown);
}

Result check_counts(const NimReading& reading) {
    std::vector<Sighting> sightings;
    std::size_t sums = 0;
    for (const NimGame& game : reading.games) {
        sums += game.exact_sums;
        if (const Slip* slip = slip_of(game, Slip::Kind::miscount, reading)) {
            sightings.push_back({FaultKind::wrong_count, game.scene, slip->reply.begin,
                                 miscount_in_words(*slip),
                                 "Check that the take that is printed is subtracted once, before "
                                 "the pile is printed."});
        }
    }
    return Result::of(std::move(sightings), sums, "turn",
                      Result::untested("It never shows both a take and the pile that it leaves."));
}

}  // namespace

NimCheck counts_check() {
    return {{"counts", "The pile is counted rightly"}, check_counts};
}

}  // namespace nimwalk::referee
