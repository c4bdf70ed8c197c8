#include <gmock/gmock.h>

#include "base/field_refusal.hpp"
#include "nim/settings/settings.hpp"

namespace nimwalk::testing {
namespace {

TEST(NimSettings, ARefusalCarriesTheFieldAtFault) {
    for (const nim::Setting& setting : nim::settings()) {
        nim::SettingText text;
        text.*setting.member = "nonsense";
        EXPECT_THAT([&] { nim::parse_settings(text); },
                    ::testing::Throws<FieldRefusal>(
                        ::testing::Property(&FieldRefusal::field, setting.name)));
    }
}

}  // namespace
}  // namespace nimwalk::testing
