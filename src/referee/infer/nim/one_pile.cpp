#include "referee/infer/nim/one_pile.hpp"

#include "nimwalk/errors.hpp"

namespace nimwalk::referee {
namespace {

bool is_possible(Marbles pile) {
    return pile >= 0 && static_cast<nim::Count>(pile) <= nim::max_pile;
}

}  // namespace

OnePile::OnePile(const nim::Rules& rules) : solver_(rules) {
    if (rules.take().splits()) {
        throw Refusal("The referee follows one pile, and --take " + rules.take().name() +
                      " can split it. Choose a rule that only takes marbles.");
    }
}

bool OnePile::allows(Marbles pile, Marbles take) const {
    return choices(pile) > 0 && take >= 0 && take <= pile &&
           solver_.rules().take().allows(nim::Pile(pile), {.take = static_cast<nim::Count>(take)});
}

std::uint64_t OnePile::choices(Marbles pile) const {
    try {
        return is_possible(pile) ? solver_.rules().take().count_cuts(nim::Pile(pile)) : 0;
    } catch (const Refusal&) {  // Too large for the rule, and so no pile of this game.
        return 0;
    }
}

Marbles OnePile::take_at(Marbles pile, std::uint64_t index) const {
    return static_cast<Marbles>(solver_.rules().take().cut_at(nim::Pile(pile), index).take);
}

bool OnePile::is_over(Marbles pile) const {
    return choices(pile) == 0 || solver_.rules().is_over(nim::Position::of(pile));
}

std::vector<Marbles> OnePile::forced_line(Marbles pile) const {
    constexpr std::size_t longest_line = 8;
    std::vector<Marbles> line;
    while (line.size() < longest_line && choices(pile) == 1) {
        pile -= fewest(pile);
        line.push_back(pile);
    }
    return line;
}

bool OnePile::mover_has_won(Marbles pile) const {
    return is_possible(pile) && solver_.rules().mover_has_won(nim::Position::of(pile));
}

std::optional<Marbles> OnePile::winning_take(Marbles pile) const {
    if (pile > max_solved_pile || is_over(pile) || !solver_.wins(nim::Position::of(pile))) {
        return std::nullopt;
    }
    return static_cast<Marbles>(solver_.best_move(nim::Position::of(pile)).cut.take);
}

std::optional<Marbles> OnePile::better_take(Marbles pile, Marbles take) const {
    const auto winning = winning_take(pile);
    return winning && solver_.wins(nim::Position::of(pile - take)) ? winning : std::nullopt;
}

}  // namespace nimwalk::referee
