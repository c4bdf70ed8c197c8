// Landlock's rules for one launch. bubblewrap needs no such thing: it is part of the command.
#pragma once

#include "referee/run/descriptor.hpp"
#include "referee/run/launch.hpp"

namespace nimwalk::referee {

class LandlockRules {
public:
    /// Makes the rules if the launch asks for Landlock. Receives the program's terminal device.
    LandlockRules(const Launch& launch, const std::string& terminal);

    /// Binds this process and all that it starts, for good. It allocates nothing, so it may follow
    /// a fork. Returns 0, or the error number.
    int enforce() const;

private:
    bool is_wanted_;
    Descriptor rules_;
};

}  // namespace nimwalk::referee
