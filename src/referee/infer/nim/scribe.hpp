// Writes down one game, exchange by exchange, and keeps count of how well its numbers come out.
#pragma once

#include "referee/infer/nim/follower.hpp"
#include "referee/infer/nim/turn_watch.hpp"

namespace nimwalk::referee {

class Scribe {
public:
    using Utterances = std::span<const Utterance>;

    /// Receives the run, and the fitness to add to. All three must outlive the scribe. Unless the
    /// game's own menu says otherwise, two people play it if they played the last.
    Scribe(const Transcript& run, const NimContext& context, Fitness& fitness, bool two_people);

    bool has_begun() const { return game_.start.has_value(); }
    std::optional<Marbles> start() const { return game_.start; }
    std::optional<Marbles> pile() const { return game_.pile; }

    /// Receives an answer, or null at the opening, and some of its reply. Notes nothing.
    std::optional<Explanation> explanation_of(const Utterance* answer, Utterances reply,
                                              bool ends_game) const;

    /// Receives an answer and all of its reply, where both are in the transcript, whether another
    /// move follows, and whether the program was left waiting instead.
    void note(const Utterance* answer, Utterances reply, Span span, bool move_follows, bool waits);

    NimGame game() &&;

private:
    bool says_back(const Utterance& take, const Utterance* answer) const;
    Exchange exchange_of(const Utterance* answer, Utterances reply, bool ends_game) const;
    std::optional<Marbles> pile_before(const Exchange& exchange) const;
    void note_setup(Utterances opening);
    void note_start(const Exchange& exchange, const Explanation& account);
    void note_answer(const Exchange& exchange, const Explanation& account, Span span);
    void note_plays(const Exchange& exchange, const Explanation& account, Span span);
    void note_sums(const Exchange& exchange, const Explanation& account, bool was_known);
    std::vector<const Utterance*> misfits_in(const Exchange& exchange,
                                             const Explanation& account) const;
    void note_play(Play play, bool counts, bool is_sure);
    void note_second_move(const Explanation& account, Span span);
    void note_miscount(const Exchange& exchange, Slip slip, bool is_sure);
    void note_question(Utterances reply, const Explanation& account, Span span);
    void note_slip(const Slip& slip);
    void settle_mode();

    const Transcript& run_;
    const NimContext& context_;
    const OnePile& rules_;
    Fitness& fitness_;
    bool announces_takes_;  ///< Whether the program has any wording for the computer's take.
    NimGame game_;
    TurnWatch turns_;
    std::size_t moves_made_ = 0;  ///< By people.
    bool start_is_guessed_ = false;
    bool is_unconfirmed_ = false;  ///< Whether the last exchange showed too little to be sure of.
};

}  // namespace nimwalk::referee
