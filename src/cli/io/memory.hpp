// What the program does when memory runs out.
#pragma once

namespace nimwalk::cli {

constexpr const char* out_of_memory_message = "There is not enough memory to finish this.";

/// GMP cannot recover from a failed allocation, and would abort. After this call it ends the
/// program as std::bad_alloc does: with the message above, and the status for unfinished work.
void report_exhausted_gmp();

}  // namespace nimwalk::cli
