#include "wasm/walk_match.hpp"

#include <fmt/format.h>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "nimwalk/errors.hpp"
#include "wasm/walk_settings.hpp"

namespace nimwalk::page {

WalkMatch::WalkMatch(const Link& link)
    : seed_(link.seed()), random_(seed_), game_(read_walk_rules(link)) {
    try {
        playout_.emplace(game_.rules());
    } catch (const Refusal& refusal) {
        why_unplayable_ = refusal.what();
    }
    const std::uint64_t rolled = parse_number(link.find("rolled").value_or("0"), "'rolled'");
    roll(rolled);
    if (game_.rolls().size() < rolled) {
        throw Refusal(fmt::format("The link counts {}, but this game stops after {}.",
                                  counted(rolled, "roll"), with_commas(game_.rolls().size())));
    }
}

void WalkMatch::roll(std::uint64_t times) {
    for (; times > 0 && playout_ && !playout_->has_stopped(game_); --times) {
        const unsigned seat = game_.seat_to_move();
        const std::uint64_t round = game_.next_round();
        recent_.push_back({seat, round, game_.play(random_)});
        if (recent_.size() > max_recent_steps) {
            recent_.pop_front();
        }
    }
}

std::optional<std::string> WalkMatch::obstacle() const {
    if (!playout_) {
        return why_unplayable_;
    }
    if (playout_->has_stopped(game_) && !game_.is_over()) {
        return playout_->why_stopped(game_);
    }
    return std::nullopt;
}

Link::Fields WalkMatch::settings() const {
    Link::Fields fields = write_walk_rules(game_.rules(), false);
    fields.emplace_back("seed", std::to_string(seed_));
    return fields;
}

std::string WalkMatch::link() const {
    Link::Fields fields = write_walk_rules(game_.rules(), true);
    fields.emplace_back("seed", std::to_string(seed_));
    fields.emplace_back("rolled", std::to_string(game_.rolls().size()));
    return Link::write("walk", fields);
}

}  // namespace nimwalk::page
