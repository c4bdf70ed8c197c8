// An open file that closes itself, so that no path out of a game leaks one.
#pragma once

#include <unistd.h>

#include <utility>

namespace nimwalk::referee {

class Descriptor {
public:
    /// Receives what open() or its like returned: a file to own, or -1 for none.
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { reset(); }

    int number() const { return number_; }
    bool is_open() const { return number_ >= 0; }

    /// Closes the file, and owns the given one instead.
    void reset(int number = -1) {
        if (const int old = std::exchange(number_, number); old >= 0) {
            close(old);
        }
    }

private:
    int number_;
};

}  // namespace nimwalk::referee
