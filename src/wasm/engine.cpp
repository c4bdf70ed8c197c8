#include "wasm/engine.hpp"

#include <fmt/format.h>

#include "base/field_refusal.hpp"
#include "base/named.hpp"
#include "nimwalk/errors.hpp"
#include "wasm/check.hpp"
#include "wasm/nim_json.hpp"
#include "wasm/walk_json.hpp"
#include "wasm/wording.hpp"
#include "wasm/worksheet.hpp"

namespace nimwalk::page {
namespace {

enum class GameName { nim, walk };
constexpr NameTable<GameName, 2> game_names{{{"nim", GameName::nim}, {"walk", GameName::walk}}};

enum class NimQuestion { play, hint, table, review, worksheet };
constexpr NameTable<NimQuestion, 5> nim_questions{{
    {"play", NimQuestion::play},
    {"hint", NimQuestion::hint},
    {"table", NimQuestion::table},
    {"review", NimQuestion::review},
    {"worksheet", NimQuestion::worksheet},
}};

enum class WalkQuestion { play, design, odds, chances, cells, worksheet };
constexpr NameTable<WalkQuestion, 6> walk_questions{{
    {"play", WalkQuestion::play},
    {"design", WalkQuestion::design},
    {"odds", WalkQuestion::odds},
    {"chances", WalkQuestion::chances},
    {"cells", WalkQuestion::cells},
    {"worksheet", WalkQuestion::worksheet},
}};

template <typename WriteMembers>
std::string json_object(const WriteMembers& write_members) {
    std::string text;
    JsonWriter json([&text](std::string_view piece) { text += piece; });
    write_members(json.begin_object());
    json.end_object();
    return text;
}

void write_error(std::string_view sentence, JsonWriter& json) {
    write_wording("wording", sentence, page_flags(), json.field("error", sentence));
}

std::string json_error(std::string_view sentence) {
    return json_object([sentence](JsonWriter& json) { write_error(sentence, json); });
}

// A stored link with such a wait must still open, so only a board being designed is refused.
void require_every_wait_to_happen(const walk::Rules& rules) {
    if (const std::vector<walk::Cell> idle = rules.idle_waits(); !idle.empty()) {
        throw FieldRefusal(fmt::format("No token could wait on cell {}, as its jump comes first; "
                                       "move the wait, or the jump.",
                                       idle.front()),
                           "wait");
    }
}

}  // namespace

std::string Engine::answer(std::string_view question, std::string_view link,
                           std::string_view argument) {
    try {
        const Link fields(link);
        return json_object([&](JsonWriter& json) {
            const bool is_nim =
                parse_named(fields.require("game"), "The link's game", game_names) == GameName::nim;
            if (question == "check") {
                (is_nim ? write_nim_check : write_walk_check)(fields, argument, json);
            } else if (is_nim) {
                answer_nim(question, fields, argument, json);
            } else {
                answer_walk(question, fields, argument, json);
            }
        });
    } catch (const FieldRefusal& refusal) {
        return json_object([&refusal](JsonWriter& json) {
            write_error(refusal.what(), json);
            json.key("blame").begin_object();
            json.field("field", refusal.field()).field("item", refusal.item()).end_object();
        });
    } catch (const Refusal& refusal) {
        return json_error(refusal.what());
    } catch (const Unfinished& unfinished) {
        solver_.reset();
        return json_error(unfinished.what());
    }
}

void Engine::answer_nim(std::string_view question, const Link& link, std::string_view argument,
                        JsonWriter& json) {
    const NimSettings settings(link);
    nim::Solver& solver = solver_for(settings.choices.rules);
    NimMatch match(settings, solver);
    match.play(link.find("moves").value_or(""));
    switch (parse_named(question, "The question", nim_questions)) {
        case NimQuestion::play:
            match.play(argument);
            return write_nim_state(match, json);
        case NimQuestion::hint:
            return write_nim_hint(match.play_set().game(), solver, json);
        case NimQuestion::table:
            return write_nim_table(settings.choices.deal, solver, json);
        case NimQuestion::review:
            return write_nim_review(match.play_set().game(), solver, json);
        case NimQuestion::worksheet:
            return write_nim_worksheet(settings, solver, json);
    }
}

void Engine::answer_walk(std::string_view question, const Link& link, std::string_view argument,
                         JsonWriter& json) {
    WalkMatch match(link);
    const auto number =
        argument.empty() ? std::nullopt : std::optional(parse_number(argument, "The argument"));
    switch (parse_named(question, "The question", walk_questions)) {
        case WalkQuestion::play:
            match.roll(number.value_or(0));
            return write_walk_state(match, json);
        case WalkQuestion::design:
            require_every_wait_to_happen(match.game().rules());
            return write_walk_state(match, json);
        case WalkQuestion::chances:
            return write_walk_chances(match.game(), progress_, json);
        case WalkQuestion::odds:
            return write_walk_odds(match.game().rules(), number, progress_, json);
        case WalkQuestion::cells:
            return write_walk_cells(match.game().rules(), progress_, json);
        case WalkQuestion::worksheet:
            return write_walk_worksheet(match.game().rules(), link.seed(), json);
    }
}

nim::Solver& Engine::solver_for(const nim::Rules& rules) {
    if (!solver_ || solver_->rules().set().name() != rules.set().name() ||
        solver_->rules().last() != rules.last()) {
        solver_ = std::make_unique<nim::Solver>(rules, nim::Effort{&progress_, 1});
    }
    return *solver_;
}

}  // namespace nimwalk::page
