#include "base/random.hpp"
#include "target.hpp"
#include "walk/rules/die.hpp"

void fuzz(std::string_view input) {
    using nimwalk::walk::Die;
    const Die die = Die::parse(input);
    require(Die::parse(die.name()).faces() == die.faces());
    nimwalk::Random random(1);
    require(die.can_show(die.roll(random)));
}
