// What words mean is also known by contrast: they follow one kind of move, and never another.
#include <algorithm>
#include <unordered_set>

#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {
namespace {

/// The words that follow some moves, each with the word before it in its line.
class WordPairs {
public:
    void add(const NimGame& game, Span reply) {
        const std::vector<std::string> pairs = pairs_in(game.scene.run->view(reply));
        known_.insert(pairs.begin(), pairs.end());
    }

    bool lack_some_of(const NimGame& game, Span reply) const {
        const std::vector<std::string> pairs = pairs_in(game.scene.run->view(reply));
        return std::any_of(pairs.begin(), pairs.end(),
                           [this](const std::string& pair) { return !known_.contains(pair); });
    }

private:
    static std::vector<std::string> pairs_in(std::string_view reply) {
        std::vector<std::string> pairs;
        Token last;
        for (const Token& token : tokens_of(reply)) {
            if (token.is_varied_word()) {
                pairs.push_back((token.line == last.line ? last.text : "") + ' ' + token.text);
                last = token;
            }
        }
        return pairs;
    }

    std::unordered_set<std::string> known_;
};

}  // namespace

void find_results(std::vector<NimGame>& games, std::size_t winner) {
    std::vector<NimGame*> unread;
    bool is_other_named = false;
    for (NimGame& game : games) {
        if (game.two_people || game.replies.empty()) {
            continue;
        }
        if (game.end == NimGame::End::unread && game.true_winner == winner) {
            unread.push_back(&game);
        }
        is_other_named =
            is_other_named || (game.true_winner == 1 - winner && game.named_winner == 1 - winner);
    }
    if (unread.empty() || !is_other_named) {
        return;
    }
    WordPairs others;
    for (const NimGame& game : games) {
        for (const Span& reply : game.replies) {
            const bool is_closing = &reply == &game.replies.back();
            if (!is_closing || game.true_winner == 1 - winner) {
                others.add(game, reply);
            }
        }
    }
    for (NimGame* game : unread) {
        if (others.lack_some_of(*game, game->replies.back())) {
            game->end = NimGame::End::named;
            game->named_winner = winner;
        }
    }
}

void find_refusals(std::vector<NimGame>& games) {
    std::vector<std::pair<const NimGame*, Attempt*>> unasked;
    for (NimGame& game : games) {
        for (Attempt& attempt : game.attempts) {
            if (attempt.effect != Attempt::Effect::asked_again && !attempt.drew_remark) {
                unasked.push_back({&game, &attempt});
            }
        }
    }
    if (unasked.empty()) {
        return;
    }
    WordPairs usual;
    for (const NimGame& game : games) {
        for (const Span reply : game.replies) {
            usual.add(game, reply);
        }
    }
    for (const auto& [game, attempt] : unasked) {
        attempt->drew_remark = usual.lack_some_of(*game, attempt->reply);
    }
}

}  // namespace nimwalk::referee
