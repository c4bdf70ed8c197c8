#include "referee/infer/reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

std::string choice_of(const Transcript& run, const Answer& answer) {
    return answer.question + std::string(run.view(answer.span));
}

std::string line_around(std::string_view text, std::size_t at) {
    constexpr std::size_t longest = 200;
    const std::string_view line = text.substr(text.rfind('\n', at) + 1, longest);
    return printable(trim(line.substr(0, line.find('\n'))));
}

class EndingReader {
public:
    EndingReader(const std::vector<RunProgress>& runs, const Remedy& remedy, Reading& reading)
        : remedy_(remedy), reading_(reading) {
        for (const RunProgress& progress : runs) {
            any_game_ = any_game_ || progress.has_game;
            const Transcript& run = progress.run->transcript;
            for (std::size_t i = 0; progress.has_game && i + 1 < run.answers.size(); ++i) {
                proven_.insert(choice_of(run, run.answers[i]));
                passed_.insert(run.answers[i].question);
            }
        }
    }

    void read(const RunProgress& progress) {
        const Transcript& run = progress.run->transcript;
        Ending ending = traced_ending(progress.run->utterances, progress.last_game)
                            .value_or(Ending{progress.last_game});
        ending.game_finished = progress.finished;
        ending.last_input = run.sent_bad_input ? run.purpose : Purpose::legal_play;
        const bool broke_down =
            ending.trace != Meaning::none || run.stop == Stop::killed || run.had_to_be_stopped();
        const bool is_sound = was_answered_soundly(progress, ending);
        if (!is_sound && any_game_ && run.stop != Stop::listening) {
            return;
        }
        if (ending.trace == Meaning::dies_unstarted) {
            add_gap(progress,
                    "The program could not start: " + line_around(run.text, ending.trace_at),
                    {"Check the command, and that the program has been compiled."});
        } else if (run.stop == Stop::listening) {
            add_gap(progress, "The referee cannot tell when this program is waiting for input.",
                    {"Play it by hand, and give the transcript to check."});
        } else if (!run.is_pasted() && (any_game_ || broke_down) &&
                   !(progress.spoilt && (broke_down || run.code != 0 || run.sent_bad_input)) &&
                   is_sound) {
            reading_.endings.push_back(ending);
        }
        if (!any_game_ && ending.trace != Meaning::dies_unstarted && run.stop != Stop::listening) {
            add_gameless_run(progress, broke_down);
        }
    }

private:
    /// The first answer that was a guess is the likeliest to have been wrong.
    void add_gameless_run(RunProgress progress, bool broke_down) {
        const Transcript& run = progress.run->transcript;
        const auto guess =
            std::find_if(run.answers.begin(), run.answers.end(),
                         [](const Answer& one) { return one.grounds != Grounds::understood; });
        Remedy remedy = remedy_;
        if (guess != run.answers.end()) {
            progress.last_game.span.end = guess->span.begin;
            remedy = reply_wanted(run.view(progress.last_game.span));
        }
        const bool asked = run.is_pasted() || !run.answers.empty() || broke_down;
        add_gap(progress, asked ? "No game could be read." : ended_at_once(run), remedy);
    }

    static std::string ended_at_once(const Transcript& run) {
        return fmt::format("The program ended{} and no game could be read.",
                           run.code == 0 ? "" : fmt::format(" with status {},", run.code));
    }

    /// A program may fairly die of an answer that the referee guessed, or gave in the wrong form.
    bool was_answered_soundly(const RunProgress& progress, const Ending& ending) const {
        const Transcript& run = progress.run->transcript;
        if (run.answers.empty() || run.sent_bad_input) {
            return true;
        }
        const Answer& last = run.answers.back();
        const bool gave_word =
            run.view(last.span).find_first_not_of("0123456789") != std::string::npos ||
            last.span.begin == last.span.end;
        // What was not on offer, and never got past a question that another reply did, was wrong.
        const bool was_wrong = last.offered.size() == 1 && passed_.contains(last.question) &&
                               !proven_.contains(choice_of(run, last));
        if (gave_word && (was_wrong || ending.trace == Meaning::dies_on_text)) {
            return false;
        }
        return progress.in_game || last.grounds == Grounds::understood ||
               proven_.contains(choice_of(run, last));
    }

    void add_gap(const RunProgress& progress, std::string message, Remedy remedy) {
        reading_.gaps.push_back({progress.last_game, std::move(message), std::move(remedy)});
    }

    const Remedy& remedy_;
    Reading& reading_;
    bool any_game_ = false;
    std::set<std::string> proven_;  ///< Answers that have led on to more of a game.
    std::set<std::string> passed_;  ///< And their questions.
};

}  // namespace

void read_endings(const std::vector<RunProgress>& runs, const Remedy& remedy, Reading& reading) {
    EndingReader reader(runs, remedy, reading);
    for (const RunProgress& progress : runs) {
        reader.read(progress);
    }
}

std::optional<Ending> traced_ending(std::span<const Utterance> utterances, const Scene& scene) {
    const std::size_t from = std::max(scene.span.begin, scene.run->last_reply().begin);
    std::optional<Ending> ending;
    for (const Utterance& utterance : utterances) {
        if (family_of(utterance.meaning) != Family::trace || utterance.at < from) {
            continue;
        }
        if (!ending) {
            ending = Ending{scene, false, utterance.meaning, utterance.at};
        } else if (utterance.meaning < ending->trace) {  // The more particular comes first.
            ending->trace = utterance.meaning;
            if (ending->trace == Meaning::dies_unstarted) {
                ending->trace_at = utterance.at;
            }
        }
    }
    if (ending && ending->trace == Meaning::dies_on_text) {
        ending->last_input = Purpose::text;
    } else if (ending && ending->trace == Meaning::dies_on_eof) {
        ending->last_input = Purpose::end_of_input;
    }
    return ending;
}

}  // namespace nimwalk::referee
