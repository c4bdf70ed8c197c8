#include "wasm/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "base/text.hpp"
#include "nim/analysis/move_words.hpp"
#include "nim/play/game.hpp"

namespace nimwalk::page {
namespace {

struct Exercise {
    std::string question;
    std::string answer;
    bool is_special = false;  ///< Of a kind that teaches most, and that chance seldom draws.
};

/// Writes different exercises from `draw`, which may return none. Where the game has enough of
/// both kinds, a third are special.
template <typename Draw>
void write_exercises(const Draw& draw, Chance& chance, JsonWriter& json) {
    constexpr std::size_t draws = 300;
    std::array<std::vector<Exercise>, 2> kinds;
    for (std::size_t drawn = 0; drawn < draws; ++drawn) {
        if (const std::optional<Exercise> exercise = draw()) {
            std::vector<Exercise>& kind = kinds[exercise->is_special ? 1 : 0];
            if (std::none_of(kind.begin(), kind.end(), [&](const Exercise& other) {
                    return other.question == exercise->question;
                })) {
                kind.push_back(*exercise);
            }
        }
    }
    auto& [sheet, special] = kinds;
    const std::size_t kept = std::min(special.size(), worksheet_questions / 3);
    sheet.resize(std::min(sheet.size(), worksheet_questions - kept));
    special.resize(std::min(special.size(), worksheet_questions - sheet.size()));
    for (const Exercise& exercise : special) {
        sheet.insert(sheet.begin() + static_cast<std::ptrdiff_t>(chance.below(sheet.size() + 1)),
                     exercise);
    }
    json.key("exercises").begin_array();
    for (const Exercise& exercise : sheet) {
        json.begin_object().field("question", exercise.question);
        json.field("answer", exercise.answer).end_object();
    }
    json.end_array();
}

// A student may give any of them, so the key lists them all.
std::string every_winning_move(const nim::Position& position, nim::Solver& solver) {
    const nim::WinningMoves winning = solver.winning_moves(position);
    std::string words;
    for (const nim::Move move : winning.moves) {
        words += (words.empty() ? "" : "; or ") + nim::describe_move(position, move);
    }
    return winning.capped ? words + "; and there are more" : words;
}

}  // namespace

void write_nim_worksheet(const NimSettings& settings, nim::Solver& solver, JsonWriter& json) {
    Random random(settings.seed);
    const auto draw = [&]() -> std::optional<Exercise> {
        std::vector<nim::Count> sizes;
        for (const Range pile : settings.choices.deal.piles()) {
            sizes.push_back(1 + random.below(pile.high));
        }
        std::sort(sizes.begin(), sizes.end());  // In another order, it is the same exercise.
        const nim::Position position(sizes);
        if (nim::Game(solver.rules(), position, nim::Seat::a).is_over()) {
            return std::nullopt;
        }
        const bool wins = solver.wins(position);
        return Exercise{fmt::format("{} of {}", sizes.size() > 1 ? "Piles" : "A pile",
                                    list_numbers(sizes, "and")),
                        wins ? "Yes: " + every_winning_move(position, solver) + "." : "No.", !wins};
    };
    json.field("task", "You move first. Can you be sure to win? If so, give a winning move.");
    write_exercises(draw, random, json);
}

void write_walk_worksheet(const walk::Rules& rules, std::uint64_t seed, JsonWriter& json) {
    Random random(seed);
    const walk::Board& board = rules.board();
    const auto draw = [&]() -> std::optional<Exercise> {
        const auto from = static_cast<walk::Cell>(1 + random.below(board.length()));
        if (from == board.length() || board.jumps().contains(from)) {
            return std::nullopt;
        }
        const walk::Step step = rules.step(from, rules.die().roll(random));
        return Exercise{fmt::format("From cell {}, a roll of {}", from, step.roll),
                        fmt::format("Cell {}.", step.to), step.overshot || step.jumped()};
    };
    json.field("task", "On which cell does the token come to rest?");
    write_exercises(draw, random, json);
}

}  // namespace nimwalk::page
