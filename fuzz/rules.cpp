// The input is a --take rule, and after a newline a --pile.
#include "base/random.hpp"
#include "nim/play/deal.hpp"
#include "nim/play/novice_strategy.hpp"
#include "nim/solving/solver.hpp"
#include "target.hpp"

void fuzz(std::string_view input) {
    using namespace nimwalk::nim;
    const auto lines = nimwalk::split(input, '\n');
    const Rules rules(lines.front(), input.size() % 2 == 0 ? "wins" : "loses");
    require(Rules(rules.set().name()).set().describe() == rules.set().describe());

    nimwalk::Random random(1);
    const Position position = Deal(lines.size() > 1 ? lines[1] : "5,9").draw(random);
    if (rules.is_over(position)) {
        return;
    }
    require(rules.allows(position, NoviceStrategy(rules, random).choose(position)));
    if (position.piles().size() <= 2 && position.largest() <= 10) {
        Solver solver(rules);
        const Move best = solver.best_move(position);
        require(rules.allows(position, best));
        require(solver.wins(position) != solver.wins(position.after(best)));
    }
}
