#include "cli/walk/survey_output.hpp"

#include "cli/walk/report.hpp"

namespace nimwalk::cli {
namespace {

std::string brief_text(const walk::Figure<double>& figure) {
    return figure.value ? decimal_text(*figure.value)
                        : figure.reason.substr(0, figure.reason.find(':'));
}

std::string csv_figure(const walk::Figure<double>& figure) {
    return figure.value ? fmt::format("{}", *figure.value) : brief_text(figure);
}

// Returns a row's two fractions with a separator before each, if fractions were asked for.
using Fractions = walk::SurveyFractions;
std::string fraction_pair(const SurveyedWalk& survey, Fractions::Column Fractions::*first,
                          Fractions::Column Fractions::*second, std::size_t row,
                          std::string_view separator) {
    if (!survey.fractions) {
        return "";
    }
    return fmt::format("{0}{1}{0}{2}", separator,
                       ((*survey.fractions).*first)[row].value_or("infinite"),
                       ((*survey.fractions).*second)[row].value_or("infinite"));
}

std::string cell_fractions(const SurveyedWalk& survey, std::size_t row,
                           std::string_view separator) {
    return fraction_pair(survey, &Fractions::mean_left, &Fractions::landing, row, separator);
}

std::string jump_fractions(const SurveyedWalk& survey, std::size_t row,
                           std::string_view separator) {
    return fraction_pair(survey, &Fractions::mean_without, &Fractions::change, row, separator);
}

}  // namespace

void print_survey_text(const SurveyedWalk& survey, Console& console) {
    const auto row = [&](const auto& name, const std::string& first, const std::string& second,
                         const std::string& fractions) {
        console.print("{:>11}  {:>17}  {:>17}{}\n", name, first, second, fractions);
    };
    const std::string heading = survey.fractions ? "  Both as fractions" : "";
    console.write("\n");
    row("Cell", "Mean rounds left", "Chance of landing", heading);
    for (std::size_t index = 0; index < survey.decimals.cells.size(); ++index) {
        const walk::CellFigures& cell = survey.decimals.cells[index];
        row(cell.cell, brief_text(cell.mean_left), brief_text(cell.landing),
            cell_fractions(survey, index, "  "));
    }
    for (std::size_t index = 0; index < survey.decimals.jumps.size(); ++index) {
        if (index == 0) {
            console.write("\n");
            row("Jump", "Mean without it", "Change", heading);
        }
        const walk::JumpFigures& jump = survey.decimals.jumps[index];
        row(fmt::format("{}:{}", jump.jump.from, jump.jump.to), brief_text(jump.mean_without),
            jump.change.value ? fmt::format("{:+.6g}", *jump.change.value)
                              : brief_text(jump.change),
            jump_fractions(survey, index, "  "));
    }
}

void print_survey_csv(const SurveyedWalk& survey, Console& console) {
    console.print(
        "cell,mean_left,landing,jump_to,mean_without,change{}\n",
        survey.fractions ? ",exact_mean_left,exact_landing,exact_mean_without,exact_change" : "");
    const std::vector<walk::JumpFigures>& jumps = survey.decimals.jumps;
    for (std::size_t index = 0, jump = 0; index < survey.decimals.cells.size(); ++index) {
        const walk::CellFigures& cell = survey.decimals.cells[index];
        std::string decimals = ",,";
        std::string fractions = survey.fractions ? ",," : "";
        if (jump < jumps.size() && jumps[jump].jump.from == cell.cell) {
            decimals =
                fmt::format("{},{},{}", jumps[jump].jump.to, csv_figure(jumps[jump].mean_without),
                            csv_figure(jumps[jump].change));
            fractions = jump_fractions(survey, jump++, ",");
        }
        console.print("{},{},{},{}{}{}\n", cell.cell, csv_figure(cell.mean_left),
                      csv_figure(cell.landing), decimals, cell_fractions(survey, index, ","),
                      fractions);
    }
}

void write_survey_json(const SurveyedWalk& survey, JsonWriter& json) {
    json.key("cells").begin_array();
    for (std::size_t index = 0; index < survey.decimals.cells.size(); ++index) {
        const walk::CellFigures& cell = survey.decimals.cells[index];
        json.begin_object().field("cell", cell.cell).field("mean_left", cell.mean_left.value);
        json.field("landing", cell.landing.value);
        if (survey.fractions) {
            json.key("exact").begin_object().field("mean_left", survey.fractions->mean_left[index]);
            json.field("landing", survey.fractions->landing[index]).end_object();
        }
        json.end_object();
    }
    json.end_array().key("jumps").begin_array();
    for (std::size_t index = 0; index < survey.decimals.jumps.size(); ++index) {
        const walk::JumpFigures& jump = survey.decimals.jumps[index];
        json.begin_object().field("from", jump.jump.from).field("to", jump.jump.to);
        json.field("mean_without", jump.mean_without.value).field("change", jump.change.value);
        if (survey.fractions) {
            json.key("exact").begin_object();
            json.field("mean_without", survey.fractions->mean_without[index]);
            json.field("change", survey.fractions->change[index]).end_object();
        }
        json.end_object();
    }
    json.end_array();
}

}  // namespace nimwalk::cli
