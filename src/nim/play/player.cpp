#include "nim/play/player.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::nim {

Player::Player(std::string_view name) : name_(printable(trim(name))) {
    if (name_.empty()) {
        throw Refusal("A name cannot be empty.");
    }
    if (!is_utf8(name)) {
        throw Refusal("A name must be UTF-8 text.");
    }
    if (const std::size_t length = count_characters(name_); length > max_name_characters) {
        throw Refusal(fmt::format("A name may have at most {} characters, not {}.",
                                  max_name_characters, length));
    }
}

void Player::record_game(bool won) {
    ++plays_;
    if (won) {
        ++score_;
    }
}

}  // namespace nimwalk::nim
