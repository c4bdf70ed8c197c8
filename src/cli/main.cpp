#include "cli/io/interrupt.hpp"
#include "cli/io/memory.hpp"
#include "cli/io/system_console.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
    nimwalk::cli::catch_interrupts();
    nimwalk::cli::report_exhausted_gmp();
    nimwalk::cli::SystemConsole console;
    return nimwalk::cli::run_program({argv + 1, argv + argc}, console);
}
