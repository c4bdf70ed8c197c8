#include "referee/text/meaning.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

/// The names of each family's meanings, in the order of both enumerations.
constexpr std::array<std::string_view, 8> names_by_family{
    "ignore most least start pile take move score plays roll late-roll second-die cell rounds",
    "no-result wins loses",
    "no-claim weak smart",
    "complaint resigns undo turn-of",
    "refers-back ask-move ask-amount ask-seat ask-leave ask-size ask-lowest ask-highest ask-fewest "
    "ask-most ask-players ask-games ask-seed ask-name ask-chat ask-again ask-new-set ask-quit "
    "ask-level ask-first ask-mode ask-detour ask-confirm ask-roll pause",
    "no-key key-after-label key-before-label key-alone",
    "yes no detour new-set again leave two-people weak-level smart-level hard-level computer play",
    "dies-unstarted dies-on-text dies-on-eof dies"};

struct NamedMeaning {
    std::string_view name;
    Family family = Family::event;
};

const std::vector<NamedMeaning>& named_meanings() {
    static const auto all = [] {
        std::vector<NamedMeaning> meanings(1);
        for (std::size_t family = 0; family < names_by_family.size(); ++family) {
            for (const std::string_view name : split(names_by_family[family], ' ')) {
                meanings.push_back({name, static_cast<Family>(family)});
            }
        }
        return meanings;
    }();
    return all;
}

}  // namespace

Family family_of(Meaning meaning) {
    return named_meanings()[static_cast<std::size_t>(meaning)].family;
}

std::optional<Meaning> meaning_named(std::string_view name) {
    const auto& all = named_meanings();
    const auto found = std::find_if(all.begin() + 1, all.end(),
                                    [name](const NamedMeaning& one) { return one.name == name; });
    return found == all.end() ? std::nullopt
                              : std::optional(static_cast<Meaning>(found - all.begin()));
}

}  // namespace nimwalk::referee
