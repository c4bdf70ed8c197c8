// The rules as a user types them. Every front end fills this in, so all read the same words in the
// same way.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/named.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::walk {

/// Each member is the value of the flag of its name. One left out comes from the named board.
struct RuleText {
    struct File {
        std::string name;  ///< For messages.
        std::string bytes;
    };

    std::optional<std::string> board;  ///< One of board_names(); the first if left out.
    std::optional<std::string> length;
    std::optional<std::string> start;
    std::optional<std::string> die;
    std::optional<std::string> overshoot;  ///< One of `overshoots`.
    std::optional<std::string> players;
    std::vector<File> jumps;        ///< They take the place of all the named board's jumps.
    std::vector<std::string> jump;  ///< "4:14". Replaces the named board's from that cell.
    std::optional<std::string> again;
    std::vector<std::string> wait;                   ///< "19:2".
    std::map<std::string, std::string> house_rules;  ///< By the name of the flag.
};

std::vector<std::string> board_names();

constexpr NameTable<Overshoot, 3> overshoots{
    {{"bounce", Overshoot::bounce}, {"stay", Overshoot::stay}, {"finish", Overshoot::finish}}};

/// Returns the rules that the text states, or throws a FieldRefusal that names the flag at fault.
Rules parse_rules(const RuleText& text);

}  // namespace nimwalk::walk
