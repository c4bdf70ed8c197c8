#include "target.hpp"
#include "walk/board_file/jump_file.hpp"

void fuzz(std::string_view input) {
    nimwalk::walk::Board board(100);
    nimwalk::walk::add_jumps_from_file("jumps.csv", input, board);
    for (const auto& [from, to] : board.jumps()) {
        require(from >= 1 && from < 100 && to <= 100 && from != to);
    }
}
