#include "cli/referee/grading.hpp"

#include <unistd.h>

#include <algorithm>
#include <charconv>

#include "base/text.hpp"
#include "cli/frame/common_options.hpp"
#include "cli/io/files.hpp"
#include "cli/referee/assignment.hpp"
#include "marking/intake/entries.hpp"

namespace nimwalk::cli {
namespace {

using marking::Path;

double read_timeout(const Arguments& arguments) {
    constexpr double shortest = 0.01;
    const auto text = arguments.text("--timeout");
    if (!text) {
        return referee::Plan().timeout;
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

/// A Windows disk shows every file as executable, so its first bytes must agree.
bool is_program(const Path& file) {
    if (std::error_code ignored;
        !is_regular_file(file, ignored) || access(file.c_str(), X_OK) != 0) {
        return false;
    }
    const std::string start = read_start(file, 4);
    return start.starts_with("#!") || start.ends_with("ELF");
}

marking::Roster read_roster(const std::string& file) {
    return {read_file(file, marking::max_roster_mebibytes), file};
}

}  // namespace

Grading::Grading(Subject subject, const Arguments& typed)
    : subject_(std::move(subject)),
      assignment_(read_assignment(subject_, typed)),
      arguments_(with_rules_of(assignment_, subject_, typed)),
      referee_(subject_.read(arguments_)) {
    read_command();
    plan_.seed = arguments_.number("--seed").value_or(0);
    plan_.timeout = read_timeout(arguments_);
    games_ = arguments_.number("--games", {1, referee::max_games});
    read_threads(arguments_);
    confinement_ = choose_confinement();
}

/// Operands are a command, unless they are a student's files. A lone program is both.
void Grading::read_command() {
    std::vector<std::string> words = arguments_.operands();
    if (arguments_.has_dashes() || arguments_.has("--each")) {
        runs_in_place_ = !arguments_.has("--each");
        plan_.launch.words = words;
        return;
    }
    const Path first = words.front();
    std::error_code ignored;
    if (marking::language_of(first) || marking::is_archive(first)) {
        return;
    }
    if (is_program(first)) {
        words.front() = "." / first.filename();
        plan_.launch.words = words;
    } else if (!std::all_of(words.begin(), words.end(),
                            [&ignored](const Path& path) { return exists(path, ignored); })) {
        runs_in_place_ = true;
        plan_.launch.words = words;
    }
}

referee::Confinement Grading::choose_confinement() const {
    using referee::Confinement;
    if (arguments_.has("--unconfined") || (runs_in_place_ && assignment_.design.checks.empty())) {
        return Confinement::none;
    }
    if (runs_in_place_ || !assignment_.runs) {
        return confinement_of_at_least(Confinement::none);
    }
    // Gradescope's machine holds one student's work, and none of the teacher's own files.
    return confinement_of_at_least(arguments_.has("--gradescope") ? Confinement::other_user
                                                                  : Confinement::landlock);
}

std::optional<double> Grading::points() const {
    const auto points = arguments_.number("--points", {1, marking::max_points});
    return points ? std::optional(static_cast<double>(*points)) : std::nullopt;
}

marking::Marker Grading::marker_for(const marking::Decision& decision) const {
    std::vector<Arguments::Flag> own;
    for (const auto& [name, values] :
         {std::pair{"--answer", &decision.answers}, {"--pattern", &decision.patterns}}) {
        for (const std::string& value : *values) {
            own.push_back({name, value});
        }
    }
    const Arguments arguments(joined(own, arguments_.flags()), arguments_.operands());
    marking::Marker marker{.game = subject_.game, .play_checks = subject_.checks};
    // One by one, since g++ 12 frees a nested aggregate twice if a later initialiser throws.
    marking::Playing& playing = marker.playing;
    playing.assignment = assignment_;
    playing.grade = own.empty() ? referee_.grade : subject_.read(arguments).grade;
    playing.grade_by = trial_referee(subject_, arguments);
    playing.plan = plan_;
    playing.games = games_;
    playing.strict = arguments.has("--strict");
    playing.confinement = confinement_;
    if (const auto out = arguments.text("--out")) {
        playing.journal = {Path(*out) / ".journal", settings_of_play(arguments)};
    }
    return marker;
}

/// Returns a text that changes whenever playing a program might come out otherwise.
std::string Grading::settings_of_play(const Arguments& arguments) const {
    static const std::set<std::string> aside{"--each",   "--out",        "--roster",    "--column",
                                             "--groups", "--points",     "--json",      "--threads",
                                             "--csv",    "--assignment", "--unconfined"};
    std::string text = fmt::format("{} {} {}", subject_.game, assignment_.main, referee_.rules);
    std::vector<std::string> words = plan_.launch.words;
    for (const Arguments::Flag& flag : arguments.flags()) {
        if (!aside.contains(flag.name)) {
            words.insert(words.end(), {flag.name, flag.value});
        }
    }
    for (const std::string& word : words) {
        std::error_code ignored;
        text +=
            fmt::format("\n{} {}", word,
                        std::filesystem::last_write_time(word, ignored).time_since_epoch().count());
    }
    return text;
}

marking::Course Grading::course() const {
    marking::Course course;
    course.marker_for = [copy = *this](const auto& decision) { return copy.marker_for(decision); };
    course.rules = rules();
    course.kinds = kinds();
    course.download = *arguments_.text("--each");
    course.out = arguments_.text("--out");
    course.column = arguments_.text("--column");
    course.points = points();
    // A program spends much of its time waiting, or being waited for.
    course.threads = read_threads(arguments_) * (arguments_.has("--threads") ? 1 : 2);
    if (const auto file = arguments_.text("--roster")) {
        course.roster = read_roster(*file);
    }
    if (const auto file = arguments_.text("--groups")) {
        course.roster->take_groups(read_roster(*file));
    }
    return course;
}

}  // namespace nimwalk::cli
