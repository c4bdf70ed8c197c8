#include "referee/infer/reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

std::string line_around(std::string_view text, std::size_t at) {
    constexpr std::size_t longest = 200;
    const std::string_view line = text.substr(text.rfind('\n', at) + 1, longest);
    return printable(trim(line.substr(0, line.find('\n'))));
}

/// Returns how a game ends, with what any stack trace after its last answer says.
Ending ending_of(const Recording& run, const Scene& scene) {
    const Span last_words{std::max(scene.span.begin, run.transcript.last_reply().begin),
                          scene.span.end};
    Ending ending{scene};
    for (const Utterance& one : run.utterances) {
        if (family_of(one.meaning) != Family::trace || !last_words.holds(one.at)) {
            continue;
        }
        if (ending.trace == Meaning::none || one.meaning == Meaning::dies_unstarted) {
            ending.trace_at = one.at;
        }
        if (is_among(ending.trace, {Meaning::none, Meaning::dies}) ||
            one.meaning == Meaning::dies_unstarted) {
            ending.trace = one.meaning;
        }
    }
    if (ending.trace == Meaning::dies_on_text) {
        ending.last_input = Purpose::text;
    } else if (ending.trace == Meaning::dies_on_eof) {
        ending.last_input = Purpose::end_of_input;
    }
    return ending;
}

/// The first answer that was a guess is the likeliest to have been wrong.
Gap gameless_run(Scene scene, bool broke_down, Remedy remedy) {
    const Transcript& run = *scene.run;
    const auto guess = std::find_if(run.answers.begin(), run.answers.end(), [](const Answer& one) {
        return one.grounds != Grounds::understood;
    });
    if (guess != run.answers.end()) {
        scene.span.end = guess->span.begin;
        remedy = reply_wanted(run.view(scene.span));
    }
    if (run.stop != Stop::exited || !run.answers.empty() || broke_down) {
        return {scene, "No game could be read.", remedy};
    }
    const std::string status = run.code == 0 ? "" : fmt::format(" with status {},", run.code);
    return {scene, "The program ended" + status + " and no game could be read.", remedy};
}

/// A program may fairly die of an answer that the referee guessed, or gave in the wrong form.
bool was_answered_soundly(const RunProgress& progress, Meaning trace,
                          const std::set<std::string>& proven) {
    const Transcript& run = progress.run->transcript;
    if (run.answers.empty() || run.sent_bad_input) {
        return true;
    }
    const Answer& last = run.answers.back();
    const std::string_view typed = run.view(last.span);
    const bool gave_word =
        typed.empty() || typed.find_first_not_of("0123456789") != std::string_view::npos;
    const bool is_proven = proven.contains(run.choice_in(last));
    // What was not on offer, and never got past a question that another reply did, was wrong.
    const bool was_wrong = last.offered.size() == 1 && proven.contains(last.question) && !is_proven;
    if (gave_word && (was_wrong || trace == Meaning::dies_on_text)) {
        return false;
    }
    // A program that reads one character at a time may choke on the rest of a guess.
    if (run.stop == Stop::flooded && last.grounds == Grounds::guessed && typed.size() > 1) {
        return false;
    }
    return progress.in_game || last.grounds == Grounds::understood || is_proven;
}

/// Returns the questions, and the choices, that have led on to more of a game.
std::set<std::string> proven_in(const std::vector<RunProgress>& runs) {
    std::set<std::string> proven;
    for (const RunProgress& progress : runs) {
        const Transcript& run = progress.run->transcript;
        for (std::size_t i = 0; progress.has_game && i + 1 < run.answers.size(); ++i) {
            proven.insert({run.answers[i].question, run.choice_in(run.answers[i])});
        }
    }
    return proven;
}

}  // namespace

void read_endings(const std::vector<RunProgress>& runs, const Remedy& remedy, Reading& reading) {
    const bool any_game =
        std::any_of(runs.begin(), runs.end(), [](const RunProgress& one) { return one.has_game; });
    const std::set<std::string> proven = proven_in(runs);
    for (const RunProgress& progress : runs) {
        const Transcript& run = progress.run->transcript;
        Ending ending = ending_of(*progress.run, progress.last_game);
        ending.game_finished = progress.finished;
        ending.last_input = run.sent_bad_input ? run.purpose : Purpose::legal_play;
        const bool broke_down =
            ending.trace != Meaning::none || run.stop == Stop::killed || run.had_to_be_stopped();
        const bool is_excused =
            progress.spoilt && (broke_down || run.code != 0 || run.sent_bad_input);
        const bool is_sound = was_answered_soundly(progress, ending.trace, proven);
        if (run.stop == Stop::listening) {
            reading.gaps.push_back(
                {ending.scene,
                 "The referee cannot tell when this program is waiting for input.",
                 {"Play it by hand, and give the transcript to check."}});
            continue;
        }
        if (ending.trace == Meaning::dies_unstarted && (is_sound || !any_game)) {
            reading.gaps.push_back(
                {ending.scene,
                 "The program could not start: " + line_around(run.text, ending.trace_at),
                 {"Check the command, and that the program has been compiled."}});
            continue;
        }
        if (run.is_pasted()) {  // It may hold several runs.
            for (const Scene& game : progress.sound_games) {
                reading.endings.push_back(ending_of(*progress.run, game));
            }
        } else if (is_sound && !is_excused && (any_game || broke_down)) {
            reading.endings.push_back(ending);
        }
        if (!any_game) {
            reading.gaps.push_back(gameless_run(ending.scene, broke_down, remedy));
        }
    }
}

}  // namespace nimwalk::referee
