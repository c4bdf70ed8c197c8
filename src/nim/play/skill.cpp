#include "nim/play/skill.hpp"

namespace nimwalk::nim {

Skill draw_skill(Chance& chance) {
    return chance.coin() ? Skill::novice : Skill::smart;
}

std::string computer_name(Skill skill) {
    std::string name(name_in(skills, skill));
    name.front() = static_cast<char>(name.front() - 'a' + 'A');
    return name + " Computer";
}

}  // namespace nimwalk::nim
