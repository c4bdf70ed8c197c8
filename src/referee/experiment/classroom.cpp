#include "referee/experiment/classroom.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <thread>

#include "base/numbers.hpp"
#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

std::vector<Submission> submissions_in(const std::string& folder) {
    std::vector<Submission> submissions;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        std::string name = entry->path().filename();
        std::error_code ignored;
        // Archives made on a Mac carry a folder of their own.
        if (entry->is_directory(ignored) && !name.starts_with('.') && name != "__MACOSX") {
            submissions.push_back({std::move(name)});
        }
        if (submissions.size() > max_submissions) {
            throw Refusal(
                fmt::format("{} holds more than {} submissions. Split it into smaller folders.",
                            quote(folder), with_commas(max_submissions)));
        }
    }
    if (error) {
        throw Refusal(
            fmt::format("Cannot read the folder {}: {}.", quote(folder), error.message()));
    }
    if (submissions.empty()) {
        throw Refusal(fmt::format(
            "{} has no subfolders. Put each submission in a folder of its own.", quote(folder)));
    }
    std::sort(submissions.begin(), submissions.end(),
              [](const Submission& a, const Submission& b) { return a.name < b.name; });
    return submissions;
}

/// Passes one submission's progress to the thread that shows it, and that thread's stop back.
class Relay final : public Progress {
public:
    struct Stopped : std::exception {};

    Relay(std::atomic<double>& share, std::stop_token stop)
        : share_(share), stop_(std::move(stop)) {}

    void report(std::string_view /*task*/, double share) override {
        share_ = share;
        if (stop_.stop_requested()) {
            throw Stopped();
        }
    }

private:
    std::atomic<double>& share_;
    std::stop_token stop_;
};

Report grade_inside(const std::filesystem::path& folder, Trial trial, const Grade& grade,
                    Progress& progress) {
    trial.launch.folder = folder;
    try {
        return grade(trial, progress);
    } catch (const std::exception& failure) {
        return {.doubts = {{.message = failure.what()}}};
    }
}

}  // namespace

std::vector<Submission> grade_each(const std::string& folder, const Trial& trial,
                                   const Grade& grade, unsigned threads, Progress& progress) {
    std::vector<Submission> submissions = submissions_in(folder);
    std::vector<std::atomic<double>> shares(submissions.size());
    std::atomic<std::size_t> started{0};
    std::atomic<std::size_t> finished{0};
    std::stop_source stop;
    const auto work = [&] {
        for (std::size_t i = 0; !stop.stop_requested() && (i = started++) < submissions.size();
             ++finished) {
            Relay relay(shares[i], stop.get_token());
            submissions[i].report = grade_inside(
                std::filesystem::path(folder) / submissions[i].name, trial, grade, relay);
            shares[i] = 1;
        }
    };
    std::vector<std::jthread> workers;
    try {
        while (workers.size() < std::min<std::size_t>(threads, submissions.size())) {
            workers.push_back(std::jthread(work));
        }
        while (finished < submissions.size()) {
            double done = 0;
            for (const auto& share : shares) {
                done += share;
            }
            progress.report(fmt::format("Graded {} of {}", finished.load(), submissions.size()),
                            done / static_cast<double>(submissions.size()));
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
    } catch (...) {
        stop.request_stop();
        throw;
    }
    workers.clear();
    return submissions;
}

}  // namespace nimwalk::referee
