#include "marking/code/hosts.hpp"

#include <cstddef>

/// Defines NAME and NAME_size as the bytes of a file that the build has made.
// NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be in brackets.
#define EMBED(name, file)                                                             \
    __asm__(".pushsection .rodata\n" #name ":\n.incbin \"" NIMWALK_HOSTS_DIR "/" file \
            "\"\n"                                                                    \
            "1: .balign 8\n" #name "_size: .quad 1b - " #name "\n.popsection");       \
    extern "C" [[gnu::visibility("hidden")]] const char name;                         \
    extern "C" [[gnu::visibility("hidden")]] const std::size_t name##_size
// NOLINTEND(bugprone-macro-parentheses)

EMBED(java_host, "nimwalk.jar");
EMBED(python_host, "host.py");
EMBED(c_host, "host.o");

namespace nimwalk::marking {

void store_host(const Path& folder, Language language) {
    if (language == Language::java) {
        store(folder / java_host_file, {&java_host, java_host_size});
    } else if (language == Language::python) {
        store(folder / python_host_file, {&python_host, python_host_size});
    } else {
        store(folder / c_host_file, {&c_host, c_host_size});
    }
}

std::vector<std::string> java_command(const std::vector<std::string>& arguments) {
    // The virtual machine loads the JDK's archive of classes quickest at the address for which that
    // was made, and its ready-made objects only with G1. No optimising compiler could pay its way.
    std::vector<std::string> command{"java",
                                     "-XX:+IgnoreUnrecognizedVMOptions",
                                     "-XX:+UnlockDiagnosticVMOptions",
                                     "-XX:ArchiveRelocationMode=0",
                                     "-XX:+UseG1GC",
                                     "-XX:ParallelGCThreads=1",
                                     "-XX:TieredStopAtLevel=1",
                                     "-XX:Tier3InvocationThreshold=5000",
                                     "-XX:Tier3MinInvocationThreshold=2000",
                                     "-XX:Tier3CompileThreshold=15000",
                                     "-XX:-UsePerfData",
                                     "-Xmx256m",
                                     "--enable-preview"};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return command;
}

std::vector<std::string> java_helper(std::vector<std::string> words) {
    words.insert(words.begin(), {"-cp", java_host_file});
    return java_command(words);
}

}  // namespace nimwalk::marking
