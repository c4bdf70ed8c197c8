#include "referee/infer/nim/course.hpp"

#include <algorithm>

namespace nimwalk::referee {

void CourseFold::apply(const Opening& opening) {
    course_.start = opening;
    exchanges_in_doubt_ = opening.is_guessed ? 2 : 0;
}

void CourseFold::apply(const Checked& check) {
    const bool is_in_doubt = exchanges_in_doubt_ > 0;
    if (is_in_doubt && check.is_exact && course_.slip) {
        course_.slip->certain = true;
    } else if (is_in_doubt && check.is_exact && !course_.plays.empty()) {
        course_.plays.back().certain = true;
    }
    is_sure_ = !is_in_doubt || check.is_exact || course_.two_people;
    exchanges_in_doubt_ -= is_in_doubt ? 1 : 0;
    course_.exact_sums += check.is_exact && !course_.is_spoilt ? 1 : 0;
    course_.pile = check.pile_after;
}

void CourseFold::apply(Play play) {
    if (play.source == Play::Source::missing) {
        if (!course_.is_spoilt) {
            course_.plays.push_back(play);
            exchanges_in_doubt_ = play.certain ? 0 : 1;
        }
        return;
    }
    const bool is_illegal = play.by_computer() && !rules_.allows(play.pile, play.take);
    const bool is_made_for_person =
        course_.two_people && play.by_computer() && rules_.choices(play.pile) == 1;
    course_.fitness.possible += play.source == Play::Source::inferred && !is_illegal ? 1 : 0;
    course_.fitness.misfits += is_illegal ? 1 : 0;
    moves_by_people_ += play.source == Play::Source::answered || is_made_for_person ? 1 : 0;
    if (!course_.is_spoilt) {
        play.certain = is_sure_;
        course_.plays.push_back(play);
        course_.is_spoilt = is_illegal;
    }
}

void CourseFold::apply(const Attempt& attempt) {
    if (!course_.is_spoilt) {
        course_.attempts.push_back(attempt);
        course_.is_spoilt = attempt.effect != Attempt::Effect::asked_again;
    }
}

void CourseFold::apply(Slip slip) {
    ++course_.fitness.misfits;
    if (!std::exchange(course_.is_spoilt, true)) {
        slip.certain = slip.certain && (is_sure_ || slip.kind != Slip::Kind::miscount);
        course_.slip = slip;
        exchanges_in_doubt_ = slip.kind == Slip::Kind::refusal ? 1 : 0;
    }
}

void CourseFold::apply(const Mention& mention) {
    if (mention.is_computer) {
        course_.computers.push_back(mention.name);
    } else {
        course_.people.push_back({mention.name, moves_by_people_});
    }
}

void CourseFold::apply(const Called& call) {
    const std::vector<Attempt>& attempts = course_.attempts;
    if (course_.is_spoilt) {
        return;
    }
    const std::string_view name = call.name->words;
    if (attempts.empty() || attempts.back().reply.begin != call.exchange.begin) {
        players_.insert(name);
    } else if (name != course_.last_called) {
        handovers_.push_back({attempts.size() - 1, course_.last_called, name});
    }
    course_.last_called = name;
}

void CourseFold::apply(const StatedLimit& limit) {
    if (!course_.is_spoilt) {
        course_.limits.push_back(limit);
    }
}

/// Where a computer never moves, two people are playing.
void CourseFold::settle_mode() {
    std::vector<Play>& plays = course_.plays;
    const auto is_missing = [](const Play& play) { return play.source == Play::Source::missing; };
    const auto missing = std::count_if(plays.begin(), plays.end(), is_missing);
    const bool computer_chose = std::any_of(plays.begin(), plays.end(), [&](const Play& play) {
        return play.by_computer() && !is_missing(play) && rules_.choices(play.pile) != 1;
    });
    course_.two_people = (course_.two_people || missing > 0) && !computer_chose;
    if (!course_.two_people) {
        course_.fitness.misfits += missing;
        return;
    }
    std::erase_if(plays, is_missing);
    for (Play& play : plays) {
        if (play.by_computer()) {
            play.source = Play::Source::forced;
        }
    }
}

/// Between two people, an illegal take leaves the same pile whether it is asked again or costs the
/// turn. Only the name in the next question tells which.
void CourseFold::stop_at_lost_turn() {
    const auto lost = std::find_if(handovers_.begin(), handovers_.end(), [&](const Handover& one) {
        return players_.contains(one.from) && players_.contains(one.to);
    });
    if (lost == handovers_.end() || !course_.two_people) {
        return;
    }
    course_.attempts.resize(lost->attempt + 1);
    course_.attempts.back().effect = Attempt::Effect::turn_passed;
    const std::size_t at = course_.attempts.back().reply.begin;
    std::erase_if(course_.plays, [at](const Play& play) { return play.at > at; });
    course_.slip.reset();
    course_.is_spoilt = true;
}

Course CourseFold::finished() && {
    settle_mode();
    stop_at_lost_turn();
    return std::move(course_);
}

}  // namespace nimwalk::referee
