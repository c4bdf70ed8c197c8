#include "cli/referee/grade_command.hpp"

#include <unistd.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/io/files.hpp"
#include "cli/referee/assignment.hpp"
#include "cli/referee/report_data.hpp"
#include "cli/referee/report_text.hpp"
#include "marking/classroom.hpp"
#include "marking/handback/class_page.hpp"
#include "marking/handback/feedback.hpp"
#include "marking/handback/roster.hpp"
#include "marking/intake/entries.hpp"

namespace nimwalk::cli {
namespace {

using marking::Path;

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
    for (const auto& [flag, needed] :
         {std::pair{"--out", "--each"}, {"--roster", "--out"}, {"--column", "--roster"}}) {
        if (arguments.has(flag) && !arguments.has(needed)) {
            throw Refusal(fmt::format("{} needs {} as well.", flag, needed));
        }
    }
}

/// Returns the command that the operands are, or none if they are a student's files.
std::vector<std::string> command_in(const Arguments& arguments) {
    std::vector<std::string> words = arguments.operands();
    if (arguments.has_dashes() || arguments.has("--each")) {
        return words;
    }
    std::error_code ignored;
    const Path first = words.front();
    const bool is_work = marking::language_of(first) || marking::is_archive(first);
    // A Windows disk shows every file as executable, so its first bytes must agree.
    if (is_regular_file(first, ignored) && access(first.c_str(), X_OK) == 0) {
        const std::string start = marking::read_start(first, 4);
        if (start.starts_with("#!") || start.ends_with("ELF")) {
            words.front() = "." / first;
            return words;
        }
    }
    const bool all_exist = std::all_of(
        words.begin(), words.end(), [&ignored](const Path& path) { return exists(path, ignored); });
    return all_exist || is_work ? std::vector<std::string>() : words;
}

/// One run of the command.
class Grading {
public:
    Grading(const Subject& subject, const Arguments& typed, Console& console)
        : game_(subject.game),
          marker_{.playing = {read_assignment(subject, typed)}, .play_checks = subject.checks},
          arguments_(with_rules_of(marker_.playing.assignment, subject, typed)),
          referee_(subject.read(arguments_)),
          format_(read_format(arguments_)),
          console_(console) {
        marker_.playing.grade = referee_.grade;
        marker_.playing.strict = arguments_.has("--strict");
        // One by one, since g++ 12 frees a nested aggregate twice if a later initialiser throws.
        marker_.playing.trial.launch.words = command_in(arguments_);
        marker_.playing.trial.seed = arguments_.number("--seed").value_or(0);
        marker_.playing.trial.timeout = read_timeout(arguments_);
        marker_.playing.games = arguments_.number("--games", {1, referee::max_games});
        marker_.playing.grade_by = trial_referee(subject, arguments_);
        if (const auto points = arguments_.number("--points", {1, marking::max_points})) {
            marker_.out_of = static_cast<double>(*points);
        }
        read_threads(arguments_);
        referee_.rules = marker_.playing.assignment.runs ? referee_.rules : "";
    }

    int grade_one() {
        const auto results = arguments_.text("--gradescope");
        if (results) {
            expect_writable(*results);
            need_marks();
        }
        std::optional<marking::Scratch> scratch;
        const marking::Submission submission =
            has_command() ? marking::Submission{{"."}, "."}
                          : marking::unpack_one(arguments_.operands(), scratch.emplace());
        marker_.refuses_bad_command = !results;
        choose_confinement();
        const marking::Marked marked = marker_.mark(submission, console_.progress());
        if (results) {
            write_file(*results, marking::gradescope_results(marked));
        }
        if (format_ == Format::json) {
            JsonWriter json = console_.json();
            write_report(marked, json.begin_object());
            json.field("probes", marked.report.probes)
                .field("seed", marker_.playing.trial.seed)
                .end_object();
        } else {
            console_.write(format_ == Format::csv
                               ? class_csv({.students = {marked}}, referee_.kinds)
                               : report_text(marked, referee_.rules, console_));
        }
        return status_for(marked.verdict);
    }

    int grade_class() {
        const Path source = *arguments_.text("--each");
        const std::optional<marking::Roster> roster = read_roster();
        std::optional<marking::Scratch> scratch;
        marking::Download download =
            has_command() ? marking::subfolders_of(source) : marking::Download();
        if (download.submissions.empty()) {
            download = marking::unpack_class(source, scratch.emplace(), console_.progress());
        }
        const auto out = arguments_.text("--out");
        if (out) {
            prepare_folder(*out, source);
        }
        choose_confinement();
        // A program spends much of its time waiting, or being waited for.
        const unsigned threads = read_threads(arguments_) * (arguments_.has("--threads") ? 1 : 2);
        marking::MarkedClass marked{
            marker_.playing.assignment.title, referee_.rules,
            marking::mark_all(download.submissions, marker_, threads, console_.progress())};
        marked.strays = download.strays;
        const std::string news = out ? hand_back(marked, *out, roster) : "";
        if (format_ == Format::json) {
            JsonWriter json = console_.json();
            write_class(marked, json.begin_object());
            json.field("seed", marker_.playing.trial.seed).end_object();
        } else {
            console_.write(format_ == Format::csv ? class_csv(marked, referee_.kinds)
                                                  : class_text(marked, console_));
        }
        console_.warn(news);
        return status_for(verdict_of_class(marked));
    }

private:
    bool has_command() const { return !marker_.playing.trial.launch.words.empty(); }

