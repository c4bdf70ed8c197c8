#include "marking/trials/trying.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "referee/report/excerpts.hpp"

namespace nimwalk::marking {
namespace {

using referee::CheckReport;
using referee::Fault;
using referee::FaultKind;
using referee::Outcome;
using referee::Report;

/// Returns the rest of the first line that starts with these words.
std::optional<std::string> line_after(std::string_view start, std::string_view text) {
    constexpr std::size_t most_bytes = 500;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with(start)) {
            return printable(trim(line.substr(start.size(), most_bytes)));
        }
    }
    return std::nullopt;
}

std::string first_error_in(std::string_view output) {
    const std::size_t at = output.find("error");
    const std::string_view rest = output.substr(at == std::string_view::npos ? 0 : at);
    return line_after("", rest).value_or("");
}

/// Returns whether a fault leaves the rest of its game as it should be.
bool spoils_nothing(FaultKind kind) {
    return is_robustness(kind) || kind == FaultKind::wrong_round_count ||
           kind == FaultKind::unfair_die;
}

class Trying {
public:
    Trying(const Trial& trial, Stage& stage, const GradeCase& grade, Report& report,
           Progress& progress)
        : trial_(trial), stage_(stage), grade_(grade), report_(report), progress_(progress) {}

    void run(const std::string& why_left_out) {
        if (trial_.has_own_check) {
            report_.checks.push_back({trial_.name, trial_.claim, Outcome::held,
                                      fmt::format("In {}.", counted(trial_.cases.size(), "case"))});
        }
        if (!why_left_out.empty()) {
            return leave_out(why_left_out);
        }
        if (const CheckReport* earlier = accounting_check()) {
            if (trial_.has_own_check) {
                leave_out(fmt::format("The check '{}' is broken.", earlier->name));
                report_.checks.back().obstacle = earlier->kinds.front();
            }
            return;
        }
        if (const auto complaint = stage_.complaint(&trial_)) {
            return leave_untested(
                "It does not compile with these classes: " + first_error_in(*complaint) + '.');
        }
        for (index_ = 0; index_ < trial_.cases.size(); ++index_) {
            const Start start = stage_.start(&trial_, current_case().arguments);
            if (!passes_by_itself(start) ||
                (current_case().is_refereed && !passes_referee(start))) {
                break;
            }
        }
    }

private:
    const TrialCase& current_case() const { return trial_.cases[index_]; }

    CheckReport* check_named(const std::string& name) {
        const auto found =
            std::find_if(report_.checks.begin(), report_.checks.end(),
                         [&name](const CheckReport& one) { return one.name == name; });
        return found != report_.checks.end() ? &*found : nullptr;
    }

    /// Returns a broken check that would be charged for the same mistake.
    const CheckReport* accounting_check() {
        std::vector<std::string> names = trial_.unless;
        names.push_back(trial_.check);
        for (const std::string& name : names) {
            if (const CheckReport* check = check_named(name);
                check != nullptr && check->outcome == Outcome::broken) {
                return check;
            }
        }
        return nullptr;
    }

    bool has_failed() const { return report_.verdict(false) == referee::Verdict::fail; }

    std::string untested_in_words(const std::string& why) const {
        return fmt::format("The trial '{}' is untested. {}", trial_.name, why);
    }

    void leave_out(const std::string& why) {
        if (trial_.has_own_check) {
            report_.checks.back() = {trial_.name, trial_.claim, Outcome::untested, why};
        } else {
            report_.notes.push_back(untested_in_words(why));
        }
    }

    void leave_untested(const std::string& why, const std::string& example = "") {
        const std::string words = untested_in_words(why);
        if (CheckReport* check = check_named(trial_.check);
            check != nullptr && check->outcome == Outcome::held) {
            check->outcome = Outcome::untested;
            check->reason = words;
        }
        report_.doubts.push_back({0, words, "", example});
    }

    /// Runs the driver as far as it goes with no input.
    bool passes_by_itself(const Start& start) {
        for (std::uint32_t seed = 0; seed < runs_to_fail_by_itself; ++seed) {
            referee::Script script{{seed}};
            const referee::Reply reply = referee::Run(*start.runner, start.entry, script, [this] {
                                             progress_.report("Playing", 1);
                                         }).listen();
            const std::string text = referee::without_escapes(reply.text);
            Fault fault{trial_.kind, 1, "", "", referee::excerpt_of(text)};
            fault.replay = start.runner->repeats() ? referee::Replay{script}.code() : "";
            if (const auto why = line_after("UNTESTED:", text)) {
                leave_untested(*why);
                return false;
            }
            if (does_not_link(text)) {
                leave_untested("Its scripted class does not fit these classes.", fault.example);
                return false;
            }
            if (const auto why = line_after("FAIL:", text)) {
                fault.message = *why;
                charge(fault, "", start);
                return false;
            }
            if (!current_case().is_refereed &&
                (reply.stop != referee::Stop::exited || reply.code != 0)) {
                break_down(fault, reply.stop, start);
                return false;
            }
        }
        return true;
    }

