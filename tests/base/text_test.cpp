#include "base/text.hpp"

#include <gtest/gtest.h>

#include <limits>

#include "base/csv.hpp"
#include "base/decoding.hpp"
#include "base/json_writer.hpp"

namespace nimwalk {
namespace {

using namespace std::string_literals;

TEST(Text, NothingThatSteersATerminalIsPrintable) {
    EXPECT_EQ(printable("Zoë 李\t!"), "Zoë 李 !");
    EXPECT_EQ(printable("a\x1b[2J\u009b\x7f"), "a\uFFFD[2J\uFFFD\uFFFD");
    EXPECT_EQ(printable("a\xff"), "a\uFFFD");
    EXPECT_EQ(printable("cut \xe6\x9d"), "cut \uFFFD");
}

TEST(Text, ALongQuotationIsCutBetweenCharacters) {
    std::string sixty;
    for (int count = 0; count < 60; ++count) {
        sixty += "李";
    }
    EXPECT_EQ(quote(sixty), "'" + sixty + "'");
    EXPECT_EQ(quote(sixty + sixty), "'" + sixty + "...'");
}

TEST(Decoding, EveryUsualEncodingAndLineEndingReadsAlike) {
    for (const std::string& bytes :
         {"é 1\n2\n"s, "\uFEFFé 1\r\n2\r\n"s, "é\u00A01\r2\r"s,
          "\xFF\xFE\xE9\0 \0\x31\0\n\0\x32\0\n\0"s, "\xFE\xFF\0\xE9\0 \0\x31\0\n\0\x32\0\n"s,
          "\xE9\0 \0\x31\0\n\0\x32\0\n\0"s}) {
        EXPECT_EQ(decode_text(bytes), "é 1\n2\n");
        EXPECT_EQ(decode_stored(bytes), "é 1\n2\n");
    }
}

TEST(Decoding, OtherBytesPassButStoredFormatsStillOpenInLatin1) {
    EXPECT_EQ(decode_text("\xE9 1\r\n"), "\xE9 1\n");
    EXPECT_EQ(decode_stored("\xE9\xA0"
                            "1\r\n"),
              "é 1\n");
}

TEST(Csv, ACellIsQuotedOnlyIfItsQuoteClosesAtItsEnd) {
    EXPECT_EQ(first_csv_cell(" \"a,\"\"b\"\"\n\" ,c", ","), " \"a,\"\"b\"\"\n\" ");
    EXPECT_EQ(csv_value(" \"a,\"\"b\"\"\" "), "a,\"b\"");
    EXPECT_EQ(first_csv_cell("\"a,b\n\"c\",d", ","), "\"a");
    EXPECT_EQ(csv_value("\"a"), "\"a");
}

TEST(Decoding, AMarkOutweighsTheLookOfTheBytes) {
    EXPECT_EQ(decode_text("\xFE\xFF\x4E\0\x4E\0"s), "一一");
}

TEST(Decoding, ALoneSurrogateDoesNotCostTheRest) {
    EXPECT_EQ(decode_text("\xFF\xFE\0\xD8\x31\0\x32\0"s), "\uFFFD2");
}

TEST(JsonWriter, WritesEachKindOfValue) {
    std::string text;
    JsonWriter([&](std::string_view piece) { text += piece; })
        .begin_object()
        .field("name", "a\"\n\xff")
        .field("big", 18446744073709551615U)
        .field("negative", -1)
        .field("yes", true)
        .field("mean", std::numeric_limits<double>::infinity())
        .field("mode", std::optional<int>())
        .list("odds", std::vector{0.5, 0.25})
        .end_object();
    EXPECT_EQ(text, R"({"name":"a\"\n�","big":18446744073709551615,"negative":-1,"yes":true,)"
                    R"("mean":null,"mode":null,"odds":[0.5,0.25]})"
                    "\n");
}

}  // namespace
}  // namespace nimwalk
