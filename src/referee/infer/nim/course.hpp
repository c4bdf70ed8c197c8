// The moves of one game, and the fold that makes them of its events.
#pragma once

#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "referee/infer/nim/events.hpp"

namespace nimwalk::referee {

/// How a game went, up to the slip or the unrefused attempt that spoilt it.
struct Course {
    bool two_people = false;
    std::optional<Opening> start;
    std::optional<Marbles> pile;
    std::size_t answers = 0;
    std::vector<Span> replies;  ///< To legal moves.
    std::vector<Play> plays;
    std::vector<Attempt> attempts;
    std::vector<StatedLimit> limits;
    std::optional<Slip> slip;
    bool is_spoilt = false;
    std::size_t exact_sums = 0;
    Fitness fitness;

    /// The names by which the questions and the takes call a player, each with the number of moves
    /// that the people had made before it.
    std::vector<std::pair<const Name*, std::size_t>> people;
    std::vector<const Name*> computers;
    std::string_view last_called;

    bool starts_with(Marbles marbles) const { return start && start->pile == marbles; }
    bool was_played() const { return start && answers > 0; }
    bool is_against_computer() const { return was_played() && !two_people; }
};

class CourseFold {
public:
    /// Receives rules that outlive the fold, and whether two people are expected to play.
    CourseFold(const OnePile& rules, bool two_people)
        : rules_(rules), course_{.two_people = two_people} {}

    void add(const Event& event) {
        std::visit([this](const auto& one) { apply(one); }, event);
    }

    const Course& so_far() const { return course_; }
    Course finished() &&;

private:
    /// After an attempt, the next question called on somebody else.
    struct Handover {
        std::size_t attempt;
        std::string_view from;
        std::string_view to;
    };

    void apply(const Answered& /*event*/) { ++course_.answers; }
    void apply(const Opening& opening);
    void apply(const Checked& check);
    void apply(const Fitness& fitness) { course_.fitness += fitness; }
    void apply(const Accepted& accepted) { course_.replies.push_back(accepted.reply); }
    void apply(Play play);
    void apply(const Attempt& attempt);
    void apply(Slip slip);
    void apply(const Mention& mention);
    void apply(const Called& call);
    void apply(const StatedLimit& limit);
    void settle_mode();
    void stop_at_lost_turn();

    const OnePile& rules_;
    Course course_;
    std::size_t moves_by_people_ = 0;

    /// After a step that nothing showed, a wrong count may be that step's doing. So many exchanges
    /// prove nothing, unless a sum comes out in one.
    int exchanges_in_doubt_ = 0;
    bool is_sure_ = true;  ///< Of the exchange in hand.

    std::set<std::string_view> players_;  ///< Other names may be only the words of a complaint.
    std::vector<Handover> handovers_;
};

}  // namespace nimwalk::referee
