#include <gmock/gmock.h>

#include "base/field_refusal.hpp"
#include "support/running.hpp"
#include "walk/settings/settings.hpp"

namespace nimwalk::testing {
namespace {

TEST(RuleText, TheSnakesBoardIsTheSampleFileAndFlagsOverrideIt) {
    const walk::RuleText::File file{"board.csv",
                                    contents_of(sample_path("snakes-and-ladders.csv"))};
    const auto classic = walk::parse_rules({.length = "100", .jumps = {file}}).board().jumps();
    EXPECT_EQ(walk::parse_rules({.board = "snakes"}).board().jumps(), classic);
    const auto changed = walk::parse_rules({.board = "snakes", .jump = {"4:5"}}).board().jumps();
    EXPECT_EQ(changed.size(), classic.size());
    EXPECT_EQ(changed.at(4), 5);
    EXPECT_THAT(refusal_of("walk --board snakes --length 50"),
                ::testing::HasSubstr("does not fit"));
}

TEST(WalkSettings, ARefusalCarriesTheFieldAtFault) {
    for (const walk::Setting& setting : walk::settings()) {
        walk::RuleText text;
        setting.give(text, "nonsense");
        EXPECT_THAT([&] { walk::parse_rules(text); },
                    ::testing::Throws<FieldRefusal>(
                        ::testing::Property(&FieldRefusal::field, setting.name)));
    }
}

}  // namespace
}  // namespace nimwalk::testing
