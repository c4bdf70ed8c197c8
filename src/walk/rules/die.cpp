#include "walk/rules/die.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/numbers.hpp"
#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::walk {
namespace {

using Weights = std::vector<std::uint64_t>;

constexpr std::string_view a_face = "A face of --die";

// Receives the weights of a sum. Returns them after one more die of 1..sides is added.
Weights with_another_die(const Weights& weights, std::size_t sides) {
    Weights sums(weights.size() + sides);
    for (std::size_t sum = 0; sum < weights.size(); ++sum) {
        for (std::size_t side = 1; side <= sides; ++side) {
            sums[sum + side] += weights[sum];
        }
    }
    return sums;
}

struct Share {
    std::uint64_t above = 0;
    std::uint64_t below = 1;
};

// Reads "2", "0.25" or "1/3" exactly.
Share parse_weight(std::string_view text) {
    constexpr std::string_view what = "A weight of --die";
    constexpr std::size_t most_decimals = 17;
    text = trim(text);
    if (const std::size_t bar = text.find('/'); bar != std::string_view::npos) {
        return {parse_number(text.substr(0, bar), what),
                parse_number(text.substr(bar + 1), what, {.low = 1})};
    }
    const std::size_t point = std::min(text.find('.'), text.size());
    const std::string_view decimals = text.substr(std::min(point + 1, text.size()));
    const std::string digits = std::string(text.substr(0, point)).append(decimals);
    if (!is_digits(digits) || decimals.size() > most_decimals) {
        throw Refusal(
            fmt::format("{} must be like 2, 0.25 or 1/3, with at most {} decimals, not {}.", what,
                        most_decimals, quote(text)));
    }
    return {parse_number(digits, what), parse_number("1e" + std::to_string(decimals.size()), what)};
}

// Returns one * other + more, or refuses if a die cannot have so many outcomes.
std::uint64_t within_outcomes(std::uint64_t one, std::uint64_t other, std::uint64_t more = 0) {
    if (one > (max_die_outcomes - more) / other) {
        throw Refusal(
            "As whole numbers, the weights of --die come to more than 10^18; use fewer digits.");
    }
    return one * other + more;
}

std::vector<std::string_view> listed_faces(std::string_view text) {
    std::vector<std::string_view> faces = split_list(text);
    if (faces.size() > max_listed_faces) {
        throw Refusal(fmt::format("--die lists {} faces; list at most {}.",
                                  with_commas(faces.size()), with_commas(max_listed_faces)));
    }
    return faces;
}

}  // namespace

std::string faces_text(const FaceSet& faces) {
    std::string text;
    for (const Roll face : faces) {
        text += fmt::format("{}{}", text.empty() ? "" : ",", face);
    }
    return text;
}

std::string faces_in_words(const FaceSet& faces) {
    std::vector<std::string> names;
    names.reserve(faces.size());
    for (const Roll face : faces) {
        names.push_back(std::to_string(face));
    }
    return list_in_words(names, "or");
}

Die::Die(Roll first, const Weights& weights, std::string name) : name_(std::move(name)) {
    std::uint64_t common = 0;
    for (const std::uint64_t weight : weights) {
        common = std::gcd(common, weight);
    }
    std::uint64_t total = 0;
    for (std::size_t index = 0; index < weights.size(); ++index) {
        if (weights[index] > 0) {
            faces_.push_back({first + static_cast<Roll>(index), weights[index] / common});
            total += faces_.back().weight;
            outcomes_up_to_.push_back(total);
        }
    }
}

Die Die::range(Roll low, Roll high) {
    if (low > high || low < -max_face || high > max_face) {
        throw Refusal(
            fmt::format("A die cannot show {0}..{1}; its faces run upwards, within -{2}..{2}.", low,
                        high, max_face));
    }
    return {low, Weights(static_cast<std::size_t>(high - low + 1), 1),
            fmt::format("{}..{}", low, high)};
}

Die Die::parse(std::string_view text) {
    const std::string form = lower_case(trim(text));
    const auto holds_only = [&](std::string_view marks) {
        return form.find_first_not_of("0123456789_e " + std::string(marks)) == std::string::npos;
    };
    if (form.find(':') != std::string::npos && form.find(',') != std::string::npos) {
        return parse_weighted(form);
    }
    if (form.find("..") != std::string::npos && holds_only(".-")) {
        return parse_span(form);
    }
    if (std::count(form.begin(), form.end(), 'd') == 1 && holds_only("d")) {
        return parse_sum(form);
    }
    if (!form.empty() &&
        holds_only(form.find(',') == std::string::npos && !form.starts_with('-') ? ""
                                                                                 : ",-[]{}()")) {
        return parse_list(form);
    }
    throw Refusal(fmt::format(
        "--die must be a range (1..6), dice (d6, 2d6), a list of faces (1,2,2,3) or faces with "
        "weights (1:2,2:1), not {}.",
        quote(text)));
}

