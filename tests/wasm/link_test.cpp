#include "wasm/link.hpp"

#include <gmock/gmock.h>

#include "support/running.hpp"
#include "wasm/asking.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;

std::string frozen_link(const std::string& game) {
    return contents_of(sample_path("link-" + game + ".txt"));
}

// Teachers have handed out links like these two, so they must give these games for ever. The
// figures are what the command line prints for the same seeds.
TEST(PageLink, AVersionOneLinkToNimKeepsItsMeaning) {
    const auto state = ask("play", frozen_link("nim"));
    EXPECT_EQ(state["link"], frozen_link("nim"));
    EXPECT_EQ(state["players"], R"([
        {"name": "Novice Computer", "human": false, "plays": 1, "score": 0},
        {"name": "Zoë & Co", "human": true, "plays": 1, "score": 1}])"_json);
    EXPECT_EQ(state["start"][0], 60);
    EXPECT_EQ(state["turns"].back()["leaves"][0], 25);
}

TEST(PageLink, AVersionOneLinkToTheWalkKeepsItsMeaning) {
    const auto state = ask("play", frozen_link("walk"));
    EXPECT_EQ(state["link"], frozen_link("walk"));
    EXPECT_EQ(state["positions"], nlohmann::json({23, 21}));
}

// The defaults are the library's. If those change, version 1 must still be given these.
TEST(PageLink, AFieldLeftOutOfAVersionOneLinkKeepsItsDefault) {
    EXPECT_EQ(ask("play", "v=1&seed=1&game=nim")["link"],
              "v=1&take=half&last=loses&pile=10..100&computer=coin&first=random&name=Player&seed=1"
              "&game=nim");
    std::map<std::string, std::string> given = ask("play", "v=1&seed=1&game=walk")["settings"];
    std::erase_if(given, [](const auto& setting) { return setting.second.empty(); });
    EXPECT_EQ(nlohmann::json(given), R"({
        "board": "classroom", "length": "10", "start": "1", "die": "1..3", "overshoot": "bounce",
        "players": "1", "seed": "1"})"_json);
}

TEST(PageLink, ALinkThatIsCutShortAnywhereIsRefused) {
    for (const std::string& link : {frozen_link("nim"), frozen_link("walk")}) {
        for (std::size_t length = 0; length < link.size(); ++length) {
            EXPECT_NE(error_of(link.substr(0, length)), "") << length;
        }
    }
}

TEST(PageLink, DamageIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"v=2&seed=1&game=nim", "version '2'"},
        {"seed=1&game=nim", "no 'v' field"},
        {"v=1&game=nim", "no 'seed' field"},
        {"v=1&seed=-1&game=nim", "--seed"},
        {"v=1&seed=1&game=chess", "nim or walk"},
        {"v=1&seed=1&seed=2&game=nim", "'seed' twice"},
        {"v=1&seed=1&piles=5&game=nim", "'piles' is none of"},
        {"v=1&seed=1&pile=5&game=walk", "'pile' is none of"},
        {"v=1&seed=1&oops&game=nim", "NAME=VALUE"},
        {"v=1&seed=1&name=%4&game=nim", "two hex digits"},
        {"v=1&seed=1&name=%zz&game=nim", "two hex digits"},
        {"v=1&seed=1&name=%FF&game=nim", "UTF-8"},
        {"v=1&seed=1&computer=none&name=A&second=A&game=nim", "another name"},
        {"v=1&seed=1&moves=99&game=nim", "not allowed"},
        {"v=1&seed=1&moves=0:1&game=nim", "A number in a move"},
        {"v=1&seed=1&moves=1:1:1:1&game=nim", "three parts"},
        {"v=1&seed=1&moves=u&game=nim", "no move to undo"},
        {"v=1&seed=1&rolled=1e18&game=walk", "this game stops after"},
        {"v=1&seed=1&jump=4&game=walk", "FROM:TO"},
    };
    for (const auto& [link, cause] : cases) {
        EXPECT_THAT(error_of(link), HasSubstr(cause)) << link;
    }
}

