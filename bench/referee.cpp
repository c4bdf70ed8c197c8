// Measures what the referee adds to a game: the processor time of grading a small program, less
// that of running the same program by itself. This benchmark is also that program.
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <filesystem>
#include <functional>
#include <iostream>

#include "base/random.hpp"
#include "referee/experiment/nim/grader.hpp"
#include "referee/experiment/walk/grader.hpp"
#include "walk/play/game.hpp"

namespace {

using namespace nimwalk;

void play_nim(Random& random, bool alone) {
    std::uint64_t pile = random.between(10, 100);
    bool human = random.coin();
    for (; pile > 1; human = !human) {
        std::uint64_t take = random.between(1, pile / 2);
        fmt::print("There are {} marbles left.\n", pile);
        if (human) {
            fmt::print("How many do you take? ");
            std::fflush(stdout);
            if (!alone && (!(std::cin >> take) || take < 1 || take > pile / 2)) {
                fmt::print("That is illegal.\n");
                return;
            }
        } else {
            fmt::print("The computer takes {}.\n", take);
        }
        pile -= take;
    }
    fmt::print("{}\n", human ? "The computer wins." : "You win.");
}

void play_walk(Random& random) {
    walk::Game game{walk::Rules()};
    while (!game.is_over()) {
        std::string map(game.rules().board().length(), '.');
        map[game.positions().front() - 1] = 'P';
        fmt::print("{}\t[Player moves {} unit(s)]\n", map, game.play(random).roll);
    }
    fmt::print("The game ends after {} rounds.\n", game.rounds());
}

/// Returns the processor time that the work takes, here and in every process that it starts.
double milliseconds_for(const std::function<void()>& work) {
    const auto used = [] {
        double sum = 0;
        for (const auto who : {RUSAGE_SELF, RUSAGE_CHILDREN}) {
            rusage usage{};
            getrusage(who, &usage);
            sum += static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                   static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
        }
        return sum;
    };
    const double before = used();
    work();
    return used() - before;
}

void run_alone(std::string self, std::string game, std::size_t runs) {
    std::string alone = "alone";
    const std::array<char*, 4> words{self.data(), game.data(), alone.data(), nullptr};
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    for (std::size_t run = 0; run < runs; ++run) {
        pid_t id = 0;
        if (posix_spawn(&id, words[0], &quiet, nullptr, words.data(), environ) == 0) {
            waitpid(id, nullptr, 0);
        }
    }
    posix_spawn_file_actions_destroy(&quiet);
}

void measure(const std::string& game, std::size_t games) {
    const std::string self = std::filesystem::read_symlink("/proc/self/exe");
    const referee::Plan plan{.launch = {{self, game}}, .games = games};
    referee::Report report;
    const double graded = milliseconds_for([&] {
        report = game == "nim" ? referee::grade_nim(plan, {}, Progress::silent())
                               : referee::grade_walk(plan, {}, Progress::silent());
    });
    const std::size_t runs = report.games + report.probes;
    const double alone = milliseconds_for([&] { run_alone(self, game, runs); });
    const auto each = static_cast<double>(runs);
    fmt::print("{:<5} {:>5}  {:<7} {:>10.2f} {:>10.2f} {:>6.2f}\n", game, games,
               name_of(report.verdict(true)), alone / each, (graded - alone) / each,
               graded / alone);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc > 1) {
        Random random(fresh_seed());
        std::string_view(argv[1]) == "nim" ? play_nim(random, argc > 2) : play_walk(random);
        return 0;
    }
    fmt::print("Game  Games  Verdict Program ms Referee ms  Ratio\n");
    for (const char* game : {"nim", "walk"}) {
        measure(game, 100);
        measure(game, 1000);
    }
}
