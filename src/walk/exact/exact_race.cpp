#include "walk/exact/exact_race.hpp"

#include <cmath>
#include <map>

#include "walk/exact/exact_passage.hpp"
#include "walk/play/standing.hpp"
#include "walk/solving/elimination.hpp"
#include "walk/solving/passage.hpp"

namespace nimwalk::walk {
namespace {

// In passages joined, times the bits that the standings could give each.
constexpr double max_race_work = 3e10;

// The chain whose places are the standings that a game can come to.
class RaceChain {
public:
    /// Throws TooTangled if there are too many.
    explicit RaceChain(const Rules& rules) : rules_(rules), opening_(key_of(Standing(rules))) {
        for (std::vector<Standing> found{Standing(rules)}; !found.empty();) {
            const Standing standing = std::move(found.back());
            found.pop_back();
            if (!standings_.insert({key_of(standing), {standing}}).second || winner_of(standing)) {
                continue;
            }
            if (standings_.size() > max_exact_standings) {
                throw TooTangled();
            }
            for (const Die::Face& face : rules.die().faces()) {
                found.push_back(standing);
                found.back().play(rules, face.value);
            }
        }
        std::size_t index = 0;
        for (auto& entry : standings_) {
            entry.second.index = index++;
        }
    }

    std::size_t size() const { return standings_.size(); }

    template <typename Way>
    Way win_of(unsigned seat, Effort& effort) const {
        using Chain = Elimination<Way>;
        const auto place_of = [&](const Key& key) {
            return Chain::first_place + standings_.at(key).index;
        };
        Chain chain(Chain::first_place + size(), effort);
        for (const auto& [key, known] : standings_) {
            if (const auto winner = winner_of(known.standing)) {
                chain.connect(place_of(key), *winner == seat ? Chain::home : Chain::trap,
                              Way::at_once());
                continue;
            }
            for (const Die::Face& face : rules_.die().faces()) {
                Standing next = known.standing;
                next.play(rules_, face.value);
                chain.connect(place_of(key), place_of(key_of(next)),
                              Way::of_roll(face.weight, rules_.die().outcomes(), 0));
            }
        }
        return std::move(chain).settle(place_of(opening_)).home;
    }

private:
    using Key = std::vector<std::uint64_t>;

    struct Known {
        Standing standing;
        std::size_t index = 0;
    };

    // The sum of the cells comes first, so that most moves lead to a higher place.
    Key key_of(const Standing& standing) const {
        Key key{0};
        for (const Token& token : standing.tokens()) {
            key.front() += token.cell;
            key.insert(key.end(), {rules_.place_of(token), standing.delay_of(token.seat)});
        }
        return key;
    }

    std::optional<unsigned> winner_of(const Standing& standing) const {
        return standing.seat_on(rules_.board().length());
    }

    const Rules& rules_;
    Key opening_;
    std::map<Key, Known> standings_;
};

}  // namespace

Figure<std::vector<std::string>> find_seat_fractions(const Rules& rules, Progress& progress) {
    using Odds = Figure<std::vector<std::string>>;
    try {
        const RaceChain chain(rules);
        const double bits = static_cast<double>(chain.size()) *
                            std::log2(static_cast<double>(rules.die().outcomes() + 1));
        // A trial in decimals counts the work.
        Effort trial(progress, 100'000,
                     static_cast<std::uint64_t>(max_race_work / (1'000 + bits) / rules.players()));
        chain.win_of<Passage>(0, trial);
        std::vector<std::string> odds;
        for (unsigned seat = 0; seat < rules.players(); ++seat) {
            Effort effort(progress, 100);
            odds.push_back(chain.win_of<ExactPassage>(seat, effort).chance().get_str());
        }
        return Odds::of(odds);
    } catch (const TooTangled&) {
        return Odds::missing("out of reach: the tokens can stand in too many ways");
    }
}

}  // namespace nimwalk::walk
