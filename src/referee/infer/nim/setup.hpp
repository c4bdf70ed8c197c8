// Reads how each game came about: what was asked for, who plays, and whether its chance is new.
#pragma once

#include "referee/infer/nim/context.hpp"
#include "referee/infer/nim/game.hpp"

namespace nimwalk::referee {

class SetupReader {
public:
    /// Receives a context that outlives the reader, and whether only people were seen to play.
    SetupReader(const NimContext& context, bool is_for_people)
        : context_(context), is_for_people_(is_for_people) {}

    /// Receives each game in turn, and the one before it in its run, if any.
    Setup read(const FollowedGame& game, const NimGame* before);

private:
    /// What shows whether two games had different chance.
    struct Luck {
        std::optional<Marbles> start;
        std::int64_t second = -1;

        bool differs_from(const Luck& last) const {
            return second != last.second || (start && last.start && start != last.start);
        }
    };

    void read_skill(const FollowedGame& game, Setup& setup);
    bool is_start_drawn(const FollowedGame& game) const;
    bool is_fresh(const FollowedGame& game, const Setup& setup);

    const NimContext& context_;
    bool is_for_people_;
    const Answer* level_ = nullptr;  ///< The last that was chosen in this run.
    Luck last_run_;
    Luck last_game_;
    bool run_is_fresh_ = true;
};

}  // namespace nimwalk::referee
