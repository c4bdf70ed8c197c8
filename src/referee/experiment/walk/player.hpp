// Plays one run of a walk: through its questions, and one game.
#pragma once

#include <optional>
#include <set>
#include <string>

#include "referee/experiment/menu_map.hpp"
#include "referee/infer/walk/exercise.hpp"

namespace nimwalk::referee {

class WalkPlayer {
public:
    /// All four must outlive the player.
    WalkPlayer(const WalkExercise& exercise, CueFinder& finder, MenuMap& menus, Chance& chance)
        : exercise_(exercise), finder_(finder), menus_(menus), chance_(chance) {}

    /// Receives an empty transcript to write in. Throws as Keeper does.
    void play(const Budget& budget, Transcript& run);

private:
    bool note_step(const std::string& output, const Passage& passage, const Question& question,
                   const Transcript& run);
    std::optional<Choice> choose(Question question, const Passage& passage, std::string_view output,
                                 bool has_stepped);
    std::int64_t number_for(Meaning topic);

    const WalkExercise& exercise_;
    CueFinder& finder_;
    MenuMap& menus_;
    Chance& chance_;
    std::optional<Choice> last_;
    std::size_t idle_answers_ = 0;
    std::set<std::string> replies_;
    std::size_t steps_ = 0;
    bool has_seen_end_ = false;
};

}  // namespace nimwalk::referee
