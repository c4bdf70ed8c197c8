// Solves a chain by taking its places away one at a time, highest first: every way into a place is
// joined to every way out of it. This is Grassmann, Taksar and Heyman's elimination.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "walk/solving/effort.hpp"

namespace nimwalk::walk {

/// The two ways in which a token's game is settled.
template <typename Way>
struct Endings {
    Way trapped;
    Way home;
};

/// Way is Passage, ExactPassage or Wave.
template <typename Way>
class Elimination {
public:
    using Index = std::size_t;

    /// The places that a token never leaves. The others follow from first_place.
    static constexpr Index trap = 0;
    static constexpr Index home = 1;
    static constexpr Index first_place = 2;

    /// Receives the number of places, those two included.
    Elimination(std::size_t places, Effort& effort)
        : rows_(places + 1), waiting_for_(places), effort_(effort) {}

    /// Adds a way from one place to another. Throws TooTangled if there are too many.
    void connect(Index from, Index to, const Way& way) {
        Row& row = rows_[from];
        const auto link = std::partition_point(row.begin(), row.end(),
                                               [to](const Link& other) { return other.to < to; });
        if (link != row.end() && link->to == to) {
            link->way.merge(way);
        } else {
            row.insert(link, {to, way});
            hold(1);
        }
    }

    /// Returns the endings of a token that starts here. It uses the chain up. Throws TooTangled.
    Endings<Way> settle(Index start) && {
        const Index entrance = waiting_for_.size();
        connect(entrance, start, Way::at_once());
        for (Index place = first_place; place <= entrance; ++place) {
            queue(place);
        }
        for (Index place = entrance - 1; place >= first_place; --place) {
            effort_.set_share(1 - static_cast<double>(place) / static_cast<double>(entrance));
            remove(place);
        }
        Endings<Way> endings;
        for (Link& link : rows_[entrance]) {
            (link.to == home ? endings.home : endings.trapped) = std::move(link.way);
        }
        return endings;
    }

private:
    struct Link {
        Index to = trap;
        Way way;
    };
    using Row = std::vector<Link>;

    void hold(std::size_t links) {
        held_ += links;
        if (held_ > effort_.most_held()) {
            throw TooTangled();
        }
    }

    // A row next changes when the highest place that it leads to is removed.
    void queue(Index from) {
        if (!rows_[from].empty() && rows_[from].back().to != from) {
            waiting_for_[rows_[from].back().to].push_back(from);
        }
    }

    void remove(Index place) {
        Row ways_out = std::exchange(rows_[place], {});
        held_ -= ways_out.size();
        if (ways_out.back().to == place && !waiting_for_[place].empty()) {
            fold_loop(ways_out);
        }
        for (const Index from : std::exchange(waiting_for_[place], {})) {
            if (!rows_[from].empty()) {
                bypass(rows_[from], ways_out);
                queue(from);
            }
        }
    }

    // Receives a row whose last link leads back to its own place, and does away with that link.
    void fold_loop(Row& row) {
        const Way loop = std::move(row.back().way);
        row.pop_back();
        if (row.empty()) {
            row.push_back({trap, Way::at_once()});
            return;
        }
        Way leaving = row.front().way;
        std::for_each(row.begin() + 1, row.end(), [&](const Link& out) { leaving.merge(out.way); });
        const Way laps = Way::repeating(loop, leaving);
        for (Link& link : row) {
            Way whole;
            whole.merge_route(laps, link.way);
            link.way = std::move(whole);
        }
    }

    // Replaces a row's last link by the ways out of the place that it leads to.
    void bypass(Row& row, const Row& ways_out) {
        const Way way_in = std::move(row.back().way);
        row.pop_back();
        --held_;
        make_room(row, ways_out);
        auto link = row.begin();
        for (const Link& out : ways_out) {
            while (link->to != out.to) {
                ++link;
            }
            link->way.merge_route(way_in, out.way);
        }
        effort_.spend(row.size());
    }

    // Gives a row an empty link to each place that the other leads to, moving as few as it can.
    void make_room(Row& row, const Row& other) {
        std::size_t missing = 0;
        auto link = row.begin();
        for (const Link& wanted : other) {
            while (link != row.end() && link->to < wanted.to) {
                ++link;
            }
            missing += link == row.end() || link->to != wanted.to ? 1 : 0;
        }
        hold(missing);
        std::size_t unmoved = row.size();
        row.resize(unmoved + missing);
        for (auto wanted = other.rbegin(); missing > 0; ++wanted) {
            for (; unmoved > 0 && row[unmoved - 1].to > wanted->to; --unmoved) {
                row[unmoved - 1 + missing] = std::exchange(row[unmoved - 1], {});
            }
            if (unmoved == 0 || row[unmoved - 1].to != wanted->to) {
                row[unmoved + --missing].to = wanted->to;
            }
        }
    }

    std::vector<Row> rows_;  ///< Each place's links, lowest first; the last row is the entrance.
    std::vector<std::vector<Index>>
        waiting_for_;  ///< The rows whose last link leads to each place.
    Effort& effort_;
    std::uint64_t held_ = 0;  ///< Links in all the rows.
};

}  // namespace nimwalk::walk
