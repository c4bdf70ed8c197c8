#include "referee/text/names.hpp"

#include <algorithm>

namespace nimwalk::referee {

/// "Smart computer" and "computer player" are the machine; "second player" could be either.
Name NameFinder::name_of(Stretch who) const {
    Name name{.span = {offset_ + tokens_[who.first].begin, offset_ + tokens_[who.last - 1].end}};
    for (std::size_t i = who.first;
         i > 0 && tokens_[i].glued && tokens_[i - 1].kind != Token::Kind::sign; --i) {
        name.span.begin = offset_ + tokens_[i - 1].begin;
    }
    Party before = Party::person;
    for (std::size_t i = who.first; i < who.last; ++i) {
        const Language::Word word = language_.word(tokens_[i].text);
        name.words += i == who.first ? "" : " ";
        name.words += word.value > 0 ? std::to_string(word.value) : tokens_[i].text;
        name.party = word.party == Party::person ? before : word.party;
        before = word.party;
    }
    return name;
}

std::vector<Name> NameFinder::with_addressee(Stretch who, std::size_t end) const {
    const std::size_t line = line_of(who.first).first;
    std::size_t first = who.first;
    if (first > line && tokens_[first - 1].is_sign(",!") && name_of(who).party == Party::person) {
        while (first > line && (!tokens_[first - 1].is_word() || is(first - 1, trait::name))) {
            --first;
        }
    }
    const bool ends_in_pronoun = name_of({who.last - 1, who.last}).party == Party::person;
    std::vector<Stretch> runs = runs_in({first, ends_in_pronoun ? who.last - 1 : who.first});
    if (const auto addressee = ends_in_pronoun ? addressee_at(end) : std::nullopt) {
        runs.push_back(*addressee);
    }
    runs.push_back(who);
    return names_of(runs);
}

/// A name that does not end its sentence may begin another clause: "You win, computer loses".
std::optional<Stretch> NameFinder::addressee_at(std::size_t comma) const {
    if (comma == tokens_.size() || !tokens_[comma].is_sign(",")) {
        return std::nullopt;
    }
    const std::size_t line_end = line_of(comma).last;
    for (const Stretch run : runs_in({comma + 1, line_end})) {
        if (run.first == comma + 1 && (run.last == line_end || tokens_[run.last].is_sign(".!"))) {
            return run;
        }
    }
    return std::nullopt;
}

std::vector<Name> NameFinder::around(std::size_t token) const {
    std::vector<Stretch> runs = runs_in(line_of(token));
    std::erase_if(runs, [token](Stretch run) { return run.holds(token); });
    const auto distance = [token](Stretch run) {
        return run.first < token ? token - run.last : run.first - token;
    };
    std::stable_sort(runs.begin(), runs.end(),
                     [&](Stretch a, Stretch b) { return distance(a) > distance(b); });
    for (const Stretch run : runs_in({line_of(token).last, near(token).last})) {
        const Stretch line = line_of(run.first);
        if (runs.empty() && run.first == line.first && run.last == line.last) {
            runs.push_back(run);
        }
    }
    return names_of(runs);
}

std::vector<Name> NameFinder::owners_of(std::size_t token) const {
    const Stretch line = line_of(token);
    std::vector<Stretch> runs = runs_in({near(token).first, line.first});
    const std::vector<Stretch> after = runs_in({token + 1, line.last});
    const std::vector<Stretch> before = runs_in({line.first, token});
    runs.insert(runs.end(), after.rbegin(), after.rend());
    runs.insert(runs.end(), before.begin(), before.end());
    return names_of(runs);
}

bool NameFinder::is(std::size_t token, std::uint16_t trait) const {
    return (language_.symbol_of(tokens_[token]).traits & trait) != 0;
}

Stretch NameFinder::near(std::size_t token) const {
    constexpr std::size_t reach = 24;
    return {token - std::min(token, reach), std::min(token + reach, tokens_.size())};
}

Stretch NameFinder::line_of(std::size_t token) const {
    Stretch line = near(token);
    while (tokens_[line.first].line != tokens_[token].line) {
        ++line.first;
    }
    while (tokens_[line.last - 1].line != tokens_[token].line) {
        --line.last;
    }
    return line;
}

/// A number after a run may belong to it, as in "Player 2", so such a run is given both ways.
std::vector<Stretch> NameFinder::runs_in(Stretch words) const {
    const auto has = [&](std::size_t at, std::size_t first, std::uint16_t trait) {
        return at < words.last && tokens_[at].line == tokens_[first].line && is(at, trait);
    };
    std::vector<Stretch> runs;
    for (std::size_t at = words.first; at < words.last;) {
        const std::size_t first = at;
        while (has(at, first, trait::name)) {
            ++at;
        }
        if (at > first) {
            runs.push_back({first, at});
        }
        if (at > first && has(at, first, trait::number)) {
            runs.push_back({first, at + 1});
        }
        at = std::max(at, first + 1);
    }
    return runs;
}

std::vector<Name> NameFinder::names_of(const std::vector<Stretch>& runs) const {
    std::vector<Name> names;
    std::transform(runs.begin(), runs.end(), std::back_inserter(names),
                   [this](Stretch run) { return name_of(run); });
    return names;
}

}  // namespace nimwalk::referee
