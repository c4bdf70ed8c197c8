#include "referee/checks/nim/sequels.hpp"

#include <algorithm>

namespace nimwalk::referee {

std::vector<Sequel> sequels_in(const NimReading& reading, Meaning request) {
    std::vector<Sequel> sequels;
    for (std::size_t i = 1; i < reading.games.size(); ++i) {
        const NimGame& game = reading.games[i];
        // A return to the first menu may serve as either.
        const bool is_asked_for =
            game.asked_for == request || (game.asked_for == Meaning::none &&
                                          (request == Meaning::again || game.has_new_players));
        if (!game.is_first && is_asked_for && game.was_played()) {
            sequels.push_back({&reading.games[i - 1], &game});
        }
    }
    return sequels;
}

Result without_sequels(const NimReading& reading, Meaning request, const std::string& wish) {
    std::vector<Sighting> sightings;
    bool was_offered = false;
    for (const NimGame& game : reading.games) {
        const auto asked = std::find_if(
            game.utterances.begin(), game.utterances.end(), [request](const Utterance& one) {
                return one.answer != nullptr && one.answer->chosen == request;
            });
        if (game.is_first || asked == game.utterances.end()) {
            continue;
        }
        was_offered = true;
        const Transcript& run = *game.scene.run;
        const bool stopped_cleanly =
            run.stop == Stop::waiting || (run.stop == Stop::exited && run.code == 0);
        if (asked->answer->grounds == Grounds::understood && stopped_cleanly &&
            (!game.was_played() || game.asked_for != request)) {
            const NimGame& before = *(&game - 1);
            sightings.push_back(
                {FaultKind::wrong_replay,
                 {&run, {before.scene.span.begin, run.text.size()}, before.scene.number},
                 asked->at,
                 fmt::format("The program offered {}, but none began.", wish),
                 "Check how the answer is compared, and that the loop goes round again."});
        }
    }
    if (!was_offered) {
        return missing_feature(reading,
                               fmt::format("After a game, the program does not offer {}.", wish),
                               "Show a menu after each game.");
    }
    return sightings.size() > 1
               ? Result::broken(std::move(sightings))
               : Result::unsettled(fmt::format("It offers {}, but none was seen to begin.", wish));
}

}  // namespace nimwalk::referee
