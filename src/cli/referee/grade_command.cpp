#include "cli/referee/grade_command.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/io/files.hpp"
#include "cli/referee/assignment.hpp"
#include "cli/referee/grading.hpp"
#include "cli/referee/report_text.hpp"
#include "cli/review/recorded_command.hpp"
#include "marking/handback/gradescope.hpp"
#include "marking/handback/marks_csv.hpp"
#include "marking/handback/report_json.hpp"

namespace nimwalk::cli {
namespace {

using marking::Path;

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

/// Refuses flags that would otherwise be ignored.
void expect_companions(const Arguments& arguments) {
    if (!arguments.has("--each") && arguments.operands().empty()) {
        throw Refusal(
            "Name a source file, folder or archive; or a COMMAND after --; or a class, with "
            "--each.");
    }
    if (arguments.has("--each") && arguments.has("--gradescope")) {
        throw Refusal("--gradescope is for one submission. Leave out --each, or use --csv.");
    }
    for (const auto& [flag, needed] : {std::pair{"--out", "--each"},
                                       {"--roster", "--out"},
                                       {"--column", "--roster"},
                                       {"--groups", "--roster"}}) {
        if (arguments.has(flag) && !arguments.has(needed)) {
            throw Refusal(fmt::format("{} needs {} as well.", flag, needed));
        }
    }
}

/// Refuses a folder in the download, or one that cannot be written.
void prepare_folder(const Path& out, const Path& download) {
    std::error_code error;
    const Path way = weakly_canonical(absolute(out, error), error)
                         .lexically_relative(weakly_canonical(absolute(download, error), error));
    if (!way.empty() && *way.begin() != "..") {
        throw Refusal(
            "--out lies inside the download, which is never changed. Name a folder outside it.");
    }
    if (create_directories(out, error); access((out / "").c_str(), W_OK) != 0) {
        throw Refusal(fmt::format("Cannot write in {}. Give --out a folder.", quote(out.string())));
    }
}

int grade_one(const Grading& grading, const Arguments& arguments, Console& console) {
    const Format format = read_format(arguments);
    const auto results = arguments.text("--gradescope");
    marking::Marker marker = grading.marker_for({});
    std::optional<double> out_of = grading.points();
    if (results) {
        expect_writable(*results);
        if (!out_of && !marker.playing.assignment.has_points()) {
            out_of = marking::usual_points;
        }
    }
    marker.refuses_bad_command = !results;
    std::optional<marking::Scratch> scratch;
    std::vector<std::string> paths = arguments.operands();
    if (!marker.playing.plan.launch.words.empty()) {
        paths.resize(1);
    }
    marking::Marked marked =
        marker.examine(grading.runs_in_place() ? marking::Submission{{"."}, "."}
                                               : marking::unpack_one(paths, scratch.emplace()),
                       console.progress());
    marker.add_up(marked, out_of);
    if (results) {
        write_file(*results, marking::gradescope_results(marked));
    }
    if (format == Format::json) {
        JsonWriter json = console.json();
        write_report(marked, json.begin_object());
        json.field("seed", grading.seed()).end_object();
    } else if (format == Format::csv) {
        console.write(marking::marks_csv({.students = {marked}}, grading.kinds()));
    } else {
        console.write(report_text(marked, grading.rules(), console));
    }
    return status_for(marked.verdict);
}

/// Returns what to tell the teacher of the files that were written.
std::string news_of(const marking::Classroom& classroom, const std::vector<std::string>& edits) {
    const std::vector<marking::Marked>& students = classroom.marked().students;
    const double out_of = students.front().mark->out_of;
    std::string news = fmt::format("To finish the marks: nimwalk review {}\n",
                                   printable(classroom.course().out->string()));
    if (classroom.course().roster) {
        const bool overrules = classroom.course().points.value_or(out_of) != out_of;
        news += fmt::format("gradebook.csv has the marks under {}, out of {}{}.\n",
                            quote(classroom.column_heading()), marking::points_text(out_of),
                            overrules ? ": that column's own maximum, and not --points" : "");
    }
    if (const auto recalled = std::count_if(students.begin(), students.end(),
                                            [](const auto& one) { return one.was_recalled; })) {
        news +=
            fmt::format("An earlier run had already played {}.\n", counted(recalled, "submission"));
    }
    for (const std::string& edit : edits) {
        news += edit + '\n';
    }
    return news;
}

int grade_class(const Grading& grading, const RecordedCommand& command, Console& console) {
    const Format format = read_format(command.arguments);
    marking::Course course = grading.course();
    const std::optional<Path> out = course.out;
    if (out) {
        prepare_folder(*out, course.download);
    }
    marking::Classroom classroom(std::move(course), console.progress());
    const marking::MarkedClass& marked = classroom.marked();
    std::string news;
    if (out) {
        news = news_of(classroom, classroom.hand_back());
        command.store_in(*out);
    }
    if (format == Format::json) {
        JsonWriter json = console.json();
        write_class(marked, json.begin_object());
        json.field("seed", grading.seed()).end_object();
    } else {
        console.write(format == Format::csv ? marking::marks_csv(marked, grading.kinds())
                                            : class_text(marked, console));
    }
    console.warn(news);
    return status_for(marked.verdict());
}

}  // namespace

Command grade_command(const Subject& subject) {
    const std::string start = "nimwalk " + subject.game + " grade";
    return {
        .name = "grade",
        .summary = "Build and play students' programs, find faults, and give marks",
        .operands = {"[PATH... | -- COMMAND...]",
                     "Source files, a folder or an archive, built and confined; or a command, run "
                     "with your rights",
                     0, SIZE_MAX},
        .options = joined<Option>(
            {assignment_option(subject),
             {"--each", "DOWNLOAD",
              "Grade a class: a folder or archive. A command runs in a copy of each student's "
              "folder"},
             {"--out", "DIR", "Write the marks, the feedback and the class page there"},
             {"--roster", "FILE", "The exported gradebook, to hand back with the marks filled in"},
             {"--column", "HEADING", "The start of the heading of its column for these marks"},
             {"--groups", "FILE", "Who is in which group, where the gradebook does not say"},
             {"--points", "N", "The full mark, unless the roster says (the assignment's, or 100)"},
             {"--gradescope", "FILE", "Also write Gradescope's results.json"},
             unconfined_option(),
             {"--seed", "N", "Play other games than the usual ones (0)"},
             {"--threads", "N", "How many submissions to grade at once (two a processor)"},
             json_option(),
             csv_option()},
            assignable_options(subject)),
        .examples = {fmt::format("{} {}.java", start, subject.program),
                     start + " --each class.zip --assignment handout --out marked",
                     fmt::format("{} -- python3 {}.py", start, subject.game)},
        .run =
            [subject](const Arguments& arguments, Console& console) {
                expect_companions(arguments);
                const Grading grading(subject, arguments);
                return arguments.has("--each")
                           ? grade_class(grading, {subject.game, arguments}, console)
                           : grade_one(grading, arguments, console);
            },
    };
}

}  // namespace nimwalk::cli
