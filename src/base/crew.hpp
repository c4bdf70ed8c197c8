// Threads that share rounds of tasks. They outlive the rounds, so that on a busy machine
// a round never waits for a thread that has had no part in it.
#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <span>
#include <vector>

namespace nimwalk {

class Crew {
public:
    using Task = std::function<void()>;

    /// Receives how many threads may work at once, counting the caller's.
    explicit Crew(unsigned threads) : threads_(threads) {}
    ~Crew();

    /// Starts the tasks in order, and returns when all have ended. Throws what any of them threw.
    /// The caller's thread takes the first. While it only waits, it does `meanwhile` now and then.
    void run(
        std::span<const Task> tasks, const Task& meanwhile = [] {});

private:
    void help();
    void attempt(const Task& task, std::unique_lock<std::mutex>& lock);
    void work(std::unique_lock<std::mutex>& lock);

    unsigned threads_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::span<const Task> waiting_;
    std::size_t unfinished_ = 0;
    std::exception_ptr failure_;
    bool dismissed_ = false;
    std::vector<std::future<void>> helpers_;  ///< Last, so that they end before the rest goes.
};

}  // namespace nimwalk
