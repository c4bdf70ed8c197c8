#include "referee/infer/nim/scribe.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace nimwalk::referee {
namespace {

/// Receives an answer with its reply. Returns whether that ends with the line that was answered.
bool repeats_question(std::string_view text, Span exchange) {
    constexpr std::size_t longest_question = 200;
    const std::size_t reach = std::min(exchange.begin, longest_question);
    const std::string_view before = trim(text.substr(exchange.begin - reach, reach));
    const std::string_view question = before.substr(before.rfind('\n') + 1);
    return trim(text.substr(exchange.begin, exchange.end - exchange.begin)).ends_with(question);
}

}  // namespace

Scribe::Scribe(const Transcript& run, const NimContext& context, Fitness& fitness, bool two_people)
    : run_(run),
      context_(context),
      rules_(context.rules),
      fitness_(fitness),
      announces_takes_(is_among(Meaning::take, context.assumptions.roles)),
      game_{.two_people = two_people} {}

/// Where no pile follows, only this tells the player's own take from the computer's.
bool Scribe::says_back(const Utterance& take, const Utterance* answer) const {
    const bool names_player =
        !take.names.empty() && take.names.back().words == turns_.last_called();
    return answer != nullptr && take.value == answer->value && !take.is_about(Party::machine) &&
           (game_.two_people || names_player);
}

Exchange Scribe::exchange_of(const Utterance* answer, Utterances reply, bool ends_game) const {
    Exchange exchange{.answer = answer, .ends_game = ends_game};
    // After the result come scores and totals. Only a pile below zero shows that one was a move.
    const bool overdraws = std::any_of(reply.begin(), reply.end(), [](const Utterance& one) {
        return one.meaning == Meaning::pile && one.value < 0;
    });
    bool is_closed = false;
    for (const Utterance& one : reply) {
        is_closed = is_closed || (ends_game && family_of(one.meaning) == Family::result);
        const Meaning role = context_.assumptions.role_of(one);
        if (is_closed && (one.is_bare() || one.value == game_.start || role == Meaning::move ||
                          (role == Meaning::take && !overdraws))) {
            continue;
        }
        if (role == Meaning::pile || (role == Meaning::start && answer == nullptr)) {
            exchange.piles.push_back(&one);
        } else if (role == Meaning::move || (role == Meaning::take && says_back(one, answer))) {
            exchange.echoes.push_back(&one);
        } else if (role == Meaning::take) {
            exchange.takes.push_back(&one);
        }
        exchange.complains = exchange.complains || role == Meaning::complaint;
    }
    // Some programs repeat the starting pile in every turn.
    const auto is_start = [this](const Utterance* pile) { return pile->value == game_.start; };
    if (!says(reply, Meaning::undo) &&
        !std::all_of(exchange.piles.begin(), exchange.piles.end(), is_start)) {
        std::erase_if(exchange.piles, is_start);
    }
    // A size that was asked for twice was turned down the first time.
    while (exchange.piles.size() > 1 && exchange.piles[0]->answer != nullptr &&
           exchange.piles[1]->answer != nullptr) {
        exchange.piles.erase(exchange.piles.begin());
    }
    return exchange;
}

/// A pile that is only drawn, or never shown, is known if every game starts with the same.
std::optional<Marbles> Scribe::pile_before(const Exchange& exchange) const {
    const Range start = context_.exercise.start;
    const bool is_given =
        start.low == start.high && exchange.answer == nullptr && exchange.piles.empty();
    return is_given ? std::optional(static_cast<Marbles>(start.low)) : game_.pile;
}

std::optional<Explanation> Scribe::explanation_of(const Utterance* answer, Utterances reply,
                                                  bool ends_game) const {
    const Exchange exchange = exchange_of(answer, reply, ends_game);
    return explain(pile_before(exchange), exchange, rules_);
}

