#include "cli/io/files.hpp"

#include <gmock/gmock.h>

#include "cli/frame/arguments.hpp"
#include "cli/io/wrapping.hpp"
#include "nimwalk/errors.hpp"
#include "support/running.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;

TEST(Files, OneThatCannotBeReadIsNamedWithTheCause) {
    EXPECT_THAT(refusal_of("walk --jumps /no/such.csv"), HasSubstr("'/no/such.csv': No such file"));
    EXPECT_THAT(refusal_of("nim check /"), HasSubstr("'/': Is a directory"));
}

TEST(Files, AFullDiskIsNoSilentSuccess) {
    EXPECT_THAT([] { cli::write_file("/dev/full", "{}"); },
                ::testing::ThrowsMessage<Unfinished>(HasSubstr("No space left")));
}

TEST(Files, ANameInTheCommandThatRepeatsAGameStaysOneWord) {
    const std::string name = "Ann's $(echo board) *.csv";
    const cli::Arguments arguments({{"--jumps", name}, {"--seed", "1"}}, {});
    for (const std::size_t width : {20, 60, 200}) {
        const std::string shown = cli::wrapped_command("", arguments.to_repeat("walk", 7), width);
        EXPECT_EQ(run_shell("nimwalk() { printf '[%s]' \"$@\"; }\n" + shown).output,
                  "[walk][--jumps][" + name + "][--seed][7]");
    }
}

}  // namespace
}  // namespace nimwalk::testing
