// The host that is linked into a C or C++ program. Before anything of the program's has run, it
// forks once for each order that referee/run/notices.hpp describes; an entry is main's arguments.
// Its functions take the place of the libraries' own, and docs/repeating.md says how they behave.
//
// It must link with C alone, and a student may have defined any short name, such as write.
#include <sys/syscall.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <ctime>
#include <random>

/// Declares a function that is known by a library's name, unless the program has its own.
// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot be in brackets.
#define STANDS_IN_FOR(name, declaration)                \
    extern "C" [[gnu::weak]] declaration __asm__(name); \
    declaration
// NOLINTEND(bugprone-macro-parentheses)

namespace {

constexpr std::size_t most_notices = 2'000;
constexpr std::uint64_t second = 1'000'000'000;
constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;
constexpr char leave = '\x18';

using Line = std::array<char, 4096>;

Line order;
const char* steers;  ///< Those still to come, in the order's text.
std::array<char*, 64> entry;
int entry_size;

Line typed;
std::size_t typed_at;
std::size_t typed_size;

std::uint64_t salt;
std::uint64_t entropy_state;
std::uint64_t rand_state;
bool is_seeded;
std::uint64_t nanoseconds;
std::size_t draws;
std::size_t seeds;

void notice(char kind, unsigned long long first = 0, unsigned long long other = 0) {
    std::array<char, 64> text{};
    const int size =
        std::snprintf(text.data(), text.size(), "\033_nw%c%llu %llu;", kind, first, other);
    std::fflush(stdout);
    syscall(SYS_write, STDOUT_FILENO, text.data(), size);
}

/// SplitMix64.
std::uint64_t next_of(std::uint64_t& state) {
    std::uint64_t bits = state += golden_gamma;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31U);
}

std::uint64_t entropy() {
    return next_of(entropy_state);
}

/// Equal seeds still give equal numbers within a run, but others in the next.
std::uint64_t varied(std::uint64_t seed) {
    if (++seeds <= most_notices) {
        notice('s', seed);
    }
    seed ^= salt;
    return next_of(seed);
}

/// Reads a number, and steps over the space or tab after it.
std::uint64_t take_number(const char*& text) {
    std::uint64_t number = 0;
    for (; *text >= '0' && *text <= '9'; ++text) {
        number = number * 10 + static_cast<std::uint64_t>(*text - '0');
    }
    ++text;
    return number;
}

/// Reports a draw. Returns its value, or the one to which it is steered.
std::uint64_t draw(std::uint64_t outcomes, std::uint64_t bits) {
    std::uint64_t value = bits % outcomes;
    if (draws < most_notices) {
        if (const char* rest = steers; *rest >= '0' && take_number(rest) == draws) {
            value = std::min(take_number(rest), outcomes - 1);
            steers = rest;
        }
        ++draws;
        notice('d', outcomes, value);
    }
    return value;
}

void seed_rand(std::uint64_t seed) {
    rand_state = varied(seed);
    is_seeded = true;
}

int next_rand() {
    if (!is_seeded) {
        seed_rand(1);
    }
    return static_cast<int>(draw(RAND_MAX + 1ULL, next_of(rand_state)));
}

/// Each look at the clock takes a moment, so that a loop which watches it ends.
std::uint64_t now() {
    return nanoseconds += 10'000 + entropy() % 20'000;
}

int pass(std::uint64_t span) {
    nanoseconds += span;
    return 0;
}

ssize_t read_keys(void* /*cookie*/, char* bytes, std::size_t size) {
    if (typed_at == typed_size) {
        notice('w');
        const long count = syscall(SYS_read, STDIN_FILENO, typed.data(), typed.size());
        if (count <= 0) {
            return count;
        }
        if (typed[0] == leave) {
            _exit(0);
        }
        pass(typed[0] == '\n' ? second / 4 : second + entropy() % second);
        typed_at = 0;
        typed_size = static_cast<std::size_t>(count);
    }
    size = std::min(size, typed_size - typed_at);
    std::memcpy(bytes, &typed[typed_at], size);
    typed_at += size;
    return static_cast<ssize_t>(size);
}

void begin_run(char* name) {
    steers = order.data();
    entropy_state = take_number(steers);
    salt = entropy();
    nanoseconds = 1'700'000'000 * second + entropy() % (100'000'000 * second);
    entry[entry_size++] = name;
    for (char* tab = std::strchr(order.data(), '\t') + 1;
         (tab = std::strchr(tab, '\t')) != nullptr && entry_size + 1 < std::ssize(entry);) {
        *tab++ = '\0';
        entry[entry_size++] = tab;
    }
}

/// Returns only in a run.
void serve(int /*count*/, char** arguments, char** /*environment*/) {
    // The C library reads stdin by a way of its own, which read() below does not catch.
    stdin = fopencookie(nullptr, "r", {.read = read_keys});
#ifdef __GLIBC__
    stdin->_fileno = STDIN_FILENO;
#endif
    for (long size = 0; (size = syscall(SYS_read, STDIN_FILENO, order.data(), order.size())) > 0;) {
        order[size - 1] = '\0';
        const pid_t child = fork();
        if (child == 0) {
            return begin_run(arguments[0]);
        }
        int status = 0;
        if (child < 0 || waitpid(child, &status, 0) < 0) {
            break;
        }
        WIFEXITED(status) ? notice('x', WEXITSTATUS(status)) : notice('k', WTERMSIG(status));
    }
    notice('u');
    _exit(0);
}

