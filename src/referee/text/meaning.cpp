#include "referee/text/meaning.hpp"

#include <array>

namespace nimwalk::referee {
namespace {

struct NamedMeaning {
    Meaning meaning;
    std::string_view name;
    Family family;
};

constexpr auto named_meanings = std::to_array<NamedMeaning>({
    {Meaning::ignore, "ignore", Family::number},
    {Meaning::most, "most", Family::number},
    {Meaning::least, "least", Family::number},
    {Meaning::start, "start", Family::number},
    {Meaning::pile, "pile", Family::number},
    {Meaning::take, "take", Family::number},
    {Meaning::move, "move", Family::number},
    {Meaning::score, "score", Family::number},
    {Meaning::plays, "plays", Family::number},
    {Meaning::roll, "roll", Family::number},
    {Meaning::late_roll, "late-roll", Family::number},
    {Meaning::second_die, "second-die", Family::number},
    {Meaning::cell, "cell", Family::number},
    {Meaning::rounds, "rounds", Family::number},
    {Meaning::no_result, "no-result", Family::result},
    {Meaning::wins, "wins", Family::result},
    {Meaning::loses, "loses", Family::result},
    {Meaning::no_claim, "no-claim", Family::claim},
    {Meaning::weak, "weak", Family::claim},
    {Meaning::smart, "smart", Family::claim},
    {Meaning::complaint, "complaint", Family::event},
    {Meaning::resigns, "resigns", Family::event},
    {Meaning::undo, "undo", Family::event},
    {Meaning::turn_of, "turn-of", Family::event},
    {Meaning::refers_back, "refers-back", Family::question},
    {Meaning::ask_move, "ask-move", Family::question},
    {Meaning::ask_amount, "ask-amount", Family::question},
    {Meaning::ask_seat, "ask-seat", Family::question},
    {Meaning::ask_leave, "ask-leave", Family::question},
    {Meaning::ask_size, "ask-size", Family::question},
    {Meaning::ask_lowest, "ask-lowest", Family::question},
    {Meaning::ask_highest, "ask-highest", Family::question},
    {Meaning::ask_fewest, "ask-fewest", Family::question},
    {Meaning::ask_most, "ask-most", Family::question},
    {Meaning::ask_players, "ask-players", Family::question},
    {Meaning::ask_games, "ask-games", Family::question},
    {Meaning::ask_seed, "ask-seed", Family::question},
    {Meaning::ask_name, "ask-name", Family::question},
    {Meaning::ask_chat, "ask-chat", Family::question},
    {Meaning::ask_again, "ask-again", Family::question},
    {Meaning::ask_new_set, "ask-new-set", Family::question},
    {Meaning::ask_quit, "ask-quit", Family::question},
    {Meaning::ask_level, "ask-level", Family::question},
    {Meaning::ask_first, "ask-first", Family::question},
    {Meaning::ask_mode, "ask-mode", Family::question},
    {Meaning::ask_detour, "ask-detour", Family::question},
    {Meaning::ask_confirm, "ask-confirm", Family::question},
    {Meaning::ask_roll, "ask-roll", Family::question},
    {Meaning::pause, "pause", Family::question},
    {Meaning::no_key, "no-key", Family::key},
    {Meaning::key_after_label, "key-after-label", Family::key},
    {Meaning::key_before_label, "key-before-label", Family::key},
    {Meaning::key_alone, "key-alone", Family::key},
    {Meaning::yes, "yes", Family::option},
    {Meaning::no, "no", Family::option},
    {Meaning::detour, "detour", Family::option},
    {Meaning::new_set, "new-set", Family::option},
    {Meaning::again, "again", Family::option},
    {Meaning::leave, "leave", Family::option},
    {Meaning::two_people, "two-people", Family::option},
    {Meaning::weak_level, "weak-level", Family::option},
    {Meaning::smart_level, "smart-level", Family::option},
    {Meaning::hard_level, "hard-level", Family::option},
    {Meaning::computer, "computer", Family::option},
    {Meaning::play, "play", Family::option},
    {Meaning::dies_unstarted, "dies-unstarted", Family::trace},
    {Meaning::dies_on_text, "dies-on-text", Family::trace},
    {Meaning::dies_on_eof, "dies-on-eof", Family::trace},
    {Meaning::dies, "dies", Family::trace},
});

/// Nearly every utterance is asked for its family, so this is looked up and not searched for.
constexpr auto families = [] {
    std::array<Family, named_meanings.size() + 1> all{};
    all[static_cast<std::size_t>(Meaning::none)] = Family::event;
    for (const NamedMeaning& entry : named_meanings) {
        all[static_cast<std::size_t>(entry.meaning)] = entry.family;
    }
    return all;
}();

}  // namespace

Family family_of(Meaning meaning) {
    return families[static_cast<std::size_t>(meaning)];
}

std::optional<Meaning> meaning_named(std::string_view name) {
    for (const NamedMeaning& entry : named_meanings) {
        if (entry.name == name) {
            return entry.meaning;
        }
    }
    return std::nullopt;
}

}  // namespace nimwalk::referee
