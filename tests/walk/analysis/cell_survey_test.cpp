#include <gmock/gmock.h>

#include "support/running.hpp"
#include "walk/analysis/cell_survey.hpp"
#include "walk/brute_force.hpp"
#include "walk/exact/fractions.hpp"

namespace nimwalk::testing {
namespace {

using ::testing::HasSubstr;

using Mean = std::optional<mpq_class>;

std::vector<Mean> means_or_infinity(const walk::Rules& rules) {
    const std::vector<mpq_class> finishing = chances_by_hand(rules, rules.board().length());
    const std::vector<mpq_class> means = means_by_hand(rules);
    std::vector<Mean> figures(means.size());
    for (std::size_t cell = 0; cell < means.size(); ++cell) {
        figures[cell] = finishing[cell] == 1 ? Mean(means[cell]) : std::nullopt;
    }
    return figures;
}

void expect_figure(const walk::Figure<double>& decimal, const std::optional<std::string>& fraction,
                   const Mean& expected) {
    EXPECT_EQ(fraction, expected ? std::optional(expected->get_str()) : std::nullopt);
    const double value = expected.value_or(-1).get_d();
    EXPECT_NEAR(decimal.value.value_or(-1), value, 1e-9 * (1 + std::abs(value)));
}

TEST(CellSurvey, MatchesGaussJordanOnRandomBoards) {
    Random random(5);
    for (int trial = 0; trial < 120; ++trial) {
        const walk::Rules rules = random_walk_rules(random, 16);
        SCOPED_TRACE(rules.in_words());
        const walk::Cell start = rules.board().start();
        const walk::CellSurvey survey = walk::survey_cells(rules);
        const walk::SurveyFractions exact = walk::find_survey_fractions(rules);
        const std::vector<Mean> means = means_or_infinity(rules);
        ASSERT_EQ(survey.cells.size(), rules.board().length() + (start == 0 ? 1 : 0));
        for (std::size_t row = 0; row < survey.cells.size(); ++row) {
            const walk::CellFigures& cell = survey.cells[row];
            expect_figure(cell.mean_left, exact.mean_left[row], means[cell.cell]);
            expect_figure(cell.landing, exact.landing[row],
                          chances_by_hand(rules, cell.cell)[start]);
        }
        ASSERT_EQ(survey.jumps.size(), rules.board().jumps().size());
        for (std::size_t row = 0; row < survey.jumps.size(); ++row) {
            const walk::JumpFigures& jump = survey.jumps[row];
            const Mean without = means_or_infinity(rules.without_jump(jump.jump.from))[start];
            expect_figure(jump.mean_without, exact.mean_without[row], without);
            expect_figure(jump.change, exact.change[row],
                          without && means[start] ? Mean(*without - *means[start]) : std::nullopt);
        }
    }
}

// Without its one jump, this is the classroom game.
TEST(CellSurvey, ComesInEveryFormat) {
    const std::string command = "walk solve --jump 4:8 --cells";
    const auto json = run_json(command + " --exact");
    EXPECT_EQ(json["jumps"][0]["exact"]["mean_without"], "1537/243");
    EXPECT_EQ(json["cells"][1]["exact"]["landing"], "1/3");
    EXPECT_EQ(json["cells"][0]["mean_left"], json["mean"]);
    EXPECT_THAT(run(command).output, HasSubstr("4:8        6.325102881"));
    EXPECT_THAT(run(command + " --csv").output, HasSubstr(",8,6.3251028806"));
    EXPECT_THAT(run(command + " --csv --exact").output, HasSubstr(",16/27,1537/243,"));
    EXPECT_THAT(refusal_of("walk solve --cells --length 10001"), HasSubstr("10,000"));
}

}  // namespace
}  // namespace nimwalk::testing
