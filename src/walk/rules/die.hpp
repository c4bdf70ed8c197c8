// The die: which faces it can show and how likely each is. Every way of writing one ends up here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/chance.hpp"

namespace nimwalk::walk {

/// What a die shows: -max_face to max_face. A roll below 0 walks backward.
using Roll = std::int64_t;

constexpr Roll max_face = 1'000;
constexpr std::size_t max_listed_faces = 10'000;
constexpr std::uint64_t max_die_outcomes = 1'000'000'000'000'000'000;

/// The faces that a rule is about.
using FaceSet = std::set<Roll>;

/// These return "1,6" and "1 or 6".
std::string faces_text(const FaceSet& faces);
std::string faces_in_words(const FaceSet& faces);

class Die {
public:
    struct Face {
        Roll value = 0;
        std::uint64_t weight = 1;  ///< How many of the die's outcomes show it: 1 or more.

        bool operator==(const Face&) const = default;
    };

    /// Returns the fair die low..high. Throws a Refusal unless both are rolls, and low <= high.
    static Die range(Roll low, Roll high);

    /// Reads "1..6", "-1..2", "d6", "2d6", "1,2,2,3", or faces with weights, "1:0.5,2:1/2". Throws
    /// a Refusal for anything else.
    static Die parse(std::string_view text);

    /// Returns the faces, lowest first. Their weights have no common factor.
    const std::vector<Face>& faces() const { return faces_; }

    /// Returns the number of equally likely outcomes, which is the sum of the weights.
    std::uint64_t outcomes() const { return outcomes_up_to_.back(); }

    Roll lowest() const { return faces_.front().value; }
    Roll highest() const { return faces_.back().value; }
    bool walks_backward() const { return lowest() < 0; }
    bool can_show(Roll value) const;

    /// Throws a Refusal if the die cannot show this roll.
    void require_face(Roll roll) const;

    /// Throws a Refusal that names the flag, if the die cannot show one of its faces.
    void require_faces(const FaceSet& faces, std::string_view flag) const;

    /// Reads a flag's "1,6". Throws a Refusal unless they are faces of this die.
    FaceSet parse_faces(std::string_view text, std::string_view flag) const;

    /// Receives one of faces(). Returns the chance of rolling it.
    double chance_of(const Face& face) const {
        return static_cast<double>(face.weight) / static_cast<double>(outcomes());
    }

    /// Receives one of 0..outcomes()-1. Returns the face that it shows; lower ones come first.
    Roll face_of(std::uint64_t outcome) const;

    /// Rolls the die with one draw, and returns the face.
    Roll roll(Chance& chance) const { return face_of(chance.below(outcomes())); }

    /// Returns the die as parse() reads it: "1..3", "2d6" or "1,2,2,3".
    const std::string& name() const { return name_; }

private:
    /// Receives the weight of each value from `first` up, not all of them 0.
    Die(Roll first, const std::vector<std::uint64_t>& weights, std::string name);

    static Die parse_span(std::string_view text);
    static Die parse_sum(std::string_view text);
    static Die parse_list(std::string_view text);
    static Die parse_weighted(std::string_view text);

    std::vector<Face> faces_;                    ///< Never empty.
    std::vector<std::uint64_t> outcomes_up_to_;  ///< Running totals of the weights.
    std::string name_;
};

}  // namespace nimwalk::walk
