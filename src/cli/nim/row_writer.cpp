#include "cli/nim/row_writer.hpp"

#include <algorithm>

namespace nimwalk::cli {

void RowWriter::write_header() {
    begin_row();
    for (const char* title : {"leaves", "take", "grundy", "outcome", "pile"}) {
        put(title);
        end_cell();
    }
    end_row();
}

void RowWriter::write(const nim::Table::Row& row) {
    const std::string_view blank = width_ > 0 ? "-" : "";
    const std::string_view outcome = row.wins == true ? "win" : "loss";
    begin_row();
    row.best ? put(row.pile.after(*row.best).size()) : put(blank);
    if (row.best && row.best->split > 0) {
        put("+");
        put(row.best->split);
    }
    end_cell();
    row.best ? put(row.best->take) : put(blank);
    end_cell();
    row.grundy ? put(*row.grundy) : put(blank);
    end_cell();
    put(row.wins ? outcome : "unknown");
    end_cell();
    put(row.pile.size());
    end_cell();
    end_row();
}

void RowWriter::begin_row() {
    line_.fill(' ');
    line_.back() = '\n';
    front_ = cell_end_ = &line_.back();
}

void RowWriter::put(std::string_view text) {
    front_ = std::copy_backward(text.begin(), text.end(), front_);
}

void RowWriter::put(nim::Count number) {
    char* front = front_;
    do {
        *--front = static_cast<char>('0' + number % 10);
        number /= 10;
    } while (number > 0);
    front_ = front;
}

void RowWriter::end_cell() {
    front_ = cell_end_ = std::min(front_, cell_end_ - width_) - 1;
    *front_ = width_ > 0 ? ' ' : ',';
}

void RowWriter::end_row() {
    console_.write({front_ + 1, static_cast<std::size_t>(&line_.back() - front_)});
}

}  // namespace nimwalk::cli