[[gnu::used, gnu::section(".preinit_array")]] const auto before_all_else = &serve;

}  // namespace

extern "C" int program_main(int count, char** words, char** environment) __asm__("__real_main");

STANDS_IN_FOR("__wrap_main", int own_main()) {
    return program_main(entry_size, entry.data(), environ);
}

STANDS_IN_FOR("read", ssize_t own_read(int file, char* bytes, std::size_t size)) {
    return file == STDIN_FILENO ? read_keys(nullptr, bytes, size)
                                : syscall(SYS_read, file, bytes, size);
}

// The turns of threads are chance that we do not own.
STANDS_IN_FOR("pthread_create", int own_pthread_create()) {
    notice('u');
    _exit(0);
}

extern "C" int plain_system(const char* command) __asm__("__real_system");

STANDS_IN_FOR("__wrap_system", int own_system(const char* command)) {
    const std::array idle{"cls", "clear", "pause"};
    const bool is_idle = std::any_of(idle.begin(), idle.end(), [command](const char* name) {
        return command != nullptr && strcasecmp(command, name) == 0;
    });
    return is_idle ? 0 : plain_system(command);
}

STANDS_IN_FOR("srand", void own_srand(unsigned seed)) {
    seed_rand(seed);
}

STANDS_IN_FOR("srandom", void own_srandom(unsigned seed)) {
    seed_rand(seed);
}

STANDS_IN_FOR("srand48", void own_srand48(long seed)) {
    seed_rand(seed);
}

STANDS_IN_FOR("rand", int own_rand()) {
    return next_rand();
}

STANDS_IN_FOR("random", long own_random()) {
    return next_rand();
}

STANDS_IN_FOR("lrand48", long own_lrand48()) {
    return next_rand();
}

STANDS_IN_FOR("drand48", double own_drand48()) {
    return (next_rand() + 0.5) / (RAND_MAX + 1.0);
}

STANDS_IN_FOR("arc4random", std::uint32_t own_arc4random()) {
    return static_cast<std::uint32_t>(draw(1ULL << 32U, entropy()));
}

STANDS_IN_FOR("arc4random_uniform", std::uint32_t own_arc4random_uniform(std::uint32_t bound)) {
    return bound == 0 ? 0 : static_cast<std::uint32_t>(draw(bound, entropy()));
}

STANDS_IN_FOR("getrandom", ssize_t own_getrandom(char* bytes, std::size_t size)) {
    std::generate_n(bytes, size, [] { return static_cast<char>(entropy()); });
    return static_cast<ssize_t>(size);
}

STANDS_IN_FOR("getentropy", int own_getentropy(char* bytes, std::size_t size)) {
    std::generate_n(bytes, size, [] { return static_cast<char>(entropy()); });
    return 0;
}

// No process has such a number, so a signal sent to it harms nothing.
STANDS_IN_FOR("getpid", pid_t own_getpid()) {
    constexpr std::uint64_t most_processes = 1U << 22U;
    return static_cast<pid_t>(most_processes + salt % most_processes);
}

STANDS_IN_FOR("time", std::time_t own_time(std::time_t* copy)) {
    const auto seconds = static_cast<std::time_t>(now() / second);
    return copy != nullptr ? *copy = seconds : seconds;
}

STANDS_IN_FOR("clock", std::clock_t own_clock()) {
    constexpr std::uint64_t day = 86'400 * second;
    return static_cast<std::clock_t>(now() % day / (second / CLOCKS_PER_SEC));
}

STANDS_IN_FOR("clock_gettime", int own_clock_gettime(clockid_t /*clock*/, timespec* moment)) {
    const std::uint64_t at = now();
    *moment = {static_cast<std::time_t>(at / second), static_cast<long>(at % second)};
    return 0;
}

STANDS_IN_FOR("gettimeofday", int own_gettimeofday(timeval* moment)) {
    const std::uint64_t at = now();
    *moment = {static_cast<std::time_t>(at / second), static_cast<long>(at % second / 1'000)};
    return 0;
}

STANDS_IN_FOR("sleep", int own_sleep(unsigned seconds)) {
    return pass(seconds * second);
}

STANDS_IN_FOR("usleep", int own_usleep(unsigned microseconds)) {
    return pass(microseconds * 1'000ULL);
}

STANDS_IN_FOR("nanosleep", int own_nanosleep(const timespec* span)) {
    return pass(span->tv_sec * second + span->tv_nsec);
}

#ifdef __GLIBCXX__
// A program is compiled without optimisation, so it calls these rather than copies of its own.
// NOLINTBEGIN(readability-*,bugprone-std-namespace-modification): the library has named them.
void std::random_device::_M_init(const std::string& /*token*/) {}

void std::random_device::_M_fini() {}

unsigned std::random_device::_M_getval() {
    return static_cast<unsigned>(::entropy());
}

template <>
void std::mt19937::seed(result_type value) {
    std::uint64_t state = varied(value);
    std::generate_n(_M_x, state_size, [&state] { return next_of(state) >> 32U; });
    _M_p = state_size;
}

template <>
void std::mt19937_64::seed(result_type value) {
    std::uint64_t state = varied(value);
    std::generate_n(_M_x, state_size, [&state] { return next_of(state); });
    _M_p = state_size;
}

template <>
void std::default_random_engine::seed(result_type value) {
    _M_x = 1 + varied(value) % (modulus - 1);
}
// NOLINTEND(readability-*,bugprone-std-namespace-modification)
#endif
