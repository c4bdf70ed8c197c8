// The walls that a process puts round itself before it starts a program. bubblewrap needs no such
// thing: it is part of the command.
#pragma once

#include "referee/run/descriptor.hpp"
#include "referee/run/launch.hpp"

namespace nimwalk::referee {

class Walls {
public:
    /// Prepares what the launch asks for. Receives the program's terminal device.
    Walls(const Launch& launch, const std::string& terminal);

    /// Binds this process and all that it starts, for good. It allocates nothing, so it may follow
    /// a fork. Returns 0, or the error number.
    int enforce() const;

private:
    void make_landlock_rules(const Launch& launch, const std::string& terminal);

    Confinement confinement_;
    Descriptor rules_;
};

}  // namespace nimwalk::referee
