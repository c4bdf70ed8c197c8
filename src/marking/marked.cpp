#include "marking/marked.hpp"

#include <algorithm>

namespace nimwalk::marking {

std::vector<Question> Marked::questions() const {
    std::vector<Question> all = mark ? mark->questions : std::vector<Question>();
    if (is_replaced) {
        all.insert(all.begin(),
                   {Question::Kind::replaced, "Replaced since you decided",
                    "The work has been replaced since your decision, which still counts."});
    }
    return all;
}

std::string Marked::concern() const {
    const std::vector<Question> open = questions();
    if (!open.empty()) {
        return open.front().text;
    }
    return notices.empty() ? "" : notices.front();
}

bool Marked::is_set_aside(const referee::Fault& fault) const {
    bool is_held = false;
    for (const referee::CheckReport& check : report.checks) {
        if (std::count(check.kinds.begin(), check.kinds.end(), fault.kind) > 0) {
            const auto ruling = decision.checks.find(check.name);
            is_held =
                ruling != decision.checks.end() && ruling->second == Ruling(referee::Outcome::held);
            if (!is_held) {
                break;
            }
        }
    }
    return is_held;
}

std::vector<std::pair<std::string, std::vector<std::string>>> MarkedClass::lists() const {
    std::vector<std::string> absent(absentees.size());
    std::transform(absentees.begin(), absentees.end(), absent.begin(),
                   [](const Absentee& one) { return one.name; });
    std::vector<std::pair<std::string, std::vector<std::string>>> all{
        {"No submission", absent},
        {"Not in the roster", no_student},
        {"Kept in the gradebook, since nimwalk did not write it", kept},
        {"Decisions that name nobody in this class", unused},
        {"Files that are nobody's", strays}};
    std::erase_if(all, [](const auto& one) { return one.second.empty(); });
    return all;
}

referee::Verdict MarkedClass::verdict() const {
    for (const auto worst : {referee::Verdict::fail, referee::Verdict::unclear}) {
        if (std::any_of(students.begin(), students.end(),
                        [worst](const Marked& one) { return one.verdict == worst; })) {
            return worst;
        }
    }
    return referee::Verdict::pass;
}

}  // namespace nimwalk::marking
