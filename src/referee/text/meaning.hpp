// All that the referee can understand. A language file says which words carry each meaning, so the
// code knows meanings and never words.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>

namespace nimwalk::referee {

/// Meanings that compete for the same words. Within a family, the first pattern that fits wins.
enum class Family : std::uint8_t { number, result, claim, event, question, key, option, trace };

enum class Meaning : std::uint8_t {
    none,

    // What a number is.
    ignore,
    most,   ///< The most that a question says may be taken.
    least,  ///< The least.
    start,  ///< The pile, as a game opens.
    pile,
    take,  ///< The computer's.
    move,  ///< The player's take, typed or said back.
    score,
    plays,
    roll,
    late_roll,   ///< Told after the place that it leads to.
    second_die,  ///< To be added to the roll before it.
    cell,
    rounds,

    no_result,
    wins,
    loses,

    // How the computer says that it plays.
    no_claim,
    weak,
    smart,

    complaint,
    resigns,
    undo,
    turn_of,

    // What a question asks.
    refers_back,  ///< Nothing of its own, as in "Your choice:".
    ask_move,
    ask_amount,  ///< How many, with no verb: a move if there is a pile, or else its size.
    ask_seat,    ///< Only a player's number: a move if there is a pile, or else a name.
    ask_leave,   ///< How many to leave.
    ask_size,
    ask_lowest,  ///< The lower end of the starting range.
    ask_highest,
    ask_fewest,  ///< The least that a move may take, or a die show.
    ask_most,
    ask_players,
    ask_games,
    ask_seed,
    ask_name,
    ask_chat,  ///< Something that has no bearing on the game.
    ask_again,
    ask_new_set,
    ask_quit,
    ask_level,
    ask_first,
    ask_mode,
    ask_detour,  ///< Whether to see the rules, a hint or the like.
    ask_confirm,
    ask_roll,
    pause,

    // Where the key of an option stands.
    no_key,
    key_after_label,
    key_before_label,
    key_alone,

    // What an option does.
    yes,
    no,
    detour,
    new_set,
    again,
    leave,
    two_people,
    weak_level,
    smart_level,
    hard_level,  ///< A promise of good play, though not of perfect play.
    computer,
    play,

    // What a runtime prints as a program dies.
    dies_unstarted,
    dies_on_text,
    dies_on_eof,
    dies,
};

Family family_of(Meaning meaning);

/// Returns the meaning that a language file calls so: "ask-move".
std::optional<Meaning> meaning_named(std::string_view name);

template <typename Value, typename Values = std::initializer_list<Value>>
bool is_among(Value value, const Values& values) {
    return std::find(values.begin(), values.end(), value) != values.end();
}

/// Whom a name means, going by its words alone.
enum class Party : std::uint8_t { unknown, person, machine };

}  // namespace nimwalk::referee
