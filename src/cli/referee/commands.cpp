#include "cli/referee/commands.hpp"

#include <unistd.h>

#include <charconv>
#include <filesystem>

#include "base/decoding.hpp"
#include "base/text.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/io/files.hpp"
#include "cli/referee/report_data.hpp"
#include "cli/referee/report_text.hpp"

namespace nimwalk::cli {
namespace {

int status_for(referee::Verdict verdict) {
    if (verdict == referee::Verdict::pass) {
        return exit_done;
    }
    return verdict == referee::Verdict::fail ? exit_faults_found : exit_unfinished;
}

double read_timeout(const Arguments& arguments) {
    constexpr double shortest = 0.01;
    const auto text = arguments.text("--timeout");
    if (!text) {
        return referee::Trial().timeout;
    }
    const std::string_view digits = trim(*text);
    double seconds = 0;
    const auto [end, error] =
        std::from_chars(digits.data(), digits.data() + digits.size(), seconds);
    const bool in_range = seconds >= shortest && seconds <= referee::max_timeout_seconds;
    if (error != std::errc() || end != digits.data() + digits.size() || !in_range) {
        throw Refusal(fmt::format("--timeout must be a number of seconds from {} to {}, not {}.",
                                  shortest, referee::max_timeout_seconds, quote(*text)));
    }
    return seconds;
}

/// Refuses a results file that could not be written, before the grading rather than after it.
void expect_writable(const std::string& path) {
    const std::filesystem::path file(path);
    std::error_code ignored;
    const std::string folder = file.has_parent_path() ? file.parent_path() : ".";
    const bool exists = std::filesystem::exists(file, ignored);
    if (path.empty() || std::filesystem::is_directory(file, ignored) ||
        access(exists ? path.c_str() : folder.c_str(), W_OK) != 0) {
        throw Refusal(fmt::format(
            "Cannot write {}. Give --gradescope a file in a folder that exists.", quote(path)));
    }
}

int run_check(const Referee& referee, const Arguments& arguments, Console& console) {
    const bool strict = arguments.has("--strict");
    const std::string text =
        decode_text(read_file(arguments.operands().front(), max_transcript_mebibytes));
    const referee::Report report = referee.check(text);
    if (read_format(arguments) == Format::json) {
        JsonWriter json = console.json();
        write_report(report, strict, json.begin_object());
        if (referee.reviews) {
            write_review(report, json);
        }
        json.end_object();
    } else {
        console.write(report_text(report, referee, strict, &console));
        console.write(referee.reviews && report.games > 0 ? review_text(report) : "");
    }
    return status_for(report.verdict(strict));
}

int grade_class(const Referee& referee, const referee::Trial& trial, const Arguments& arguments,
                Console& console) {
    if (arguments.has("--gradescope")) {
        throw Refusal("--gradescope is for one submission. Leave out --each, or use --csv.");
    }
    const bool strict = arguments.has("--strict");
    const Format format = read_format(arguments);
    // A program spends much of its time waiting, or being waited for.
    const unsigned threads = read_threads(arguments) * (arguments.has("--threads") ? 1 : 2);
    const auto submissions = referee::grade_each(*arguments.text("--each"), trial, referee.grade,
                                                 threads, console.progress());
    if (format == Format::json) {
        JsonWriter json = console.json();
        write_class(submissions, strict, json.begin_object());
        json.field("seed", trial.seed).end_object();
    } else {
        console.write(format == Format::csv
                          ? class_csv(submissions, referee.kinds, strict)
                          : rules_text(referee) + class_text(submissions, strict, console));
    }
    return status_for(verdict_of_class(submissions, strict));
}

referee::Report grade_one(const Referee& referee, const referee::Trial& trial, bool must_report,
                          Console& console) {
    try {
        return referee.grade(trial, console.progress());
    } catch (const referee::CannotStart& refusal) {
        if (!must_report) {
            throw;
        }
        return {.doubts = {{.message = refusal.what()}}};
    }
}

int run_grade(const Referee& referee, const Arguments& arguments, Console& console) {
    referee::Trial trial{.launch = {arguments.operands()},
                         .seed = read_seed(arguments),
                         .timeout = read_timeout(arguments)};
    trial.games = arguments.number("--games", {1, referee::max_games}).value_or(trial.games);
    const std::uint64_t points = arguments.number("--points", {1, max_points}).value_or(100);
    read_threads(arguments);
    if (arguments.has("--each")) {
        return grade_class(referee, trial, arguments, console);
    }
    const bool strict = arguments.has("--strict");
    const Format format = read_format(arguments);
    const auto results = arguments.text("--gradescope");
    if (results) {
        expect_writable(*results);
    }
    const referee::Report report = grade_one(referee, trial, results.has_value(), console);
    if (results) {
        write_file(*results, gradescope_results(report, referee, strict, points));
    }
    if (format == Format::json) {
        JsonWriter json = console.json();
        write_report(report, strict, json.begin_object());
        json.field("probes", report.probes).field("seed", trial.seed).end_object();
    } else if (format == Format::csv) {
        console.write(class_csv({{".", report}}, referee.kinds, strict));
    } else {
        console.write(report_text(report, referee, strict, &console));
    }
    return status_for(report.verdict(strict));
}

std::vector<Command> referee_commands(const Subject& subject) {
    const Option strict{"--strict", "",
                        "Also fail a program that crashes on text or at the end of input"};
    const std::string start = "nimwalk " + subject.game;
    Command check{
        .name = "check",
        .summary = "Judge a pasted transcript",
        .operands = {"FILE", "The text of one game or many; - is standard input", 1, 1},
        .options = joined({strict, json_option()}, subject.options),
        .examples = {start + " check game.txt"},
        .run = [read = subject.read](
                   const Arguments& arguments,
                   Console& console) { return run_check(read(arguments), arguments, console); },
    };
    Command grade{
        .name = "grade",
        .summary = "Play a student's program, and find its faults",
        .operands = {"-- COMMAND...", "The program and its arguments. It runs with your rights", 1,
                     SIZE_MAX},
        .options = joined(
            {{"--games", "N", "How many games to play by the rules (100)"},
             {"--timeout", "SECONDS", "How long the program may take over one reply (5)"},
             strict,
             {"--each", "DIR", "Run the command inside each subfolder, and give a row for each"},
             {"--gradescope", "FILE", "Also write Gradescope's results.json"},
             {"--points", "N", "The score for a pass on Gradescope (100)"},
             {"--answer",
              "WORDS=REPLY",
              "The reply to a question that holds these words",
              {},
              true},
             seed_option(),
             {"--threads", "N", "How many submissions to grade at once (two a processor)"},
             json_option(),
             csv_option()},
            subject.options),
        .examples = {fmt::format("{} grade -- java {}", start, subject.program),
                     fmt::format("{} grade --each class --csv -- python3 {}.py", start,
                                 subject.game)},
        .run = [read = subject.read](
                   const Arguments& arguments,
                   Console& console) { return run_grade(read(arguments), arguments, console); },
    };
    return {std::move(check), std::move(grade)};
}

}  // namespace

std::vector<Command> nim_referee_commands() {
    return referee_commands(nim_subject());
}

std::vector<Command> walk_referee_commands() {
    return referee_commands(walk_subject());
}

}  // namespace nimwalk::cli
