#include "marking/classroom.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <future>
#include <numeric>

namespace nimwalk::marking {
namespace {

/// Passes one submission's progress to the thread that shows it, and that thread's stop back.
class Relay final : public Progress {
public:
    struct Stopped : std::exception {};

    Relay(std::atomic<double>& share, const std::atomic<bool>& stop) : share_(share), stop_(stop) {}

    void report(std::string_view /*task*/, double share) override {
        share_ = share;
        if (stop_) {
            throw Stopped();
        }
    }

private:
    std::atomic<double>& share_;
    const std::atomic<bool>& stop_;
};

}  // namespace

std::vector<Marked> mark_all(const std::vector<Submission>& submissions, const Marker& marker,
                             unsigned threads, Progress& progress) {
    const std::size_t size = submissions.size();
    std::vector<Marked> marked(size);
    std::vector<std::atomic<double>> shares(size);
    std::atomic<std::size_t> started{0};
    std::atomic<std::size_t> finished{0};
    std::atomic<bool> stop{false};
    const auto work = [&] {
        for (std::size_t i = 0; !stop && (i = started++) < size; ++finished) {
            Relay relay(shares[i], stop);
            marked[i] = marker.mark(submissions[i], relay);
            shares[i] = 1;
        }
    };
    std::vector<std::future<void>> workers;
    try {
        while (workers.size() < std::min<std::size_t>(threads, size)) {
            workers.push_back(std::async(std::launch::async, work));
        }
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
                progress.report(
                    fmt::format("Graded {} of {}", finished.load(), size),
                    std::accumulate(shares.begin(), shares.end(), 0.0) / static_cast<double>(size));
            }
            worker.get();
        }
    } catch (...) {
        stop = true;
        throw;
    }
    return marked;
}

}  // namespace nimwalk::marking
