#include "referee/checks/nim/checks.hpp"

#include "referee/checks/breakdowns.hpp"

namespace nimwalk::referee {

NimCheck computer_moves_check();
NimCheck legal_moves_check();
NimCheck illegal_moves_check();
NimCheck counts_check();
NimCheck winner_check();
NimCheck start_check();
NimCheck prompts_check();
NimCheck two_humans_check();
NimCheck novice_check();
NimCheck smart_check();
NimCheck scores_check();
NimCheck play_again_check();
NimCheck new_set_check();
NimCheck coins_check();
std::vector<NimCheck> with_two_people_apart(std::vector<NimCheck> checks);

const std::vector<NimCheck>& nim_checks() {
    static const auto checks = with_two_people_apart(with_breakdown_checks<NimReading>(
        {computer_moves_check(), legal_moves_check(), illegal_moves_check(), counts_check(),
         winner_check(), start_check(), prompts_check(), two_humans_check(), novice_check(),
         smart_check(), scores_check(), play_again_check(), new_set_check(), coins_check()}));
    return checks;
}

std::vector<std::string> nim_requirements() {
    std::vector<std::string> names;
    for (const NimCheck& check : nim_checks()) {
        if (check.info.need == Need::if_required) {
            names.emplace_back(check.info.name);
        }
    }
    return names;
}

}  // namespace nimwalk::referee