void Scribe::note(const Utterance* answer, Utterances reply, Span span, bool move_follows,
                  bool waits) {
    if (answer == nullptr) {
        note_setup(reply);
    }
    const bool has_result = says(reply, Family::result);
    Exchange exchange = exchange_of(answer, reply, !move_follows && (!waits || has_result));
    exchange.asks_again = answer != nullptr && repeats_question(run_.text, span);
    const std::optional<Explanation> account = explain(pile_before(exchange), exchange, rules_);
    game_.answers += answer != nullptr ? 1 : 0;
    if (!account) {
        return;
    }
    if (run_.is_pasted() && says(reply, Meaning::undo) && !exchange.piles.empty() &&
        exchange.piles.back()->value > account->after) {
        game_.is_spoilt = true;
        game_.pile = exchange.piles.back()->value;
        return;
    }
    const bool was_known = has_begun();
    if (!was_known) {
        note_start(exchange, *account);
    }
    note_sums(exchange, *account, was_known);
    if (answer != nullptr) {
        note_answer(exchange, *account, span);
    }
    // One pile beside a take may be the pile before it, or after.
    start_is_guessed_ = was_known ? start_is_guessed_
                                  : exchange.piles.size() == 1 && !exchange.takes.empty() &&
                                        exchange.piles[0]->at < exchange.takes[0]->at;
    note_plays(exchange, *account, span);
    start_is_guessed_ = start_is_guessed_ && !was_known;
    game_.pile = account->misfits.empty() ? account->after : account->misfits.back()->value;
    if (move_follows) {
        note_question(reply, *account, span);
    } else if (has_result && answer != nullptr && !game_.is_spoilt) {
        const std::vector<Marbles> line = forced_line(*game_.pile, rules_);
        const bool is_decided = rules_.is_over(line.empty() ? *game_.pile : line.back());
        (is_decided ? fitness_.exact : fitness_.misfits) += 1;
    }
}

void Scribe::note_setup(Utterances opening) {
    for (const Utterance& one : opening) {
        game_.has_new_players = game_.has_new_players || one.meaning == Meaning::ask_name;
        const Meaning chosen = one.answer != nullptr ? one.answer->chosen : one.meaning;
        if (chosen == Meaning::new_set ||
            (chosen == Meaning::again && game_.asked_for == Meaning::none)) {
            game_.asked_for = chosen;
        }
        if (one.answer != nullptr &&
            (chosen == Meaning::two_people || chosen == Meaning::computer)) {
            game_.two_people = chosen == Meaning::two_people;
        }
    }
}

void Scribe::note_start(const Exchange& exchange, const Explanation& account) {
    game_.start = account.before;
    if (exchange.piles.empty()) {
        return;
    }
    const Utterance& first = *exchange.piles.front();
    const bool is_shown = first.value == account.before && exchange.answer == nullptr;
    const bool is_low = account.before < static_cast<Marbles>(context_.exercise.start.low);
    // A computer that moves in silence may have moved already, and pasted text may lack its top.
    const bool may_be_late =
        first.meaning != Meaning::start && (!announces_takes_ || (run_.is_pasted() && is_low));
    game_.start_at = first.at;
    game_.start_is_chosen = first.answer != nullptr;
    fitness_.exact += game_.start_is_chosen && exchange.piles.size() > 1 &&
                              exchange.piles[1]->value == first.value
                          ? 1
                          : 0;
    game_.start_is_drawn = first.answer == nullptr &&
                           game_.answers <= (exchange.answer != nullptr ? 0U : 1U) &&
                           (is_shown || !context_.assumptions.sceptical) && !may_be_late;
}

void Scribe::note_answer(const Exchange& exchange, const Explanation& account, Span span) {
    const Marbles take = exchange.answer->value;
    for (const Utterance* echo : exchange.echoes) {
        const bool is_own = echo->value == take || echo->value == account.taken;
        fitness_.misfits +=
            is_own || !rules_.allows(account.before, take) || exchange.ends_game ? 0 : 1;
        if (is_own && !echo->names.empty()) {
            game_.people.push_back({&echo->names.back(), moves_made_});
        }
    }
    for (const Utterance* echo : {account.said_back, exchange.answer}) {
        if (echo != nullptr && !echo->names.empty()) {
            game_.people.push_back({&echo->names.back(), moves_made_});
        }
    }
    if (rules_.allows(account.before, take)) {
        if (account.taken) {
            game_.replies.push_back(span);
            return;
        }
        const bool is_sure = exchange.complains || !announces_takes_;
        const bool is_first_slip = !game_.is_spoilt;
        note_slip({Slip::Kind::refusal, span, account.before, take, {}, 0, is_sure});
        is_unconfirmed_ = is_first_slip;
        return;
    }
    Attempt attempt{account.before, take, Attempt::Effect::asked_again, span, exchange.complains};
    if (account.taken == take && take != 0) {
        attempt.effect = Attempt::Effect::applied;
    } else if (exchange.ends_game) {
        attempt.effect = Attempt::Effect::game_ended;
    } else if (!account.plays.empty()) {
        attempt.effect = Attempt::Effect::turn_passed;
    }
    const bool was_meant = run_.purpose == Purpose::illegal_move;
    fitness_.misfits += attempt.effect != Attempt::Effect::asked_again && !was_meant ? 1 : 0;
    if (!game_.is_spoilt) {
        game_.attempts.push_back(attempt);
    }
    game_.is_spoilt = game_.is_spoilt || attempt.effect != Attempt::Effect::asked_again;
}

