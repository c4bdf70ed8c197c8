#include "marking/ledger.hpp"

#include <fmt/ranges.h>

#include <fstream>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

std::string fingerprint_of(const Ledger::Fact& fact) {
    return fingerprint(fmt::to_string(fmt::join(fact, "\n")));
}

}  // namespace

Ledger::Ledger(Path file) : file_(std::move(file)) {
    std::ifstream stream(file_);
    for (std::string print; stream >> print;) {
        prints_.insert(print);
    }
}

bool Ledger::has(const Fact& fact) const {
    return prints_.contains(fingerprint_of(fact));
}

void Ledger::add(const Fact& fact) {
    const std::string print = fingerprint_of(fact);
    if (prints_.insert(print).second) {
        unsaved_ += '\n' + print;
    }
}

void Ledger::save() {
    if (file_.empty() || unsaved_.empty()) {
        return;
    }
    std::error_code ignored;
    create_directories(file_.parent_path(), ignored);
    if (!(std::ofstream(file_, std::ios::app) << unsaved_ << std::flush)) {
        throw Unfinished(fmt::format("Cannot write '{}'.", printable(file_.string())));
    }
    unsaved_.clear();
}

}  // namespace nimwalk::marking