    /// The student's classes were compiled with the class that the scripted one replaces.
    static bool does_not_link(std::string_view text) {
        const std::array errors{"java.lang.NoSuchMethodError", "java.lang.NoSuchFieldError",
                                "java.lang.IncompatibleClassChangeError"};
        return std::any_of(errors.begin(), errors.end(), [text](const char* error) {
            return text.find(error) != std::string_view::npos;
        });
    }

    void break_down(Fault fault, referee::Stop stop, const Start& start) {
        if (stop == referee::Stop::waiting) {
            return leave_untested("The program asked for input.", fault.example);
        }
        const bool has_ended = stop == referee::Stop::exited || stop == referee::Stop::killed;
        fault.kind = has_ended ? FaultKind::crash : FaultKind::hang;
        fault.message = has_ended ? "The program crashed." : "The program never ended.";
        if (report_.find(fault.kind) == nullptr) {
            charge(fault, has_ended ? "no-crash" : "no-hang", start);
        } else if (trial_.has_own_check) {
            leave_out("Another fault is in the way.");
            report_.checks.back().obstacle = fault.kind;
        }
    }

    bool passes_referee(const Start& start) {
        Report played;
        try {
            played = grade_(start, current_case().rules);
        } catch (const Refusal& refusal) {
            leave_untested(refusal.what());
            return false;
        }
        // What else shows beside a fault that is already charged is likely that fault's doing.
        const Fault* new_fault = nullptr;
        for (const Fault& fault : played.faults) {
            const bool is_known = report_.find(fault.kind) != nullptr;
            if (is_known && !spoils_nothing(fault.kind)) {
                return true;
            }
            if (new_fault == nullptr && !is_known && fault.fails(false)) {
                new_fault = &fault;
            }
        }
        if (new_fault != nullptr) {
            const auto broken = std::find_if(
                played.checks.begin(), played.checks.end(), [new_fault](const CheckReport& check) {
                    return std::count(check.kinds.begin(), check.kinds.end(), new_fault->kind) > 0;
                });
            const std::string name = broken != played.checks.end() ? broken->name : "";
            const CheckReport* own = check_named(name);
            if (!trial_.check.empty() || own == nullptr || own->outcome != Outcome::broken) {
                charge(*new_fault, name, start);
            }
            return false;
        }
        if (played.verdict(false) == referee::Verdict::unclear && report_.doubts.empty() &&
            !has_failed()) {
            const referee::Doubt doubt = played.doubts.empty()
                                             ? referee::Doubt{0, "No game was played."}
                                             : played.doubts.front();
            leave_untested(in_case(doubt.message), doubt.example);
        }
        return true;
    }

    std::string in_case(const std::string& message) const {
        return current_case().with.empty()
                   ? fmt::format("In the trial '{}': {}", trial_.name, message)
                   : fmt::format("With {}: {}", current_case().with, message);
    }

    void charge(Fault fault, const std::string& usual_check, const Start& start) {
        if (!fault.replay.empty()) {
            referee::Replay replay = referee::Replay::of(fault.replay);
            referee::confirm(start.launch, start.runner->timeout(), start.entry, replay.script,
                             [this] { progress_.report("Playing", 1); });
            replay.trial = case_name(trial_, index_);
            fault.replay = replay.code();
        }
        fault.message = in_case(fault.message);
        if (!trial_.mend.empty()) {
            fault.cause = trial_.mend;
        }
        if (CheckReport* check = check_named(trial_.check.empty() ? usual_check : trial_.check)) {
            if (check->outcome != Outcome::broken) {
                *check = {check->name, check->claim, Outcome::broken, fault.message};
            }
            check->kinds.push_back(fault.kind);
        } else {
            // No check's points hang on this failure, so a person must say what it costs.
            report_.doubts.push_back({0, fault.message, "Give the trial a 'check', or points."});
        }
        if (report_.find(fault.kind) == nullptr) {
            const auto later =
                std::find_if(report_.faults.begin(), report_.faults.end(),
                             [&fault](const Fault& one) { return one.kind > fault.kind; });
            report_.faults.insert(later, std::move(fault));
        }
    }

    const Trial& trial_;
    Stage& stage_;
    const GradeCase& grade_;
    Report& report_;
    Progress& progress_;
    std::size_t index_ = 0;
};

}  // namespace

std::string why_left_out(const Trial& trial, const Program& program) {
    if (files_in(program.language, trial).empty()) {
        return "It has no driver in this program's language.";
    }
    for (const std::string& name : trial.needs) {
        if (!program.classes.contains(name)) {
            return fmt::format("The program has no class {}.", printable(name));
        }
    }
    return "";
}

std::string case_name(const Trial& trial, std::size_t index) {
    return fmt::format("{} {}", trial.name, index + 1);
}

void try_trial(const Trial& trial, const Program& program, Stage& stage, const GradeCase& grade,
               Report& report, Progress& progress) {
    Trying(trial, stage, grade, report, progress).run(why_left_out(trial, program));
}

}  // namespace nimwalk::marking
