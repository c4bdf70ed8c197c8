#include "walk/rules/rules.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/field_refusal.hpp"
#include "base/text.hpp"

namespace nimwalk::walk {

Rules::Rules(Board board, Die die, unsigned players, FaceSet again)
    : board_(std::move(board)),
      die_(std::move(die)),
      players_(players),
      again_(std::move(again)),
      followed_(token_at_start(0)) {
    if (players < 1 || players > max_players) {
        throw FieldRefusal(fmt::format("A walk has 1 to {} players, not {}.", max_players, players),
                           "players");
    }
    if (const std::size_t starts = board_.starts().size(); starts > 1 && starts != players) {
        throw FieldRefusal(fmt::format("--start lists {} cells for {}; give one cell, or one each.",
                                       starts, counted(players, "player")),
                           "start");
    }
    blaming("again", [this] { die_.require_faces(again_, "--again"); });
}

void Rules::add(std::string name, std::shared_ptr<const HouseRule> rule) {
    memories_ *= rule->memories();
    house_rules_.push_back({std::move(name), std::move(rule)});
}

const HouseRule* Rules::house_rule(std::string_view name) const {
    const auto found = std::find_if(house_rules_.begin(), house_rules_.end(),
                                    [name](const NamedRule& named) { return named.name == name; });
    return found == house_rules_.end() ? nullptr : found->rule.get();
}

// The token's memory has one digit for each house rule.
Step Rules::step(Token token, Roll roll) const {
    Step step = board_.step(token.cell, roll);
    step.seat = token.seat;
    step.again = again_.contains(roll);
    unsigned remembered = 0;
    unsigned digit = 1;
    for (const NamedRule& named : house_rules_) {
        step.memory = token.memory / digit % named.rule->memories();
        named.rule->amend(board_, step);
        remembered += step.memory * digit;
        digit *= named.rule->memories();
    }
    step.memory = step.to == board_.length() ? 0 : remembered;
    step.again = step.again && !step.halted && !counts_rolls_;
    if (counts_rolls_) {
        step.missed = 0;
    }
    return step;
}

Step Rules::landing_on(Cell cell) const {
    Step step;
    board_.land_on(cell, step);
    for (const NamedRule& named : house_rules_) {
        if (named.rule->only_redirects_jumps()) {
            named.rule->amend(board_, step);
        }
    }
    return step;
}

std::vector<Cell> Rules::idle_waits() const {
    std::set<Cell> idle;
    for (const auto& wait : board_.waits()) {
        if (board_.jumps().contains(wait.first)) {
            idle.insert(wait.first);
        }
    }
    for (auto jump = board_.jumps().begin(); !idle.empty() && jump != board_.jumps().end();
         ++jump) {
        idle.erase(landing_on(jump->first).to);
    }
    return {idle.begin(), idle.end()};
}

bool Rules::is_regular() const {
    return std::all_of(house_rules_.begin(), house_rules_.end(),
                       [](const NamedRule& named) { return named.rule->only_redirects_jumps(); });
}

Token Rules::token_at(Place place) const {
    return {place / memories_, followed_.seat, static_cast<unsigned>(place % memories_)};
}

Rules Rules::following(Token token) const {
    Rules rules = *this;
    rules.followed_ = token;
    return rules;
}

Rules Rules::without_jump(Cell from) const {
    Rules rules = *this;
    rules.board_.remove_jump(from);
    return rules;
}

Rules Rules::counting_rolls() const {
    Rules rules = *this;
    rules.counts_rolls_ = true;
    if (is_regular()) {  // Otherwise where a token goes may depend on these.
        rules.board_.remove_waits();
        rules.again_.clear();
    }
    return rules;
}

}  // namespace nimwalk::walk
