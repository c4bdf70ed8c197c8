// --enter: a token that is off the board needs one of some faces to come on.
#pragma once

#include <fmt/format.h>

#include "nimwalk/errors.hpp"
#include "walk/rules/rules.hpp"

namespace nimwalk::walk {

class EnterRule final : public HouseRule {
public:
    explicit EnterRule(FaceSet faces) : faces_(std::move(faces)) {}

    static std::shared_ptr<const HouseRule> parse(std::string_view text, const Rules& rules) {
        FaceSet faces = rules.die().parse_faces(text, "--enter");
        if (rules.board().first_cell() != 0) {
            throw Refusal("--enter is for a token that is off the board; set --start 0.");
        }
        return std::make_shared<EnterRule>(std::move(faces));
    }

    std::string text() const override { return faces_text(faces_); }
    std::string in_words() const override {
        return fmt::format("A token off the board needs a roll of {}, which puts it on cell 1.",
                           faces_in_words(faces_));
    }

    void amend(const Board& board, Step& step) const override {
        if (step.from != 0) {
            return;
        }
        step.stay();
        if (faces_.contains(step.roll)) {
            board.land_on(1, step);
        }
    }

private:
    FaceSet faces_;
};

}  // namespace nimwalk::walk
