#include "base/crew.hpp"

#include <gtest/gtest.h>

#include <latch>
#include <stdexcept>

namespace nimwalk {
namespace {

TEST(Crew, RunsEachTaskOfEachRoundOnceOnAnyNumberOfThreads) {
    for (const unsigned threads : {1U, 2U, 3U}) {
        Crew crew(threads);
        std::vector<int> runs(20);
        std::vector<Crew::Task> tasks;
        tasks.reserve(runs.size());
        for (int& count : runs) {
            tasks.emplace_back([&count] { ++count; });
        }
        for (int round = 1; round <= 100; ++round) {
            crew.run(tasks);
            ASSERT_EQ(runs, std::vector(runs.size(), round));
        }
    }
}

TEST(Crew, PassesOnWhatAnotherThreadThrew) {
    std::latch both(2);
    const auto caller = std::this_thread::get_id();
    const std::vector<Crew::Task> tasks(2, [&] {
        both.arrive_and_wait();
        if (std::this_thread::get_id() != caller) {
            throw std::range_error("");
        }
    });
    EXPECT_THROW(Crew(2).run(tasks), std::range_error);
}

}  // namespace
}  // namespace nimwalk
