#include "walk/solving/search.hpp"

#include <deque>
#include <map>

namespace nimwalk::walk {
namespace {

void report_search(Progress& progress, std::size_t done, std::size_t cells) {
    if (done % 8192 == 0) {
        progress.report("Searching the board",
                        static_cast<double>(done) / static_cast<double>(cells));
    }
}

// Does for a table that lists every move what cells_leading_to does.
std::vector<bool> places_leading_to(const MoveTable& moves, std::vector<std::uint32_t> goals) {
    std::vector<std::vector<std::uint32_t>> sources(moves.last() + 1);
    for (std::uint32_t place = 0; place < moves.last(); ++place) {
        for (const Die::Face& face : moves.die().faces()) {
            sources[moves.after(place, face.value).cell].push_back(place);
        }
    }
    std::vector<bool> leading(sources.size());
    for (std::size_t done = 0; done < goals.size(); ++done) {
        for (const std::uint32_t from : sources[goals[done]]) {
            if (!leading[from]) {
                leading[from] = true;
                goals.push_back(from);
            }
        }
    }
    return leading;
}

}  // namespace

std::vector<bool> cells_leading_to(const MoveTable& moves, std::vector<std::uint32_t> goals,
                                   Progress& progress) {
    if (!moves.is_regular()) {
        return places_leading_to(moves, std::move(goals));
    }
    std::multimap<std::uint32_t, Roll> detours_to;
    for (const Roll aim : moves.detours()) {
        if (const MoveTable::Landing landing = moves.landing(aim); landing.stays == 0) {
            detours_to.insert({std::uint32_t{landing.cell}, aim});
        }
    }
    std::vector<bool> leading(moves.last() + 1);
    const auto mark_cells_aiming_at = [&](Roll aim) {
        for (const Die::Face& face : moves.die().faces()) {
            const auto from = static_cast<std::uint32_t>(aim - face.value);  // Below 0, it is huge.
            if (from < moves.last() && !leading[from] && !Board::is_idle(from, face.value)) {
                leading[from] = true;
                goals.push_back(from);
            }
        }
    };
    for (std::size_t done = 0; !goals.empty(); ++done) {
        report_search(progress, done, leading.size());
        const std::uint32_t cell = goals.back();
        goals.pop_back();
        if (cell > 0 && moves.landing(cell).cell == cell) {
            mark_cells_aiming_at(cell);
        }
        for (auto detour = detours_to.lower_bound(cell);
             detour != detours_to.end() && detour->first == cell; ++detour) {
            mark_cells_aiming_at(detour->second);
        }
    }
    return leading;
}

// Dial's search: cells queue by their rounds, and no move reaches further ahead than a wait.
std::vector<Route> routes_from(const MoveTable& moves, std::uint32_t start, Progress& progress) {
    const std::vector<Die::Face>& faces = moves.die().faces();
    std::vector<Route> routes(moves.last() + 1);
    std::map<std::uint32_t, std::deque<std::uint32_t>> queues{{0, {start}}};
    routes[start] = {0, start};
    for (std::size_t done = 0; !queues.empty(); queues.erase(queues.begin())) {
        auto& [rounds, queue] = *queues.begin();
        for (; !queue.empty(); queue.pop_front()) {
            const std::uint32_t from = queue.front();
            if (from == moves.last() || routes[from].rounds < rounds) {
                continue;
            }
            report_search(progress, done++, routes.size());
            for (std::size_t face = faces.size(); face-- > 0;) {
                const MoveTable::Move move = moves.after(from, faces[face].value);
                if (rounds + move.rounds < routes[move.cell].rounds) {
                    routes[move.cell] = {rounds + move.rounds, from};
                    queues[rounds + move.rounds].push_back(move.cell);
                }
            }
        }
    }
    return routes;
}

}  // namespace nimwalk::walk
