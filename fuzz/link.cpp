// The input is a link to the page.
#include <nlohmann/json.hpp>

#include "target.hpp"
#include "wasm/engine.hpp"

namespace {

// The page has a Stop button for long work, and this presses it.
class Impatient final : public nimwalk::Progress {
public:
    void report(std::string_view /*task*/, double /*share*/) override {
        if (++reports_ > 5) {
            throw nimwalk::Unfinished("Stopped.");
        }
    }

private:
    unsigned reports_ = 0;
};

nlohmann::json ask(std::string_view question, std::string_view link) {
    Impatient impatient;
    return nlohmann::json::parse(nimwalk::page::Engine(impatient).answer(question, link, ""));
}

}  // namespace

void fuzz(std::string_view input) {
    const nlohmann::json state = ask("play", input);
    if (state.contains("error")) {
        throw nimwalk::Refusal(state["error"].get<std::string>());
    }
    require(ask("play", state["link"].get<std::string>()) == state);
    for (const char* question : {"hint", "table", "review", "odds", "chances"}) {
        require(ask(question, input).is_object());
    }
}