TEST(PageLink, AWrongSettingIsLaidToItsField) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"game=nim&take=lots", "take"},
        {"game=nim&last=draws", "last"},
        {"game=nim&pile=--take", "pile"},
        {"game=nim&pile=501", "pile"},
        {"game=nim&take=grundy&pile=500&computer=smart", "pile"},
        {"game=nim&computer=wise", "computer"},
        {"game=nim&first=me", "first"},
        {"game=nim&name=" + std::string(65, 'x'), "name"},
        {"game=nim&computer=smart&name=Smart+Computer", "name"},
        {"game=nim&computer=none&second=%FF", "second"},
        {"game=nim&computer=none&name=A&second=A", "second"},
        {"game=walk&board=ludo&players=0", "board"},
        {"game=walk&players=0&die=d6", "players"},
        {"game=walk&players=2&die=0d6&length=20", "die"},
        {"game=walk&length=1001", "length"},
        {"game=walk&board=snakes&length=50&start=1", "length"},
        {"game=walk&board=snakes&length=50&start=51", "start"},
        {"game=walk&overshoot=wrap&jump=2:3", "overshoot"},
        {"game=walk&length=5&jump=2:6", "jump"},
    };
    for (const auto& [fields, field] : cases) {
        EXPECT_EQ(ask("play", "v=1&seed=1&" + fields)["blame"]["field"], field) << fields;
    }
    EXPECT_EQ(ask("play", "v=1&seed=x&game=nim")["blame"]["field"], "seed");
    EXPECT_EQ(ask("play", "v=1&seed=x&game=walk")["blame"]["field"], "seed");
    EXPECT_FALSE(ask("play", "v=1&seed=1&moves=99&game=nim").contains("blame"));
}

TEST(PageLink, TheFirstWrongJumpIsSingledOut) {
    const std::vector<std::pair<std::string, int>> cases{
        {"x,2:5,3:6", 0}, {"2:5,3:3,4:99", 1}, {"2:5,3:6,2:6,4:7", 2}, {"2:5,3:6,4:7,5:", 3}};
    for (const auto& [jumps, item] : cases) {
        EXPECT_EQ(ask("play", "v=1&seed=1&game=walk&jump=" + jumps)["blame"]["item"], item)
            << jumps;
    }
}

TEST(PageLink, EachLimitIsReachedAndNotPassed) {
    EXPECT_EQ(error_of("v=1&seed=1&pile=250,250&game=nim"), "");
    EXPECT_THAT(error_of("v=1&seed=1&pile=250,251&game=nim"), HasSubstr("500 marbles"));
    const std::string twenty = "v=1&seed=1&game=nim&pile=2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2";
    EXPECT_EQ(error_of(twenty), "");
    EXPECT_THAT(error_of(twenty + ",2"), HasSubstr("20 piles"));
    EXPECT_EQ(error_of("v=1&seed=1&length=1000&game=walk"), "");
    EXPECT_THAT(error_of("v=1&seed=1&length=1001&game=walk"), HasSubstr("1,000 cells"));

    std::string link = "v=1&game=walk&seed=";
    link.resize(page::max_link_characters, '0');
    EXPECT_EQ(error_of(link), "");
    EXPECT_THAT(error_of(link + "0"), HasSubstr("32,000 characters"));
}

TEST(PageLink, AMoveThatWouldMakeTheLinkTooLongToOpenIsRefused) {
    std::string link = ask("play", "v=1&seed=1&pile=9&computer=none&moves=1&game=nim")["link"];
    while (link.size() + 4 <= page::max_link_characters) {
        link.insert(link.rfind('&'), ",u,1");
    }
    EXPECT_EQ(error_of(link), "");
    EXPECT_THAT(ask("play", link, "u,1").value("error", ""), HasSubstr("start afresh"));
}

TEST(PageLink, EveryByteOfAValueSurvives) {
    std::string bytes;
    for (int byte = 0; byte < 256; ++byte) {
        bytes += static_cast<char>(byte);
    }
    EXPECT_EQ(page::Link("#" + page::Link::write("nim", {{"name", bytes}})).find("name"), bytes);
    EXPECT_EQ(page::Link("v=1&name=Ann+Lee").find("name"), "Ann Lee");
}

}  // namespace
}  // namespace nimwalk::testing
