#include "nim/rules/catalogue.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "nim/rules/sets/fibonacci_game.hpp"
#include "nim/rules/sets/pile_by_pile.hpp"
#include "nim/rules/sets/wythoff_game.hpp"
#include "nim/rules/takes/any_rule.hpp"
#include "nim/rules/takes/fraction_rule.hpp"
#include "nim/rules/takes/half_rule.hpp"
#include "nim/rules/takes/octal_rule.hpp"
#include "nim/rules/takes/powers_rule.hpp"
#include "nim/rules/takes/primes_rule.hpp"
#include "nim/rules/takes/range_rule.hpp"
#include "nim/rules/takes/set_rule.hpp"
#include "nim/rules/takes/squares_rule.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {
namespace {

struct CatalogueEntry {
    /// Returns null for text of another rule's form, and throws for bad text of its own form.
    std::shared_ptr<const RuleSet> (*parse)(std::string_view text);
    std::vector<std::string> examples;
};

std::vector<CatalogueEntry> catalogue() {
    return {
        {PileByPile::parse<HalfRule>, {"half"}},
        {PileByPile::parse<AnyRule>, {"any"}},
        {PileByPile::parse<FractionRule>, {"1..n/2", "1..n/3"}},
        {PileByPile::parse<RangeRule>, {"1..3", "2..5"}},
        {PileByPile::parse<SquaresRule>, {"squares"}},
        {PileByPile::parse<PrimesRule>, {"primes"}},
        {PileByPile::parse<PowersRule>, {"powers"}},
        {PileByPile::parse<OctalRule>, {"kayles", "0.137", "4.3", "grundy"}},
        {PileByPile::parse<SetRule>, {"1,3,4"}},
        {FibonacciGame::parse, {"fibonacci"}},
        {WythoffGame::parse, {"wythoff"}},
    };
}

}  // namespace

std::shared_ptr<const RuleSet> parse_rule_set(std::string_view text) {
    const std::string spelling = lower_case(trim(text));
    for (const CatalogueEntry& entry : catalogue()) {
        if (auto rule = entry.parse(spelling)) {
            return rule;
        }
    }
    throw Refusal(fmt::format("--take {} is no rule; write one like {}.", quote(text),
                              list_in_words(take_rule_examples(), "or")));
}

std::vector<std::string> take_rule_examples() {
    std::vector<std::string> examples;
    for (const CatalogueEntry& entry : catalogue()) {
        examples.insert(examples.end(), entry.examples.begin(), entry.examples.end());
    }
    return examples;
}

}  // namespace nimwalk::nim