    void need_marks() {
        constexpr double usual_points = 100;
        if (!marker_.out_of && marker_.playing.assignment.points.empty()) {
            marker_.out_of = usual_points;
        }
    }

    void choose_confinement() {
        const bool runs_own_command = has_command() && !arguments_.has("--each");
        if (arguments_.has("--unconfined") ||
            (runs_own_command && marker_.playing.assignment.design.checks.empty())) {
            return;
        }
        using referee::Confinement;
        const Confinement best = referee::best_confinement(marking::Scratch().path() / "work");
        // Gradescope's machine holds one student's work, and none of the teacher's own files.
        const Confinement least =
            arguments_.has("--gradescope") ? Confinement::other_user : Confinement::landlock;
        if (best < least && !runs_own_command && marker_.playing.assignment.runs) {
            throw Refusal(
                "This system allows neither bubblewrap nor Landlock, so students' code would run "
                "with your rights. Install bubblewrap, or allow that with --unconfined.");
        }
        marker_.playing.confinement = best;
    }

    /// Marks are out of the gradebook's own maximum, unless --points says otherwise.
    std::optional<marking::Roster> read_roster() {
        const auto file = arguments_.text("--roster");
        if (!file) {
            return std::nullopt;
        }
        marking::Roster roster(read_file(*file, marking::max_roster_mebibytes), *file,
                               arguments_.text("--column"), game_);
        marker_.out_of = marker_.out_of ? marker_.out_of : roster.maximum();
        return roster;
    }

    void prepare_folder(const Path& out, const Path& download) {
        std::error_code error;
        const Path way =
            weakly_canonical(absolute(out, error), error).lexically_relative(canonical(download));
        if (!way.empty() && *way.begin() != "..") {
            throw Refusal(
                "--out lies inside the download, which is never changed. Name a folder outside "
                "it.");
        }
        if (create_directories(out, error); access((out / "").c_str(), W_OK) != 0) {
            throw Refusal(
                fmt::format("Cannot write in {}. Give --out a folder.", quote(out.string())));
        }
        need_marks();
        marker_.playing.journal.emplace(out / ".journal", settings_of_play());
    }

    /// Returns a text that changes whenever playing a program might come out otherwise.
    std::string settings_of_play() const {
        static const std::set<std::string> aside{"--each",    "--out",    "--roster",
                                                 "--column",  "--points", "--json",
                                                 "--threads", "--csv",    "--assignment"};
        std::string text = fmt::format("{} {} {} {}", NIMWALK_VERSION, game_,
                                       marker_.playing.assignment.main, referee_.rules);
        std::vector<std::string> words = marker_.playing.trial.launch.words;
        for (const Arguments::Flag& flag : arguments_.flags()) {
            if (!aside.contains(flag.name)) {
                words.insert(words.end(), {flag.name, flag.value});
            }
        }
        for (const std::string& word : words) {
            std::error_code ignored;
            text += fmt::format(
                "\n{} {}", word,
                std::filesystem::last_write_time(word, ignored).time_since_epoch().count());
        }
        for (const marking::Source& given : marker_.playing.assignment.design.given) {
            text += given.text;
        }
        return text;
    }

    /// Writes the files. Returns what to tell the teacher of them.
    std::string hand_back(marking::MarkedClass& marked, const Path& out,
                          const std::optional<marking::Roster>& roster) const {
        std::string news = fmt::format("Open {} first.", quote((out / "index.html").string()));
        if (roster) {
            marking::store(out / "gradebook.csv", roster->filled(marked));
            news += fmt::format(" gradebook.csv has the marks, out of {}, under {}.",
                                marking::points_text(marked.students.front().mark->out_of),
                                quote(roster->column_heading()));
        }
        // Without the byte-order mark, Excel misreads accents.
        marking::store(out / "marks.csv", "\xEF\xBB\xBF" + class_csv(marked, referee_.kinds));
        marking::store(out / "index.html", marking::class_page(marked));
        const std::vector<std::string> names = marking::feedback_file_names(marked.students);
        std::size_t recalled = 0;
        for (std::size_t i = 0; i < names.size(); ++i) {
            marking::store(out / "feedback" / names[i],
                           marking::feedback_text(marked.students[i], marked.title));
            recalled += marked.students[i].was_recalled ? 1 : 0;
        }
        news += recalled > 0 ? fmt::format(" An earlier run had already played {}.",
                                           counted(recalled, "submission"))
                             : "";
        return news + '\n';
    }

    std::string game_;
    marking::Marker marker_;
    Arguments arguments_;  ///< With the assignment's rules.
    Referee referee_;
    Format format_;
    Console& console_;
};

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
              "Grade a class: a folder or archive. A command runs in each student's folder"},
             {"--out", "DIR", "Write the marks, the feedback and the class page there"},
             {"--roster", "FILE", "The exported gradebook, to hand back with the marks filled in"},
             {"--column", "HEADING", "The start of the heading of its column for these marks"},
             {"--points", "N", "The full mark (the roster's, the assignment's, or 100)"},
             {"--gradescope", "FILE", "Also write Gradescope's results.json"},
             {"--unconfined", "", "Run students' code with your own rights"},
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
                Grading grading(subject, arguments, console);
                return arguments.has("--each") ? grading.grade_class() : grading.grade_one();
            },
    };
}

}  // namespace nimwalk::cli
