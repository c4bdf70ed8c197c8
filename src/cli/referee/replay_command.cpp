#include "cli/referee/replay_command.hpp"

#include "base/text.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/referee/assignment.hpp"
#include "marking/code/answer.hpp"

namespace nimwalk::cli {
namespace {

std::string printable_lines(std::string_view text) {
    std::string shown;
    for (const std::string_view line : split(text, '\n')) {
        for (const std::string_view cell : split(line, '\t')) {
            shown += printable(cell) + '\t';
        }
        shown.back() = '\n';
    }
    return shown.substr(0, shown.size() - 1);
}

std::string ending_of(const referee::Reply& last) {
    switch (last.stop) {
        case referee::Stop::waiting:
            return "The referee left the program here.";
        case referee::Stop::exited:
            return fmt::format("The program ended with status {}.", last.code);
        case referee::Stop::killed:
            return fmt::format("The program was killed by signal {}.", last.code);
        default:
            return "The program passed a limit of time, output or memory, and was stopped.";
    }
}

int run_replay(const Subject& subject, const Arguments& arguments, Console& console) {
    const std::vector<std::string>& operands = arguments.operands();
    const referee::Replay run = referee::Replay::of(operands.front());
    const bool needs_handout = !arguments.has("--assignment") && run.needs_assignment();
    marking::Playing playing{read_assignment(
        subject, needs_handout ? Arguments({{"--assignment", "handout"}}, {}) : arguments)};
    const marking::Scratch scratch;
    const marking::Submission submission =
        marking::unpack_one({operands.begin() + 1, operands.end()}, scratch);
    if (!submission.trouble.empty()) {
        throw Refusal(submission.trouble);
    }
    if (!arguments.has("--unconfined")) {
        playing.confinement = confinement_of_at_least(referee::Confinement::landlock);
    }
    const marking::Design& design = playing.assignment.design;
    const auto answer = marking::answer_among(marking::sources_in(submission.folder), design);
    std::string transcript;
    const auto [last, is_same] = playing.replay(
        run, submission, joined(answer, marking::left_out_of(answer, design)),
        [&transcript](std::string_view text, bool is_typed) {
            transcript += printable_lines(referee::without_escapes(text)) + (is_typed ? "\n" : "");
        },
        console.progress());
    if (read_format(arguments) == Format::json) {
        JsonWriter json = console.json();
        json.begin_object().field("transcript", transcript).field("ending", ending_of(last));
        json.field("same", is_same).end_object();
        return exit_done;
    }
    console.write(transcript + (transcript.empty() || transcript.ends_with('\n') ? "" : "\n"));
    console.warn(fmt::format("{} {}\n", ending_of(last),
                             is_same ? "That is the run as it was graded."
                                     : "That is not how it went when it was graded: the program, "
                                       "the assignment or the compiler has changed."));
    return exit_done;
}

}  // namespace

Command replay_command(const Subject& subject) {
    return {
        .name = "replay",
        .summary = "Play again the run in which grade found a fault",
        .operands = {"CODE PATH...",
                     "The fault's replay code, and the program's source files, folder or archive",
                     2, SIZE_MAX},
        .options = {{"--assignment", "NAME|FILE",
                     "The assignment that has the run's trial or given files (handout)"},
                    unconfined_option(),
                    json_option()},
        .examples = {fmt::format("nimwalk {} replay CODE {}.java", subject.game, subject.program)},
        .run = [subject](const Arguments& arguments,
                         Console& console) { return run_replay(subject, arguments, console); },
    };
}

}  // namespace nimwalk::cli
