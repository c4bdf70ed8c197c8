#include "cli/review/review_command.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <unistd.h>

#include <array>

#include "cli/io/interrupt.hpp"
#include "cli/referee/assignment.hpp"
#include "cli/review/review.hpp"

namespace nimwalk::cli {
namespace {

/// If there is no browser, the link that was printed still serves.
void open_in_browser(std::string link) {
    std::string opener = "xdg-open";
    std::array<char*, 3> words{opener.data(), link.data(), nullptr};
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    // In a session of its own, Ctrl-C here does not close the browser.
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
    for (const int file : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&actions, file, "/dev/null", O_RDWR, 0);
    }
    posix_spawnp(nullptr, words.front(), &actions, &attributes, words.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
}

int run_review(const Arguments& arguments, Console& console) {
    std::vector<Arguments::Flag> flags = arguments.flags();
    std::erase_if(flags, [](const Arguments::Flag& flag) { return flag.name == "--no-open"; });
    Review review(arguments.operands().front(), flags, console);
    HttpServer server([&review](const Request& request) { return review.answer(request); });
    console.print("{}\n", server.link());
    console.warn(
        "Review the class at that link. Each change is saved at once. Ctrl-C ends this.\n");
    if (!arguments.has("--no-open")) {
        open_in_browser(server.link_for_once());
    }
    try {
        while (true) {
            // A large class takes a moment to write, which waits for a pause in the work.
            if (!server.serve_briefly()) {
                review.write_files();
            }
            throw_if_interrupted();
        }
    } catch (const Interrupted&) {
        review.write_files();
        throw;
    }
}

}  // namespace

Command review_command() {
    return {
        .name = "review",
        .summary = "Settle empty marks, overrule others and add comments, in a browser",
        .operands = {"DIR", "The folder that grade was given as --out", 1, 1},
        .options = {{"--no-open", "", "Only print the link; start no browser"},
                    unconfined_option()},
        .examples = {"nimwalk review marked"},
        .run = run_review,
    };
}

}  // namespace nimwalk::cli
