// Times Nim's solving beside one yardstick from the same run: the plain quadratic mex loop, working
// out the values of 0.6 up to 50,000. Each command runs as a whole process, as a user would run it.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <string>
#include <vector>

#include "base/text.hpp"

namespace {

struct Cost {
    double seconds = 1e9;
    double processor_seconds = 1e9;
    double megabytes = 0;
};

template <typename Work>
double seconds_for(Work work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

unsigned plain_value_of_officers(std::size_t last) {
    std::vector<unsigned> values(last + 1);
    std::vector<char> seen(1024);
    for (std::size_t pile = 2; pile <= last; ++pile) {
        std::fill(seen.begin(), seen.end(), 0);
        char* const marks = seen.data();
        const unsigned* const table = values.data();
        for (std::size_t part = 0; 2 * part < pile; ++part) {
            marks[table[part] ^ table[pile - 1 - part]] = 1;
        }
        values[pile] = static_cast<unsigned>(std::find(seen.begin(), seen.end(), 0) - seen.begin());
    }
    return values[last];
}

double seconds_in(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

rusage run_nim(const char* program, const std::string& command) {
    const std::vector<std::string_view> pieces = nimwalk::split(command, ' ');
    std::vector<std::string> words(pieces.begin(), pieces.end());
    words.insert(words.begin(), {program, "nim"});
    std::vector<char*> pointers(words.size() + 1);
    std::transform(words.begin(), words.end(), pointers.begin(),
                   [](std::string& word) { return word.data(); });
    const pid_t child = fork();
    if (child == 0) {
        const int nothing = open("/dev/null", O_RDWR);
        dup2(nothing, STDIN_FILENO);
        dup2(nothing, STDOUT_FILENO);
        execv(program, pointers.data());
        _exit(127);
    }
    int status = 0;
    rusage usage{};
    if (wait4(child, &status, 0, &usage) < 0 || status != 0) {
        fmt::print(stderr, "Failed: nim {}\n", command);
        std::exit(1);
    }
    return usage;
}

Cost best_of_three(const char* program, const std::string& command) {
    Cost cost;
    for (int run = 0; run < 3; ++run) {
        rusage usage{};
        cost.seconds =
            std::min(cost.seconds, seconds_for([&] { usage = run_nim(program, command); }));
        cost.processor_seconds = std::min(cost.processor_seconds,
                                          seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime));
        cost.megabytes = static_cast<double>(usage.ru_maxrss) / 1024;
    }
    return cost;
}

std::vector<std::string> commands() {
    std::vector<std::string> all{"play --seed 1", "solve 1 3 5 7 --take any"};
    const std::vector<std::string> rules{"half",   "1..n/3", "1..n/1000", "any",
                                         "2..500", "2,5,7",  "kayles",    "0.137 --last wins"};
    for (const std::string& rule : rules) {
        all.push_back("solve 1e18 987654321987654321 12345 --take " + rule);
    }
    for (const std::string& rule : rules) {
        all.push_back("table --to 1e7 --take " + rule);
    }
    all.insert(all.end(),
               {"table --to 1e6 --take squares", "table --to 1e6 --take kayles",
                "solve 83 --take 0.07", "solve 100 --take 0.07", "solve 75 --take grundy",
                "solve 100 --take grundy", "solve 60 --take 0.6", "period --take 0.16",
                "period --take 0.56", "odds casual novice --pile 1e6"});
    for (const std::string rule : {"0.75", "0.123", "0.15", "0.115", "0.152", "wythoff"}) {
        all.push_back("solve 1e18 987654321987654321 --take " + rule);
    }
    std::string piles;
    for (std::uint64_t pile = 0; pile < 1000; ++pile) {
        piles += fmt::format(" {}", 600'000'000'000'000'000 + pile * pile * 391'234'567'891);
    }
    for (const char* rule : {"any", "half", "kayles", "1..n/1000"}) {
        all.push_back(fmt::format("solve --json --take {}{}", rule, piles));
    }
    for (const char* values : {"0.6 --to 1e6", "grundy --to 1048576"}) {
        for (const int threads : {1, 2}) {
            all.push_back(fmt::format("period --take {} --threads {}", values, threads));
        }
    }
    return all;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        fmt::print(stderr, "Usage: bench_nim PATH_TO_NIMWALK\n");
        return 2;
    }
    double yardstick = 1e9;
    unsigned value = 0;
    for (int run = 0; run < 3; ++run) {
        yardstick =
            std::min(yardstick, seconds_for([&] { value = plain_value_of_officers(50'000); }));
    }
    fmt::print("Yardstick: {:.3f} s (the value at 50,000 is {})\n\n", yardstick, value);
    fmt::print("{:>8} {:>9} {:>10} {:>6}  nimwalk nim ...\n", "seconds", "processor", "yardsticks",
               "MB");
    for (const std::string& command : commands()) {
        const Cost cost = best_of_three(argv[1], command);
        fmt::print("{:8.4f} {:9.4f} {:10.3f} {:6.1f}  {}\n", cost.seconds, cost.processor_seconds,
                   cost.seconds / yardstick, cost.megabytes, command.substr(0, 70));
    }
}
