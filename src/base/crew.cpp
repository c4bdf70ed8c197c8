#include "base/crew.hpp"

#include <chrono>
#include <utility>

namespace nimwalk {

Crew::~Crew() {
    const std::lock_guard lock(mutex_);
    dismissed_ = true;
    changed_.notify_all();
}

void Crew::run(std::span<const Task> tasks, const Task& meanwhile) {
    while (helpers_.size() + 1 < threads_) {
        // The place comes first: a future that could not be stored would wait for ever.
        helpers_.emplace_back();
        helpers_.back() = std::async(std::launch::async, &Crew::help, this);
    }
    std::unique_lock lock(mutex_);
    waiting_ = tasks;
    unfinished_ = tasks.size();
    changed_.notify_all();
    work(lock);
    while (!changed_.wait_for(lock, std::chrono::milliseconds(20),
                              [this] { return unfinished_ == 0; })) {
        attempt(meanwhile, lock);
    }
    if (failure_) {
        std::rethrow_exception(std::exchange(failure_, nullptr));
    }
}

void Crew::help() {
    std::unique_lock lock(mutex_);
    while (!dismissed_) {
        changed_.wait(lock, [this] { return dismissed_ || !waiting_.empty(); });
        work(lock);
    }
}

void Crew::attempt(const Task& task, std::unique_lock<std::mutex>& lock) {
    lock.unlock();
    try {
        task();
        lock.lock();
    } catch (...) {
        lock.lock();
        failure_ = std::current_exception();
    }
}

void Crew::work(std::unique_lock<std::mutex>& lock) {
    while (!waiting_.empty()) {
        const Task& task = waiting_.front();
        waiting_ = waiting_.subspan(1);
        attempt(task, lock);
        if (--unfinished_ == 0) {
            changed_.notify_all();
        }
    }
}

}  // namespace nimwalk
