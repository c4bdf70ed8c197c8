#include "cli/referee/commands.hpp"

#include "base/decoding.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/io/files.hpp"
#include "cli/referee/assignment_command.hpp"
#include "cli/referee/grade_command.hpp"
#include "cli/referee/replay_command.hpp"
#include "cli/referee/report_text.hpp"
#include "marking/handback/report_json.hpp"

namespace nimwalk::cli {
namespace {

int run_check(const Referee& referee, const Arguments& arguments, Console& console) {
    const std::string text =
        decode_text(read_file(arguments.operands().front(), max_transcript_mebibytes));
    marking::Marked marked{.report = referee.check(text), .strict = arguments.has("--strict")};
    marked.verdict = marked.report.verdict(marked.strict);
    if (read_format(arguments) == Format::json) {
        JsonWriter json = console.json();
        write_report(marked, json.begin_object());
        if (referee.reviews) {
            marking::write_review(marked.report, json);
        }
        json.end_object();
    } else {
        console.write(report_text(marked, referee.rules, console));
        console.write(referee.reviews && marked.report.games > 0 ? review_text(marked.report) : "");
    }
    return status_for(marked.verdict);
}

std::vector<Command> referee_commands(const Subject& subject) {
    Command check{
        .name = "check",
        .summary = "Judge a pasted transcript",
        .operands = {"FILE", "The text of one game or many; - is standard input", 1, 1},
        .options = joined({strict_option(), json_option()}, subject.options),
        .examples = {"nimwalk " + subject.game + " check game.txt"},
        .run = [read = subject.read](
                   const Arguments& arguments,
                   Console& console) { return run_check(read(arguments), arguments, console); },
    };
#if NIMWALK_GRADING
    return {std::move(check), grade_command(subject), replay_command(subject),
            assignment_command(subject)};
#else
    return {std::move(check)};
#endif
}

}  // namespace

std::vector<Command> nim_referee_commands() {
    return referee_commands(nim_subject());
}

std::vector<Command> walk_referee_commands() {
    return referee_commands(walk_subject());
}

}  // namespace nimwalk::cli
