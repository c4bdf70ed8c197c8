#include "referee/infer/walk/walker.hpp"

#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

namespace nimwalk::referee {
namespace {

bool shows(const Utterance& place, walk::Cell cell) {
    return place.is_map ? is_among(cell, place.marked)
                        : place.value == static_cast<std::int64_t>(cell);
}

/// Returns the one cell that a place gives, if it gives one.
std::optional<walk::Cell> cell_in(const Utterance& place) {
    if (place.is_map) {
        return place.marked.size() == 1 ? std::optional(place.marked.front()) : std::nullopt;
    }
    return place.value >= 0 ? std::optional<walk::Cell>(place.value) : std::nullopt;
}

Departure wrong_place(const Utterance& place, const walk::Step& step, bool certain) {
    return {step.overshot ? Departure::Kind::bounce : Departure::Kind::step, place.at, &place, step,
            certain};
}

}  // namespace

Walker::Walker(const walk::Rules& rules, Fitness& fitness)
    : rules_(rules), fitness_(fitness), pieces_(rules.players()), players_(rules.players()) {
    for (unsigned seat = 0; seat < rules.players(); ++seat) {
        pieces_[seat].cell = rules.board().start(seat);
    }
    game_.turns.resize(1);
    game_.is_over = rules.board().start() == rules.board().length();
}

bool Walker::shows_start(const Utterance& place) const {
    return cell_in(place) == rules_.board().start();
}

walk::Step Walker::step_of(std::size_t seat, std::int64_t roll) const {
    const walk::Cell from = pieces_[seat].cell;
    if (from == rules_.board().length() || std::abs(roll) > walk::max_face) {
        return {.from = from, .roll = roll, .landed = from, .to = from};
    }
    return rules_.step({from, static_cast<unsigned>(seat), pieces_[seat].memory}, roll);
}

bool Walker::is_taken(walk::Cell cell) const {
    return std::any_of(pieces_.begin(), pieces_.end(),
                       [cell](const Piece& piece) { return piece.cell == cell; });
}

bool Walker::passes(const Utterance& place, const walk::Step& step) const {
    const auto is_passed = [&](walk::Cell cell) {
        return cell == step.to || cell == step.landed || cell == step.from + step.roll ||
               (step.overshot && cell == rules_.board().length()) || is_taken(cell);
    };
    if (!place.is_map) {
        return is_passed(place.value);
    }
    return place.marked.size() <= pieces_.size() &&
           std::all_of(place.marked.begin(), place.marked.end(), is_passed);
}

std::size_t Walker::strays_in(const Turn& turn, std::size_t seat) const {
    const walk::Step step = step_of(seat, turn.value);
    return std::count_if(turn.places.begin(), turn.places.end(),
                         [&](const Utterance* place) { return !passes(*place, step); });
}

/// Names decide only once each seat has its own. Until then, a "you" may be said to anybody.
bool Walker::is_turn_of(std::size_t seat, const Turn& turn) const {
    std::set<std::string_view> names(players_.begin(), players_.end());
    names.erase("");
    if (names.size() == pieces_.size() && names.contains(turn.player)) {
        return players_[seat] == turn.player;
    }
    const auto due = std::min_element(pieces_.begin(), pieces_.end(),
                                      [](const Piece& a, const Piece& b) { return a.due < b.due; });
    return &*due == &pieces_[seat];
}

/// Returns how badly a turn fits a token: by its strays, and then by what it leaves unshown.
std::pair<std::size_t, int> Walker::misfit_of(const Turn& turn, std::size_t seat) const {
    const auto is_shown = [&turn](walk::Cell cell) {
        return std::any_of(turn.places.begin(), turn.places.end(),
                           [cell](const Utterance* place) { return shows(*place, cell); });
    };
    const walk::Cell to = step_of(seat, turn.value).to;
    const bool wins = to == rules_.board().length() && turn.closed_at != SIZE_MAX;
    // A cell that a token stands on may be shown for its sake, so it gives nobody a roll out of
    // turn.
    if (!is_shown(to) || (is_taken(to) && !is_turn_of(seat, turn))) {
        return {strays_in(turn, seat), 2};
    }
    return {strays_in(turn, seat), wins ? 0 : 1};
}

/// Of the tokens that fit best, a roll is the one's whose player was called on, or else is due.
std::size_t Walker::seat_for(const Turn& turn) const {
    const auto rank = [&](std::size_t seat) {
        const bool is_another = !turn.player.empty() && players_[seat] != turn.player;
        return std::tuple(misfit_of(turn, seat), is_another, pieces_[seat].due);
    };
    std::size_t best = 0;
    for (std::size_t seat = 1; seat < pieces_.size(); ++seat) {
        if (rank(seat) < rank(best)) {
            best = seat;
        }
    }
    return best;
}

/// Returns whether a token on another cell fits the turn as well as the mover's.
bool Walker::may_be_anothers(const Turn& turn, std::size_t mover) const {
    for (std::size_t seat = 0; seat < pieces_.size(); ++seat) {
        if (pieces_[seat].cell != pieces_[mover].cell && strays_in(turn, seat) == 0 &&
            misfit_of(turn, seat) == misfit_of(turn, mover)) {
            return true;
        }
    }
    return false;
}

/// While any token is lost, a roll may be taken for the wrong one's.
bool Walker::are_all_sure() const {
    return std::all_of(pieces_.begin(), pieces_.end(),
                       [](const Piece& piece) { return piece.is_sure; });
}

bool Walker::is_plain_walk() const {
    return rules_.board().start() > 0 && rules_.board().jumps().empty() && pieces_.size() == 1;
}

/// A token on cell 0 leaves the first map blank, or one cell too long.
bool Walker::opens_before_the_map(const Turn& opening, const Turn& next) const {
    const bool is_blank = opening.places.empty() && opening.blank_map != nullptr;
    return is_plain_walk() && (is_blank || !game_.flaws.empty()) && !next.places.empty() &&
           next.places.back()->is_map && next.value > 0 && shows(*next.places.back(), next.value);
}

void Walker::open(const Turn& opening, const Turn* next) {
    const walk::Board& board = rules_.board();
    const walk::Step still{.from = board.start(), .landed = board.start(), .to = board.start()};
    game_.turns = {opening};
    count_maps(opening, still, true);
    if (next != nullptr && opens_before_the_map(opening, *next)) {
        const Utterance* map = opening.places.empty() ? opening.blank_map : opening.places.back();
        game_.flaws = {{Departure::Kind::map, map->at, map, {}}};
        opened_wrongly_ = true;
        pieces_.front().cell = 0;
        return;
    }
    // A place that comes before the last may be a legend, or part of the rules.
    if (opening.places.empty() ||
        std::any_of(opening.places.begin(), opening.places.end(),
                    [&](const Utterance* place) { return passes(*place, still); })) {
        return;
    }
    const Utterance& first = *opening.places.back();
    const bool may_follow_roll =
        std::any_of(opening.numbers.begin(), opening.numbers.end(), [&](const Utterance* number) {
            return rules_.die().can_show(number->value) &&
                   shows(first, step_of(0, number->value).to);
        });
    if (first.is_map && is_plain_walk() && !may_follow_roll) {
        note_flaw({Departure::Kind::map, first.at, &first, still});
        ++fitness_.misfits;
        opened_wrongly_ = distrusts_maps_ = true;
        return;
    }
    if (next != nullptr && !next->places.empty() && explains(*next)) {
        return;
    }
    depart({Departure::Kind::start, first.at, &first, still});
    for (Piece& piece : pieces_) {
        piece.cell = std::min(cell_in(first).value_or(piece.cell), board.length());
    }
}

void Walker::play(Turn turn, bool is_last) {
    game_.turns.push_back(turn);
    if (distrusts_maps_) {
        std::erase_if(turn.places, [](const Utterance* place) { return place->is_map; });
        turn.blank_map = nullptr;
    }
    const std::size_t seat = seat_for(turn);
    const bool is_ambiguous = turn.places.empty() || may_be_anothers(turn, seat);
    Piece& piece = pieces_[seat];
    const walk::Step step = step_in(turn);
    if (game_.is_over) {
        // Other players may finish the round, and a last roll in other words may be a summary.
        const Utterance* winning = game_.turns[game_.last_turn].roll;
        const bool may_sum_up = is_last && turn.places.empty() &&
                                (winning == nullptr || winning->wording != turn.roll->wording);
        if (pieces_.size() == 1 && !game_.departure && !may_sum_up) {
            depart({Departure::Kind::late_end, turn.roll->at, nullptr, step,
                    piece.is_sure && !turn.places.empty()});
        }
        return;
    }
    has_rolled_ = true;
    if (!turn.player.empty()) {
        players_[seat] = turn.player;
    }
    last_mover_ = piece;
    last_mover_.is_sure = are_all_sure();
    judge_roll(turn, step);
    if (!game_.departure) {
        game_.steps.push_back(step);
        game_.movers.push_back(seat);
    }
    count_maps(turn, step, is_last);
    compare(turn, piece, step);
    piece.memory = step.memory;
    if (is_ambiguous) {
        piece.doubt.reset();
    }
    for (Piece& other : pieces_) {
        other.is_sure = other.is_sure && !is_ambiguous;
        piece.due = std::min(piece.due, other.due);  // An extra turn puts nobody behind.
    }
    game_.rounds = std::exchange(piece.due, piece.due + step.rounds());
    game_.is_over = piece.cell == rules_.board().length();
    game_.last_turn = game_.turns.size() - 1;
}

/// A roll that the die cannot show spoils nothing, if the token is seen to move by it.
void Walker::judge_roll(const Turn& turn, const walk::Step& step) {
    if (rules_.die().can_show(turn.value)) {
        ++fitness_.possible;
        return;
    }
    // After a bounce, some programs print how far the token got.
    const bool may_be_net =
        turn.value <= 0 && step.from + rules_.die().highest() > rules_.board().length();
    const bool is_borne_out =
        std::any_of(turn.places.begin(), turn.places.end(),
                    [&step](const Utterance* place) { return shows(*place, step.to); });
    const Departure roll{Departure::Kind::roll, turn.roll->at, nullptr, step,
                         !may_be_net && is_borne_out};
    if (roll.certain && turn.roll->plain && turn.roll->meaning == Meaning::roll) {
        note_flaw(roll);
    } else {
        depart(roll);
    }
}

void Walker::count_maps(const Turn& turn, const walk::Step& step, bool is_last) {
    const auto map = std::find_if(turn.places.rbegin(), turn.places.rend(),
                                  [](const Utterance* place) { return place->is_map; });
    if (map != turn.places.rend()) {
        ++game_.maps;
        const bool is_askew = (*map)->value != static_cast<std::int64_t>(rules_.board().length()) ||
                              (*map)->marked.size() > pieces_.size();
        if (is_askew && !step.overshot) {
            note_flaw({Departure::Kind::map, (*map)->at, *map, step});
        }
    } else if (turn.blank_map != nullptr && turn.places.empty() && game_.maps > 0 && !is_last &&
               step.to > 0) {
        const auto kind = step.overshot ? Departure::Kind::bounce : Departure::Kind::map;
        depart({kind, turn.blank_map->at, turn.blank_map, step});
    }
}

/// Returns the piece's doubt, if a roll leads to a cell from where it was last shown.
std::optional<Departure> Walker::doubt_borne_out(const Piece& piece, walk::Roll roll,
                                                 walk::Cell cell) const {
    const auto from = piece.doubt ? cell_in(*piece.doubt->shown) : std::nullopt;
    if (!from || std::abs(roll) > walk::max_face) {
        return std::nullopt;
    }
    if (*from >= rules_.board().length()) {
        return *from + roll == cell ? piece.doubt : std::nullopt;
    }
    const walk::Step step = rules_.step(*from, roll);
    return step.overshot || step.landed == cell || step.to == cell ? piece.doubt : std::nullopt;
}

/// Returns whether the place shows a piece other than the mover.
bool Walker::confirm_others(const Utterance& place, const Piece& mover) {
    bool shows_any = false;
    for (Piece& other : pieces_) {
        if (&other != &mover && shows(place, other.cell)) {
            const bool is_news = !other.is_sure && other.cell != rules_.board().start();
            game_.steps_shown += is_news && !game_.departure ? 1 : 0;
            other.is_sure = true;
            shows_any = true;
        }
    }
    return shows_any;
}

void Walker::compare(const Turn& turn, Piece& piece, const walk::Step& step) {
    const Utterance* stray = nullptr;
    const Utterance* last = nullptr;  // That is about this piece.
    bool is_shown = false;
    for (const Utterance* place : turn.places) {
        if (!passes(*place, step)) {
            stray = place;
        }
        is_shown = is_shown || shows(*place, step.to);
        piece.is_sure = piece.is_sure || shows(*place, step.from);
        if (!confirm_others(*place, piece) || shows(*place, step.to)) {
            last = place;
        }
    }
    const bool is_certain =
        are_all_sure() && last != nullptr &&
        (last->is_map || game_.steps_shown > 0 || (last->plain && step.overshot));
    if (stray != nullptr && !is_shown) {
        const auto cell = cell_in(*stray);
        depart(doubt_borne_out(piece, step.roll, cell.value_or(0))
                   .value_or(wrong_place(*stray, step, is_certain)));
        // A place past the end is no place to go on from.
        piece = {cell && *cell <= rules_.board().length() ? *cell : step.to, piece.due};
        return;
    }
    if (stray != nullptr && stray->is_map && !last->is_map) {
        depart({Departure::Kind::map, stray->at, stray, step});
    }
    tally(step, stray, is_shown);
    const bool rests = last != nullptr && shows(*last, step.to);
    piece = {step.to, piece.due, rests};
    if (last != nullptr && !rests) {
        piece.doubt = wrong_place(*last, step, is_certain);
    }
}

/// Receives a step, any place that does not fit it, and whether its end was shown.
void Walker::tally(const walk::Step& step, const Utterance* stray, bool is_shown) {
    if (stray != nullptr && !stray->is_map) {
        ++fitness_.misfits;
    }
    if (is_shown && stray == nullptr) {
        ++fitness_.exact;
    }
    if (is_shown && step.to != step.from && !game_.departure) {
        ++game_.steps_shown;
    }
}

void Walker::note_flaw(const Departure& flaw) {
    if (!game_.departure &&
        std::none_of(game_.flaws.begin(), game_.flaws.end(),
                     [&flaw](const Departure& known) { return known.kind == flaw.kind; })) {
        game_.flaws.push_back(flaw);
    }
}

/// After a wrong opening, where the token stands is only a guess.
void Walker::depart(Departure departure) {
    departure.certain = departure.certain && !opened_wrongly_;
    ++fitness_.misfits;
    game_.departure = game_.departure.value_or(departure);
}

WalkGame Walker::game(std::optional<std::size_t> ended_at) && {
    fitness_.exact += game_.is_over && has_rolled_ && !game_.departure ? 1 : 0;
    if (ended_at && !game_.is_over && !game_.departure && !game_.steps.empty()) {
        const walk::Step& step = game_.steps.back();
        const bool is_certain = last_mover_.is_sure && (game_.maps > 0 || game_.steps_shown > 0);
        const bool is_past_end = step.overshot && !pieces_[game_.movers.back()].is_sure;
        const auto kind = is_past_end ? Departure::Kind::end_past_goal : Departure::Kind::early_end;
        depart(doubt_borne_out(last_mover_, step.roll, rules_.board().length())
                   .value_or(Departure{kind, *ended_at, nullptr, step, is_certain}));
    }
    return std::move(game_);
}

}  // namespace nimwalk::referee
