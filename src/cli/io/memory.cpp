#include "cli/io/memory.hpp"

#include <gmp.h>

#include <cstdio>
#include <cstdlib>

#include "cli/frame/command.hpp"

namespace nimwalk::cli {
namespace {

void* block_or_exit(void* block) {
    if (block == nullptr) {
        std::fprintf(stderr, "nimwalk: %s\n", out_of_memory_message);
        std::_Exit(exit_unfinished);
    }
    return block;
}

}  // namespace

void report_exhausted_gmp() {
    mp_set_memory_functions([](std::size_t size) { return block_or_exit(std::malloc(size)); },
                            [](void* block, std::size_t /*old_size*/, std::size_t size) {
                                return block_or_exit(std::realloc(block, size));
                            },
                            nullptr);
}

}  // namespace nimwalk::cli
