// One step past each limit of docs/limits.md that a command line can reach.
#include <gmock/gmock.h>

#include "support/running.hpp"

namespace nimwalk::testing {
namespace {

std::string repeated(const std::string& text, int times) {
    std::string all;
    for (int count = 0; count < times; ++count) {
        all += text;
    }
    return all;
}

TEST(Limits, EachRefusalNamesItsLimit) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"nim solve 1" + repeated(",1", 10'000), "10,000"},
        {"nim solve 1" + repeated(" 1", 10'000), "10,000"},
        {"nim --pile 1" + repeated(",1", 10'000), "10,000"},
        {"nim solve 5 --take 1..n/1001", "1,000"},
        {"nim solve 5 --take 1,1000001", "1,000,000"},
        {"nim solve 5 --take 0." + repeated("7", 33), "32"},
        {"nim solve 10000001 --take squares", "10,000,000"},
        {"nim period --take 0.6 --to 10000001", "10,000,000"},
        {"nim solve 201 --take 0.6", "marbles in all"},
        {"nim --take primes --pile 1000001", "1,000,000"},
        {"nim solve 1000001 --take 0.3122", "1,000,000 positions"},
        {"nim table --to 1e17", "100,000,000"},
        {"nim odds smart smart --pile 1000001", "1,000,000"},
        {"nim odds smart smart --pile 2001 --exact", "2,000"},
        {"nim odds smart smart --take kayles", "2,000,000 positions"},
        {"nim table --threads 257", "256"},
        {"walk solve --length 1000000000000001", "1,000,000,000,000,000"},
        {"walk solve --length 10000001 --jump 2:5", "10,000,000"},
        {"walk simulate --length 10000001", "10,000,000"},
        {"walk --length 10001", "10,000"},
        {"walk --die 999999999999d6", "1,000"},
        {"walk --die 1..1001", "1,000"},
        {"walk --players 27", "26"},
        {"walk solve --jumps /dev/zero", "8 MiB"},
        {"walk solve --rounds 1000001", "1,000,000"},
        {"walk solve --length 1e12 --exact", "leave out --exact"},
        {"walk simulate --games 1e12", "--games"},
        {"nim check /dev/zero", "4 MiB"},
        {"walk check /dev/zero", "4 MiB"},
        {"nim grade --games 10001 -- true", "10,000"},
        {"nim grade --timeout 601 -- true", "600"}};
    for (const auto& [command, limit] : cases) {
        EXPECT_THAT(refusal_of(command), ::testing::HasSubstr(limit)) << command.substr(0, 60);
    }
}

}  // namespace
}  // namespace nimwalk::testing