void Scribe::note_sums(const Exchange& exchange, const Explanation& account, bool was_known) {
    const bool is_exact = account.is_exact && (was_known || exchange.piles.size() > 1);
    fitness_.exact +=
        std::max<std::int64_t>(account.last_shown - (was_known ? 0 : account.first_shown), 0);
    game_.exact_sums += is_exact && !game_.is_spoilt ? 1 : 0;
    if (is_exact && is_unconfirmed_ && (game_.slip || !game_.plays.empty())) {
        // The pile was indeed left as it was.
        (game_.slip ? game_.slip->certain : game_.plays.back().certain) = true;
    }
}

/// A pile that no take was told for is a wrong count, unless a move in silence explains it.
std::vector<const Utterance*> Scribe::misfits_in(const Exchange& exchange,
                                                 const Explanation& account) const {
    if (account.plays.empty() || account.plays.back().source != Play::Source::inferred) {
        return account.misfits;
    }
    const Play& play = account.plays.back();
    const bool is_legal = rules_.allows(play.pile, play.take);
    // A program may make a person's only move for them.
    if (game_.two_people ? is_legal && rules_.choices(play.pile) == 1
                         : is_legal || !announces_takes_) {
        return account.misfits;
    }
    return {*std::find_if(exchange.piles.begin(), exchange.piles.end(),
                          [&play](const Utterance* pile) { return pile->at == play.at; })};
}

void Scribe::note_plays(const Exchange& exchange, const Explanation& account, Span span) {
    // After a move that nothing showed, a wrong count may be that move's doing.
    const bool is_sure = ((!is_unconfirmed_ || game_.two_people) && !start_is_guessed_) ||
                         (account.is_exact && exchange.answer != nullptr);
    is_unconfirmed_ = is_unconfirmed_ && !account.taken && game_.slip && !game_.slip->certain &&
                      game_.slip->kind == Slip::Kind::refusal;
    Slip miscount{Slip::Kind::miscount, span, account.before, account.taken};
    const std::vector<const Utterance*> misfits = misfits_in(exchange, account);
    for (const Play& play : account.plays) {
        if (!misfits.empty() && misfits.front()->at == play.at) {
            break;
        }
        if (play.source == Play::Source::stated &&
            (misfits.empty() || play.at < misfits.front()->at)) {
            miscount.computer_take = play.take;
        }
        const bool counts = (misfits.empty() || !play.by_computer()) &&
                            (account.second_take == nullptr || play.at < account.second_take->at);
        note_play(play, counts, is_sure);
    }
    for (const Utterance* take : account.computer_takes) {
        if (!take->names.empty()) {
            game_.computers.push_back(&take->names.back());
        }
    }
    if (account.second_take != nullptr) {
        note_second_move(account, span);
    }
    for (const Utterance* misfit : misfits) {
        miscount.reply.begin = misfit->at;
        miscount.shown = misfit->value;
        note_miscount(exchange, miscount, is_sure);
    }
}

void Scribe::note_play(Play play, bool counts, bool is_sure) {
    const bool is_legal = rules_.allows(play.pile, play.take);
    const bool is_inferred = play.source == Play::Source::inferred;
    const bool is_for_person =
        game_.two_people && play.by_computer() && rules_.choices(play.pile) == 1;
    fitness_.possible += is_inferred && is_legal ? 1 : 0;
    fitness_.misfits += play.by_computer() && !is_legal ? 1 : 0;
    moves_made_ += play.source == Play::Source::answered || is_for_person ? 1 : 0;
    if (counts && !game_.is_spoilt) {
        // Pasted text may have lost the answer that this seems to stand in for.
        play.certain = is_sure && !(is_inferred && announces_takes_ && run_.is_pasted());
        game_.plays.push_back(play);
        game_.is_spoilt = play.by_computer() && !is_legal;
    }
}

