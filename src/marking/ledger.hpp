// What we have written before, so that our own work can be told from a teacher's. It holds only
// fingerprints, and only grows. Without it, everything counts as the teacher's.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "marking/disk.hpp"

namespace nimwalk::marking {

class Ledger {
public:
    using Fact = std::vector<std::string>;

    /// Reads the file, if there is one. With no path, nothing is kept.
    explicit Ledger(Path file = "");

    bool has(const Fact& fact) const;
    void add(const Fact& fact);

    /// Adds what is new to the file. Throws Unfinished.
    void save();

private:
    Path file_;
    std::set<std::string> prints_;
    std::string unsaved_;
};

}  // namespace nimwalk::marking
