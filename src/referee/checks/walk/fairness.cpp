#include "referee/checks/walk/fairness.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "referee/checks/check.hpp"

namespace nimwalk::referee {
namespace {

/// How many imaginary fair rolls of each face each gambler starts from.
constexpr std::array<double, 2> prior_rolls{0.5, 10};
constexpr double suspicious_wealth = 200;

}  // namespace

void FairnessTest::add_game(const std::vector<walk::Roll>& rolls) {
    follow(rolls, true);
}

void FairnessTest::follow(const std::vector<walk::Roll>& rolls, bool betting) {
    // Whether to bet is settled before the roll is seen, which keeps the test exact.
    bool on_new_ground = paths_.empty();
    std::size_t node = 0;
    for (const walk::Roll roll : rolls) {
        if (betting && on_new_ground) {
            bet_on(roll);
        }
        const auto [path, is_new] = paths_.try_emplace({node, roll}, paths_.size() + 1);
        on_new_ground = is_new;
        node = path->second;
    }
}

void FairnessTest::bet_on(walk::Roll roll) {
    const auto& faces = die_.faces();
    const auto face =
        std::partition_point(faces.begin(), faces.end(),
                             [roll](const walk::Die::Face& one) { return one.value < roll; });
    const double fair = die_.chance_of(*face);
    std::uint64_t& count = counts_[face - faces.begin()];
    for (std::size_t i = 0; i < prior_rolls.size(); ++i) {
        const double prior = prior_rolls[i] * static_cast<double>(faces.size());
        const double stake =
            (static_cast<double>(count) + prior * fair) / (static_cast<double>(total_) + prior);
        log_wealths_[i] += std::log(stake / fair);
    }
    ++count;
    ++total_;
    unfair_ = unfair_ || log_wealth() >= -std::log(false_alarm_rate);
}

/// Each gambler starts with half of the money.
double FairnessTest::log_wealth() const {
    const double most = std::max(log_wealths_[0], log_wealths_[1]);
    return most +
           std::log((std::exp(log_wealths_[0] - most) + std::exp(log_wealths_[1] - most)) / 2);
}

bool FairnessTest::is_suspect() const {
    return !unfair_ && log_wealth() >= std::log(suspicious_wealth);
}

std::string FairnessTest::describe() const {
    const auto expected = [this](std::size_t i) {
        return die_.chance_of(die_.faces()[i]) * static_cast<double>(total_);
    };
    const auto surprise = [&](std::size_t i) {
        return std::abs(static_cast<double>(counts_[i]) - expected(i)) / std::sqrt(expected(i) + 1);
    };
    std::size_t worst = 0;
    for (std::size_t i = 1; i < counts_.size(); ++i) {
        if (surprise(i) > surprise(worst)) {
            worst = i;
        }
    }
    return fmt::format("Of {} rolls, {} showed {}; a fair die would give about {:.0f}.", total_,
                       counts_[worst], die_.faces()[worst].value, expected(worst));
}

std::string FairnessTest::likely_cause() const {
    const auto& faces = die_.faces();
    if (counts_.back() == 0 || counts_.front() == 0) {
        return fmt::format("It never showed {}. Draw from high - low + 1 values and add low.",
                           counts_.back() == 0 ? die_.highest() : die_.lowest());
    }
    const auto is_scarce = [&](std::size_t i) {
        constexpr double clearly_fewer = 0.9;
        return static_cast<double>(counts_[i]) <
               clearly_fewer * die_.chance_of(faces[i]) * static_cast<double>(total_);
    };
    return is_scarce(0) && is_scarce(faces.size() - 1)
               ? "Both ends come up too seldom, as when a decimal is rounded. Draw a whole number."
               : "Make one draw for each roll, and let each of its values give one face.";
}

}  // namespace nimwalk::referee
