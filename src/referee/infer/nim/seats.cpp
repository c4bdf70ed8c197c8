#include "referee/infer/nim/seats.hpp"

#include <algorithm>

namespace nimwalk::referee {
namespace {

bool ends_with_name(const std::string& words, const std::string& name) {
    return words == name || words.ends_with(' ' + name);
}

/// "Player 1" and "Player 2".
bool differ_in_number(const std::string& a, const std::string& b) {
    const auto stem = [](const std::string& name) {
        return name.substr(0, name.find_last_not_of("0123456789") + 1);
    };
    return a != b && stem(a) == stem(b) && stem(a) != a && stem(b) != b;
}

}  // namespace

Seats::Seats(const NimGame& game, const std::vector<const Name*>& typed)
    : two_people_(game.two_people) {
    for (const auto& [name, moves_made] : game.people) {
        names_[two_people_ ? moves_made % 2 : 0].insert(name->words);
    }
    for (const Name* name : game.computers) {
        if (!two_people_) {
            names_[1].insert(name->words);
        }
    }
    // Some programs ask for the computer's name too, so a typed name counts only if it is alone.
    if (typed.size() == 1 && !two_people_) {
        names_[0].insert(typed.front()->words);
    }
}

/// The whole name counts before a name that only ends like it.
std::optional<std::size_t> Seats::seat_by_known_name(const std::string& words) const {
    using Test = bool (*)(const std::string&, const std::string&);
    constexpr std::array<Test, 4> tests{
        [](const std::string& said, const std::string& known) { return said == known; },
        ends_with_name,
        [](const std::string& said, const std::string& known) {
            return ends_with_name(known, said) || said.starts_with(known + ' ');
        },
        differ_in_number};
    for (const Test& test : tests) {
        const auto fits = [&](std::size_t seat) {
            return std::any_of(names_[seat].begin(), names_[seat].end(),
                               [&](const std::string& known) { return test(words, known); });
        };
        if (fits(0) != fits(1)) {
            return fits(0) != (&test == &tests.back()) ? 0 : 1;
        }
        if (fits(0)) {
            break;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> Seats::seat_of(const Name& name) const {
    const bool is_known = names_[0].contains(name.words) || names_[1].contains(name.words);
    if (two_people_ && name.party != Party::unknown) {
        return std::nullopt;
    }
    if (!is_known && name.party != Party::unknown) {
        return name.party == Party::person ? 0 : 1;
    }
    return seat_by_known_name(name.words);
}

bool Seats::person_is_named() const {
    return !two_people_ && !names_[0].empty();
}

}  // namespace nimwalk::referee
