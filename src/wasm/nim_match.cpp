#include "wasm/nim_match.hpp"

#include <fmt/format.h>

#include "base/field_refusal.hpp"
#include "base/text.hpp"
#include "nim/play/computer_player.hpp"
#include "nim/play/human_player.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::page {
namespace {

nim::Move parse_move(std::string_view entry) {
    const std::vector<std::string_view> parts = split(entry, ':');
    if (parts.size() > 3) {
        throw Refusal(fmt::format("The move {} has more than three parts.", quote(entry)));
    }
    const auto number = [&parts](std::size_t part, nim::Count least) {
        return parse_number(parts[part], "A number in a move", {least, max_drawn_marbles});
    };
    if (parts.size() == 2 && parts[0] == "both") {
        return {0, {number(1, 0), 0}, true};
    }
    if (parts.size() == 1) {
        return {0, {number(0, 0), 0}};
    }
    return {static_cast<std::size_t>(number(0, 1) - 1),
            {number(1, 0), parts.size() == 3 ? number(2, 0) : 0}};
}

std::string spell_move(nim::Move move) {
    if (move.both) {
        return fmt::format("both:{}", move.cut.take);
    }
    if (move.cut.split > 0) {
        return fmt::format("{}:{}:{}", move.pile + 1, move.cut.take, move.cut.split);
    }
    return move.pile > 0 ? fmt::format("{}:{}", move.pile + 1, move.cut.take)
                         : std::to_string(move.cut.take);
}

}  // namespace

NimMatch::NimMatch(NimSettings settings, nim::Solver& solver)
    : settings_(std::move(settings)), random_(settings_.seed), play_set_(seat_players(solver)) {
    let_computer_move();
}

nim::PlaySet NimMatch::seat_players(nim::Solver& solver) {
    const nim::Choices& choices = settings_.choices;
    const nim::Setup setup{choices.rules, choices.deal, choices.first};
    nim::HumanInput& input = *this;
    const auto person_called = [&input](const std::string& field, const std::string& name) {
        return blaming(field, [&] { return std::make_shared<nim::HumanPlayer>(name, input); });
    };
    const auto person = person_called("name", settings_.name);
    if (!settings_.has_computer()) {
        const auto second = person_called("second", settings_.second);
        // A play set refuses only a name that both players have.
        return blaming("second", [&] { return nim::PlaySet(setup, person, second, random_); });
    }
    if (choices.computer != nim::Skill::novice) {
        blaming("pile", [&] { solver.admit(choices.deal.largest()); });
    }
    const nim::Skill skill = choices.computer ? *choices.computer : nim::draw_skill(random_);
    const auto computer = std::make_shared<nim::ComputerPlayer>(skill, solver, random_);
    return blaming("name", [&] { return nim::PlaySet(setup, computer, person, random_); });
}

void NimMatch::play(std::string_view entries) {
    if (entries.empty()) {
        return;
    }
    for (const std::string_view entry : split(entries, ',')) {
        play_entry(entry);
        let_computer_move();
    }
}

void NimMatch::play_entry(std::string_view entry) {
    std::string spelling(entry);
    if (entry == "n") {
        play_set_.start_game();
    } else if (entry == "u") {
        decision_ = nim::TakeBack{};
        play_set_.play_turn();
    } else {
        const nim::Move move = parse_move(entry);
        decision_ = move;
        play_set_.play_turn();
        spelling = spell_move(move);
    }
    entries_ += (entries_.empty() ? "" : ",") + spelling;
}

void NimMatch::let_computer_move() {
    while (!play_set_.game().is_over() &&
           !play_set_.player(play_set_.game().to_move()).is_human()) {
        play_set_.play_turn();
    }
}

std::string NimMatch::link() const {
    Link::Fields fields = settings_.fields();
    fields.emplace_back("moves", entries_);
    return Link::write("nim", fields);
}

}  // namespace nimwalk::page
