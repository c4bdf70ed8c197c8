#include "walk/solving/spectrum/spectrum.hpp"

#include <gmock/gmock.h>

#include "support/running.hpp"
#include "walk/settings/rule_text.hpp"
#include "walk/solving/spread.hpp"

namespace nimwalk::testing {
namespace {

std::optional<walk::Spectrum> spectrum_of(const walk::Rules& rules) {
    return walk::Spectrum::of(rules, walk::find_moments(rules, walk::Reach(rules)), 100'000'000,
                              Progress::silent());
}

TEST(Spectrum, AgreesWithSteppingWithinItsTolerance) {
    const std::vector<std::string> jumps{"100:450", "300:60", "570:210"};
    for (const walk::RuleText& text : std::vector<walk::RuleText>{
             {.length = "600", .die = "d6", .jump = jumps},
             {.length = "600", .die = "0..4", .jump = jumps, .again = "4", .wait = {"210:9"}},
             {.length = "600", .die = "2d3", .overshoot = "stay", .jump = jumps},
             {.length = "600", .die = "1:0.1,2:0.2,7:0.7", .jump = {"3:590", "300:298"}}}) {
        const walk::Rules rules = walk::parse_rules(text);
        SCOPED_TRACE(rules.in_words());
        std::optional<walk::Spectrum> spectrum = spectrum_of(rules);
        ASSERT_TRUE(spectrum);
        const walk::Tolerance tolerance = spectrum->tolerance();
        walk::Spread spread(rules, walk::Reach(rules), std::nullopt);
        double gap = 0;
        for (std::uint64_t round = 0; round <= spectrum->end(); ++round) {
            const walk::Round found = spectrum->next();
            ASSERT_NEAR(found.finished, spread.round().finished, tolerance.finished) << round;
            gap = std::max(gap, std::abs(found.unfinished() - spread.round().unfinished()));
            while (!spread.roll()) {
            }
        }
        EXPECT_LT(gap, tolerance.walking);
    }
}

// With 1 and 3, a token finishes only in every other round, which no low frequency shows.
TEST(Spectrum, DoesNotMissTheRippleOfADieWithOddFacesAlone) {
    const walk::Rules rules = walk::parse_rules({.length = "1500", .die = "1,3"});
    std::optional<walk::Spectrum> spectrum = spectrum_of(rules);
    ASSERT_TRUE(spectrum);
    for (std::uint64_t round = 0; round < spectrum->end(); round += 2) {
        ASSERT_NEAR(spectrum->next().finished, 0, spectrum->tolerance().finished) << round;
        spectrum->next();
    }
}

// The figures are from plain stepping in NumPy.
TEST(Spectrum, GivesEveryFigureOfALongPathWithLongJumps) {
    const auto json = run_json(
        "walk solve --length 60000 --die d6 --players 2 --jump 9000:30000 "
        "--jump 41000:7000 --jump 58000:35000");
    EXPECT_EQ(json["error_bound"], 2 * walk::spectrum_error_bound);
    EXPECT_EQ(json["mode"], 17147);
    EXPECT_EQ(json["median"], 17247);
    EXPECT_EQ(json["percentile_99"], 60406);
    EXPECT_NEAR(json["seat_odds"][0], 0.5003843318774844, 1e-10);
    EXPECT_NEAR(json["game"]["mean"], 17237.941749088615, 1e-5);
}

}  // namespace
}  // namespace nimwalk::testing