/// The move between the two may have been lost in the copying, or not known for one.
void Scribe::note_second_move(const Explanation& account, Span span) {
    const bool was_answered =
        std::any_of(run_.answers.begin(), run_.answers.end(), [&](const Answer& typed) {
            return typed.span.begin > account.computer_takes.front()->at &&
                   typed.span.begin < account.second_take->at;
        });
    note_slip({.kind = Slip::Kind::second_move,
               .reply = {account.second_take->at, span.end},
               .certain = !run_.is_pasted() && !was_answered});
}

void Scribe::note_miscount(const Exchange& exchange, Slip slip, bool is_sure) {
    // A pile that grows in pasted text may be an undo, or another game.
    const bool follows_answer =
        exchange.answer != nullptr && (!run_.is_pasted() || slip.shown <= slip.pile);
    slip.certain = is_sure && (follows_answer || (slip.computer_take && slip.shown < slip.pile));
    if (slip.take && slip.computer_take &&
        exchange.piles.front()->value == slip.pile - *slip.take) {
        slip.pile -= *std::exchange(slip.take, std::nullopt);
    }
    note_slip(slip);
}

/// Receives a reply that ends by asking for a move.
void Scribe::note_question(Utterances reply, const Explanation& account, Span span) {
    const bool was_moved = !account.plays.empty();
    if (rules_.choices(*game_.pile) == 0) {
        note_slip({Slip::Kind::no_end,
                   {span.end - 1, span.end},
                   *game_.pile,
                   {},
                   {},
                   0,
                   !run_.is_pasted()});
    } else if (was_moved && !account.plays.back().by_computer() && !game_.is_spoilt) {
        is_unconfirmed_ = announces_takes_ || !account.is_exact;
        game_.plays.push_back(
            {Play::Source::missing, *game_.pile, 0, span.end - 1, !is_unconfirmed_});
    }
    const std::size_t last_play = was_moved ? account.plays.back().at : 0;
    Marbles shown = *game_.pile;
    std::string called;
    for (const Utterance& one : reply) {
        const Meaning role = context_.assumptions.role_of(one);
        shown = role == Meaning::pile ? one.value : shown;
        if (one.at < last_play || game_.is_spoilt) {
            continue;
        }
        if ((role == Meaning::most || role == Meaning::least) &&
            context_.assumptions.believes(one)) {
            game_.limits.push_back({&one, *game_.pile, shown});
        } else if (role == Meaning::turn_of && !one.names.empty()) {
            const bool is_in_question =
                run_.view({one.at, span.end}).find('\n') == std::string::npos;
            if (one.names.back().party != Party::machine || is_in_question) {
                game_.people.push_back({&one.names.back(), moves_made_});
                called = one.names.back().words;
            }
        }
    }
    const bool follows_attempt =
        !game_.attempts.empty() && game_.attempts.back().reply.begin == span.begin;
    turns_.note_question(called,
                         follows_attempt ? std::optional(game_.attempts.size() - 1) : std::nullopt);
}

void Scribe::note_slip(const Slip& slip) {
    ++fitness_.misfits;
    if (!game_.is_spoilt) {
        game_.slip = slip;
        is_unconfirmed_ = false;
    }
    game_.is_spoilt = true;
}

/// Where a computer never moves, two people are playing.
void Scribe::settle_mode() {
    const auto count = [this](Play::Source source) {
        return std::count_if(game_.plays.begin(), game_.plays.end(), [&](const Play& play) {
            return play.source == source &&
                   (source == Play::Source::missing || rules_.choices(play.pile) != 1);
        });
    };
    const auto missing = count(Play::Source::missing);
    game_.two_people = (game_.two_people || missing > 0) &&
                       count(Play::Source::stated) + count(Play::Source::inferred) == 0;
    if (game_.two_people) {
        std::erase_if(game_.plays,
                      [](const Play& play) { return play.source == Play::Source::missing; });
        for (Play& play : game_.plays) {
            play.source = play.by_computer() ? Play::Source::forced : play.source;
        }
    } else {
        fitness_.misfits += missing;
    }
}

NimGame Scribe::game() && {
    settle_mode();
    turns_.stop_at_lost_turn(game_);
    return std::move(game_);
}

}  // namespace nimwalk::referee
