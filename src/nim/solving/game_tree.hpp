// Visits every position that can follow from a start, once each, and remembers a value for it.
// Both the last-loses search and the odds are such a visit.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "base/progress.hpp"
#include "nim/rules/rule_set.hpp"

namespace nimwalk::nim {

/// Returns a short key that differs for different positions.
std::string key_of(const Position& position);

/// Receives a simplified position. Returns its legal moves, which must be few enough to list.
std::vector<Move> all_moves(const RuleSet& game, const Position& position);

template <typename Value>
class GameTree {
public:
    /// A position, its moves, and the values of the positions after the first of them.
    struct Node {
        Position position;
        std::vector<Move> moves;
        std::vector<const Value*> outcomes;
    };

    GameTree(const RuleSet& game, Progress& progress) : game_(game), progress_(progress) {}
    virtual ~GameTree() = default;

    /// Returns the value of a position. It keeps its own stack, since a game can be very long.
    const Value& value_of(const Position& position) {
        std::vector<Node> path;
        const Value* value = find_or_open(position, path);

        while (!path.empty()) {
            Node& node = path.back();
            if (value) {
                node.outcomes.push_back(value);
            }
            if (node.outcomes.size() < node.moves.size() && !(value && settles(*value))) {
                value = find_or_open(node.position.after(node.moves[node.outcomes.size()]), path);
                continue;
            }
            value = &known_.emplace(key_of(node.position), combine(node)).first->second;
            path.pop_back();
            report_progress(position);
        }
        return *value;
    }

protected:
    /// Returns a position that has the same value, as simple as can be.
    virtual Position simplified(const Position& position) const {
        return game_.simplified(position);
    }

    /// Returns the value of a simplified position that needs no visit, or null.
    virtual const Value* known_at_once(const Position& /*position*/) const { return nullptr; }

    /// Returns whether a move to this value makes the remaining moves irrelevant.
    virtual bool settles(const Value& /*outcome*/) const { return false; }

    /// May reorder a position's moves, so that one that settles comes early.
    virtual void order(const Position& /*position*/, std::vector<Move>& /*moves*/) const {}

    /// Returns the node's value, from its outcomes.
    virtual Value combine(const Node& node) = 0;

private:
    const Value* find_or_open(const Position& position, std::vector<Node>& path) const {
        Position simple = simplified(position);
        if (const Value* value = known_at_once(simple)) {
            return value;
        }
        if (const auto found = known_.find(key_of(simple)); found != known_.end()) {
            return &found->second;
        }
        std::vector<Move> moves = all_moves(game_, simple);
        order(simple, moves);
        path.push_back({std::move(simple), std::move(moves), {}});
        return nullptr;
    }

    void report_progress(const Position& start) const {
        constexpr std::size_t positions_between_reports = 16384;
        if (known_.size() % positions_between_reports == 0) {
            const double share = static_cast<double>(known_.size()) / game_.count_positions(start);
            progress_.report("Searching", std::min(1.0, share));
        }
    }

    const RuleSet& game_;
    Progress& progress_;
    std::unordered_map<std::string, Value> known_;
};

}  // namespace nimwalk::nim
