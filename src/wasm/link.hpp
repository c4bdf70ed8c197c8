// The part of the page's address after the '#', which holds a whole game as named fields.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace nimwalk::page {

constexpr std::size_t max_link_characters = 32'000;

class Link {
public:
    /// Receives "v=1&seed=7&game=nim", with or without its '#'. Throws a Refusal if it is too long,
    /// malformed or of another version.
    explicit Link(std::string_view text);

    /// Returns a field's value, if the link has the field.
    std::optional<std::string> find(std::string_view key) const;

    /// Returns a field's value, or throws a Refusal that says that it is missing.
    std::string require(std::string_view key) const;

    /// Returns the seed, which every link has. Throws a Refusal if it is missing or no seed.
    std::uint64_t seed() const;

    /// Throws a Refusal if there is any field but these, the version and the game.
    void allow_only(const std::vector<std::string>& keys) const;

    /// Returns the link less one field, which it need not have.
    Link without(std::string_view key) const;

    using Fields = std::vector<std::pair<std::string, std::string>>;

    /// Returns the text of a link to a game with these fields, leaving out the empty ones. The game
    /// comes last, so that a link that is cut short is always noticed. Throws a Refusal if the text
    /// is longer than max_link_characters.
    static std::string write(std::string_view game, const Fields& fields);

private:
    Fields fields_;  ///< Decoded; no key comes twice.
};

}  // namespace nimwalk::page