Die Die::parse_span(std::string_view text) {
    const std::size_t dots = text.find("..");
    const Roll low = parse_signed(text.substr(0, dots), a_face, max_face);
    const Roll high = parse_signed(text.substr(dots + 2), a_face, max_face);
    if (high < low) {
        throw Refusal(
            fmt::format("--die {} runs backwards; write {}..{}.", quote(text), high, low));
    }
    return range(low, high);
}

Die Die::parse_sum(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, 'd');
    const std::uint64_t dice =
        parts[0].empty() ? 1 : parse_number(parts[0], "The number of dice", {1, max_face});
    const std::uint64_t sides =
        parse_number(parts[1], "The number of sides of a die", {1, max_face});
    if (dice == 1) {
        return range(1, static_cast<Roll>(sides));
    }
    if (static_cast<Roll>(dice * sides) > max_face) {
        throw Refusal(fmt::format("--die {}d{} can roll more than {}; use fewer or smaller dice.",
                                  dice, sides, with_commas(max_face)));
    }
    Weights weights{1};
    for (std::uint64_t die = 0, outcomes = 1; die < dice; ++die, outcomes *= sides) {
        if (outcomes > max_die_outcomes / sides) {
            throw Refusal(fmt::format(
                "--die {}d{} can fall in more than 10^18 ways; use at most {} such dice.", dice,
                sides, die));
        }
        weights = with_another_die(weights, sides);
    }
    return {0, weights, fmt::format("{}d{}", dice, sides)};
}

Die Die::parse_list(std::string_view text) {
    Weights weights(2 * max_face + 1);
    std::string name;
    for (const std::string_view face : listed_faces(text)) {
        const Roll value = parse_signed(face, a_face, max_face);
        ++weights[static_cast<std::size_t>(value + max_face)];
        name += fmt::format("{}{}", name.empty() ? "" : ",", value);
    }
    return {-max_face, weights, name};
}

Die Die::parse_weighted(std::string_view text) {
    std::vector<std::pair<Roll, Share>> shares;
    std::uint64_t below = 1;
    std::string name;
    for (const std::string_view face : listed_faces(text)) {
        const std::vector<std::string_view> parts = split(face, ':');
        if (parts.size() != 2) {
            throw Refusal(
                fmt::format("Once a face of --die has a weight, each must be FACE:WEIGHT, not {}.",
                            quote(face)));
        }
        const Roll value = parse_signed(parts[0], a_face, max_face);
        const Share share = parse_weight(parts[1]);
        shares.emplace_back(value, share);
        below = within_outcomes(below / std::gcd(below, share.below), share.below);
        name += fmt::format("{}{}:{}", name.empty() ? "" : ",", value, trim(parts[1]));
    }
    Weights weights(2 * max_face + 1);
    std::uint64_t total = 0;
    for (const auto& [value, share] : shares) {
        total = within_outcomes(share.above, below / share.below, total);
        weights[static_cast<std::size_t>(value + max_face)] += share.above * (below / share.below);
    }
    if (total == 0) {
        throw Refusal("Every weight of --die is 0; give some face more.");
    }
    return {-max_face, weights, name};
}

bool Die::can_show(Roll value) const {
    const auto face = std::partition_point(
        faces_.begin(), faces_.end(), [value](const Face& lower) { return lower.value < value; });
    return face != faces_.end() && face->value == value;
}

void Die::require_face(Roll roll) const {
    if (!can_show(roll)) {
        throw Refusal(
            fmt::format("The die {} cannot show {}; change the roll, or set --die.", name_, roll));
    }
}

void Die::require_faces(const FaceSet& faces, std::string_view flag) const {
    for (const Roll face : faces) {
        if (!can_show(face)) {
            throw Refusal(
                fmt::format("{} names {}, which the die {} cannot show; change it, or set --die.",
                            flag, face, name_));
        }
    }
}

FaceSet Die::parse_faces(std::string_view text, std::string_view flag) const {
    FaceSet faces;
    for (const std::string_view face : split_list(text)) {
        faces.insert(parse_signed(face, fmt::format("A face of {}", flag), max_face));
    }
    require_faces(faces, flag);
    return faces;
}

Roll Die::face_of(std::uint64_t outcome) const {
    const auto total = std::upper_bound(outcomes_up_to_.begin(), outcomes_up_to_.end(), outcome);
    return faces_[total - outcomes_up_to_.begin()].value;
}

}  // namespace nimwalk::walk
