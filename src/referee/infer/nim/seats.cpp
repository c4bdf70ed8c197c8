#include "referee/infer/nim/seats.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

bool ends_with_name(const std::string& words, const std::string& name) {
    return words == name || words.ends_with(' ' + name);
}

bool overlap(const std::string& said, const std::string& known) {
    return ends_with_name(known, said) || said.starts_with(known + ' ');
}

/// "Player 1" and "Player 2".
bool differ_in_number(const std::string& a, const std::string& b) {
    const auto stem = [](const std::string& name) {
        return name.substr(0, name.find_last_not_of("0123456789") + 1);
    };
    return a != b && stem(a) == stem(b) && stem(a) != a && stem(b) != b;
}

}  // namespace

Seats::Seats(const FollowedGame& game, const std::vector<const Name*>& typed, bool sceptical)
    : game_(game) {
    for (const auto& [name, moves_made] : game.people) {
        names_[game_.two_people ? moves_made % 2 : 0].insert(name->words);
    }
    for (const Name* name : game.computers) {
        if (!game_.two_people) {
            names_[1].insert(name->words);
        }
    }
    // Some programs ask for the computer's name too, so a typed name counts only if it is alone.
    if (typed.size() == 1 && !game_.two_people) {
        names_[0].insert(typed.front()->words);
    }
    for (std::size_t i = 1; i <= 2 && game.two_people && !sceptical && game.plays.size() > 2; ++i) {
        const std::vector<Token> tokens =
            tokens_of(game.scene.run->view({game.plays[i - 1].at, game.plays[i].at}));
        questions_[i % 2] = ' ' + words_of(tokens, {0, tokens.size()}) + ' ';
    }
}

/// The whole name counts before a name that only ends like it.
std::optional<std::size_t> Seats::seat_by_known_name(const std::string& words) const {
    const auto seats_where = [&](auto fits) {
        std::vector<std::size_t> seats;
        for (std::size_t seat = 0; seat < names_.size(); ++seat) {
            if (std::any_of(names_[seat].begin(), names_[seat].end(),
                            [&](const std::string& known) { return fits(words, known); })) {
                seats.push_back(seat);
            }
        }
        return seats;
    };
    for (const auto& seats :
         {seats_where(std::equal_to()), seats_where(ends_with_name), seats_where(overlap)}) {
        if (!seats.empty()) {
            return seats.size() == 1 ? std::optional(seats.front()) : std::nullopt;
        }
    }
    const std::vector<std::size_t> others = seats_where(differ_in_number);
    return others.size() == 1 ? std::optional(1 - others.front()) : std::nullopt;
}

/// However a question is worded, it tends to name its player later than it names the other.
std::optional<std::size_t> Seats::seat_by_mention(const Name& name) const {
    const std::string written = ' ' + lower_case(game_.scene.run->view(name.span)) + ' ';
    const auto distance = [&](std::size_t seat) {
        const std::string_view question = questions_[seat];
        const std::string_view rest =
            question.substr(std::min(question.rfind(written), question.size()));
        return rest.empty() ? PTRDIFF_MAX : std::count(rest.begin(), rest.end(), ' ');
    };
    if (distance(0) == distance(1)) {
        return std::nullopt;
    }
    return distance(0) < distance(1) ? 0 : 1;
}

std::optional<std::size_t> Seats::seat_of(const Name& name) const {
    if (!game_.two_people) {
        const bool is_known = names_[0].contains(name.words) || names_[1].contains(name.words);
        if (is_known || name.party == Party::unknown) {
            return seat_by_known_name(name.words);
        }
        return name.party == Party::person ? 0 : 1;
    }
    if (name.party != Party::unknown) {  // "You" is whoever is at the keyboard.
        return std::nullopt;
    }
    const auto seat = seat_by_known_name(name.words);
    return seat ? seat : seat_by_mention(name);
}

bool Seats::person_is_named() const {
    return !game_.two_people && !names_[0].empty();
}

}  // namespace nimwalk::referee
