// Nim read again from its written rules, with none of the library's code, as the tests' oracle.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace nimwalk::testing {

using Sizes = std::vector<std::uint64_t>;

class BruteForce {
public:
    BruteForce(std::string take, bool last_loses)
        : take_(std::move(take)), last_loses_(last_loses) {
        if (take_ == "kayles") {
            take_ = "0.77";
        }
    }

    /// Returns everything that one move can leave of a pile: {rest}, or {smaller, larger}.
    const std::vector<Sizes>& results(std::uint64_t pile) {
        const auto [entry, is_new] = results_.try_emplace(pile);
        for (std::uint64_t take = 0; is_new && take <= pile; ++take) {
            const std::uint64_t rest = pile - take;
            if (may_leave(pile, take, rest == 0 ? 0 : 1)) {
                entry->second.push_back({rest});
            }
            for (std::uint64_t part = 1; 2 * part <= rest && may_leave(pile, take, 2); ++part) {
                if (take_ != "grundy" || 2 * part != rest) {
                    entry->second.push_back({part, rest - part});
                }
            }
        }
        return entry->second;
    }

    /// Returns every position one move away.
    std::vector<Sizes> successors(const Sizes& piles) {
        std::vector<Sizes> all;
        for (auto pile = piles.begin(); pile != piles.end(); ++pile) {
            for (const Sizes& parts : results(*pile)) {
                Sizes& next = all.emplace_back(piles.begin(), pile);
                next.insert(next.end(), parts.begin(), parts.end());
                next.insert(next.end(), pile + 1, piles.end());
            }
        }
        return all;
    }

    bool wins(Sizes piles) {
        std::erase(piles, 0);
        std::sort(piles.begin(), piles.end());
        if (const auto known = wins_.find(piles); known != wins_.end()) {
            return known->second;
        }
        const std::vector<Sizes> next = successors(piles);
        return wins_[piles] = next.empty()
                                  ? last_loses_
                                  : std::any_of(next.begin(), next.end(),
                                                [&](const Sizes& left) { return !wins(left); });
    }

    std::uint64_t grundy(std::uint64_t pile) {
        while (grundy_.size() <= pile) {
            std::set<std::uint64_t> reached;
            for (const Sizes& parts : results(grundy_.size())) {
                reached.insert(grundy_[parts[0]] ^ (parts.size() == 2 ? grundy_[parts[1]] : 0));
            }
            std::uint64_t value = 0;
            while (reached.contains(value)) {
                ++value;
            }
            grundy_.push_back(value);
        }
        return grundy_[pile];
    }

private:
    bool may_leave(std::uint64_t pile, std::uint64_t take, unsigned piles_left) const {
        if (take_ == "grundy") {
            return take == 0 && piles_left == 2;
        }
        if (take == 0) {
            return take_.starts_with("4.") && piles_left == 2;
        }
        if (take_.starts_with("0.") || take_.starts_with("4.")) {
            return take + 1 < take_.size() && ((take_[take + 1] - '0') >> piles_left) % 2 == 1;
        }
        return piles_left < 2 && may_take(pile, take);
    }

    bool may_take(std::uint64_t pile, std::uint64_t take) const {
        if (take_ == "half") {
            return 2 * take <= pile || pile == 1;
        }
        if (take_ == "any") {
            return true;
        }
        if (take_ == "squares") {
            std::uint64_t root = 1;
            while (root * root < take) {
                ++root;
            }
            return root * root == take;
        }
        if (take_ == "primes") {
            std::uint64_t divisor = 2;
            while (divisor < take && take % divisor != 0) {
                ++divisor;
            }
            return divisor == take;
        }
        if (take_ == "powers") {
            return (take & (take - 1)) == 0;
        }
        if (take_.starts_with("1..n/")) {
            return take * std::stoull(take_.substr(5)) <= pile;
        }
        std::istringstream items(take_);  // A rule that is not written here makes stoull throw.
        for (std::string item; std::getline(items, item, ',');) {
            if (std::stoull(item) <= take &&
                take <= std::stoull(item.substr(item.rfind('.') + 1))) {
                return true;
            }
        }
        return false;
    }

    std::string take_;
    bool last_loses_;
    std::map<std::uint64_t, std::vector<Sizes>> results_;
    std::map<Sizes, bool> wins_;
    Sizes grundy_;
};

}  // namespace nimwalk::testing
