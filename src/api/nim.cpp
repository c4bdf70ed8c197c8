#include "nimwalk/nim.hpp"

#include "base/random.hpp"
#include "nim/analysis/explanation.hpp"
#include "nim/play/computer_player.hpp"

namespace nimwalk {
namespace {

nim::Move inner_move(Nim::Move move) {
    return {move.pile, {move.take, move.split}, move.both};
}

Nim::Move outer_move(nim::Move move) {
    return {move.pile, move.cut.take, move.cut.split, move.both};
}

}  // namespace

struct Nim::Engine {
    Engine(const nim::Rules& rules, std::uint64_t seed) : solver(rules), random(seed) {}

    nim::Game game_at(const Piles& piles, std::uint64_t last_take) const {
        return {solver.rules(), nim::Position(piles, last_take), nim::Seat::a};
    }

    nim::Solver solver;
    Random random;
};

Nim::Nim(std::string_view take, std::string_view last, std::uint64_t seed)
    : engine_(std::make_unique<Engine>(nim::Rules(take, last), seed)) {}

Nim::Nim(Nim&& other) noexcept = default;
Nim& Nim::operator=(Nim&& other) noexcept = default;
Nim::~Nim() = default;

bool Nim::allows(const Piles& piles, Move move, std::uint64_t last_take) const {
    return !is_over(piles, last_take) &&
           engine_->solver.rules().allows(nim::Position(piles, last_take), inner_move(move));
}

Nim::Piles Nim::after(const Piles& piles, Move move, std::uint64_t last_take) const {
    nim::Game game = engine_->game_at(piles, last_take);
    game.play(inner_move(move));
    return game.position().sizes();
}

bool Nim::is_over(const Piles& piles, std::uint64_t last_take) const {
    return engine_->game_at(piles, last_take).is_over();
}

Nim::Move Nim::computer_move(const Piles& piles, std::string_view skill, std::uint64_t last_take) {
    nim::ComputerPlayer computer(parse_named(skill, "The skill", nim::skills), engine_->solver,
                                 engine_->random);
    if (is_over(piles, last_take)) {
        throw Refusal("The game is over.");
    }
    return outer_move(std::get<nim::Move>(computer.decide(engine_->game_at(piles, last_take))));
}

Nim::Solution Nim::solve(const Piles& piles, std::uint64_t last_take) {
    const nim::Position position(piles, last_take);
    nim::Solver& solver = engine_->solver;
    const nim::WinningMoves winning = solver.winning_moves(position);
    Solution solution{solver.wins(position), {}, winning.capped, explain(position, solver).reason};
    for (const nim::Move move : winning.moves) {
        solution.winning_moves.push_back(outer_move(move));
    }
    return solution;
}

std::uint64_t Nim::grundy(std::uint64_t pile) {
    return engine_->solver.values_to(nim::Pile(pile).size()).value(pile);
}

std::optional<Nim::Period> Nim::period() {
    const auto period = engine_->solver.values_to(0).find_period(std::nullopt, {}).period;
    return period ? std::optional(Period{period->length, period->start}) : std::nullopt;
}

}  // namespace nimwalk
