#include "marking/design/design.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"
#include "marking/design/inspection.hpp"

namespace nimwalk::marking {
namespace {

using referee::FaultKind;

struct DesignCheck {
    const char* name;
    const char* claim;
    void (Inspection::*make)();
    bool reads_members;
};

constexpr auto all_design_checks = std::to_array<DesignCheck>({
    {"classes", "The classes are there", &Inspection::classes, false},
    {"members", "Each class has the members that were asked for", &Inspection::members, true},
    {"visibility", "Variables are private, and each method has a fitting modifier",
     &Inspection::visibility, true},
    {"given-files", "The given files are unchanged", &Inspection::given_files, false},
    {"one-class-a-file", "Each class has a file of its own", &Inspection::one_class_a_file, false},
    {"typed-properties", "Each property has a type", &Inspection::typed_properties, true},
    {"property-comments", "A comment gives each property's possible values",
     &Inspection::property_comments, true},
    {"typed-methods", "Each method has a type for its result and for each parameter",
     &Inspection::typed_methods, true},
    {"comments", "A comment explains each method", &Inspection::comments, true},
});

std::string advice_on(FaultKind kind) {
    static const std::map<FaultKind, const char*> advice{
        {FaultKind::missing_class,
         "Hand in every class, with its name spelt as in the assignment."},
        {FaultKind::missing_member,
         "Declare each member with its type, and spell it as the assignment does."},
        {FaultKind::extra_member,
         "Use a local variable for what only one method needs, and keep to the methods that were "
         "given."},
        {FaultKind::wrong_visibility,
         "Write public before what other classes use, and private before all the rest."},
        {FaultKind::given_file_changed,
         "Put the given file back, and make your change in your own classes."},
        {FaultKind::classes_share_a_file, "Move each class to a file that is named after it."},
        {FaultKind::property_not_explained, "Say in a comment which values the property can have."},
        {FaultKind::method_not_explained,
         "Say in a comment what the method receives, does and returns."}};
    return advice.at(kind);
}

void add_findings(FaultKind kind, const std::vector<std::string>& findings,
                  referee::Report& report) {
    constexpr std::size_t most_listed = 20;
    if (report.find(kind) == nullptr) {
        report.faults.push_back({kind, 1, findings.front(), advice_on(kind)});
    }
    referee::Fault& fault = *std::find_if(report.faults.begin(), report.faults.end(),
                                          [kind](const auto& one) { return one.kind == kind; });
    for (std::size_t i = 0; i < std::min(findings.size(), most_listed); ++i) {
        if (fault.example.find(findings[i]) == std::string::npos) {
            fault.example += findings[i] + '\n';
        }
    }
    if (findings.size() > most_listed) {
        fault.example += fmt::format("And {} more.\n", findings.size() - most_listed);
    }
}

}  // namespace

std::vector<referee::CheckReport> design_checks() {
    std::vector<referee::CheckReport> checks;
    checks.reserve(all_design_checks.size());
    for (const DesignCheck& check : all_design_checks) {
        checks.push_back({check.name, check.claim});
    }
    return checks;
}

void check_design(const Design& design, const std::vector<Source>& sources,
                  const std::vector<ClassOutline>& classes, referee::Report& report) {
    for (const DesignCheck& check : all_design_checks) {
        if (!design.checks.contains(check.name)) {
            continue;
        }
        Inspection inspection(design, sources, classes);
        (inspection.*check.make)();
        referee::CheckReport result{check.name, check.claim, referee::Outcome::held,
                                    fmt::format("In {}.", counted(sources.size(), "file"))};
        if (inspection.lacks_every_class() ||
            (inspection.lacks_a_class() && inspection.findings().empty())) {
            result.outcome = referee::Outcome::untested;
            result.reason = "A class is missing.";
            result.obstacle = FaultKind::missing_class;
            result.is_moot = inspection.lacks_every_class();
            report.checks.push_back(std::move(result));
            continue;
        }
        if (check.reads_members && sources.front().language == Language::python) {
            report.checks.push_back({check.name, check.claim, referee::Outcome::untested,
                                     "Members are read in Java and C++ only."});
            continue;
        }
        for (const auto& [kind, findings] : inspection.findings()) {
            result.outcome = referee::Outcome::broken;
            if (result.kinds.empty()) {
                result.reason = findings.front();
            }
            result.kinds.push_back(kind);
            result.share_held = inspection.share_held();
            add_findings(kind, findings, report);
        }
        report.checks.push_back(std::move(result));
    }
}

std::vector<std::string> ClassDemand::member_names() const {
    std::vector<std::string> names = fields.value_or(std::vector<std::string>());
    names.insert(names.end(), public_methods.begin(), public_methods.end());
    names.insert(names.end(), private_methods.begin(), private_methods.end());
    return names;
}

}  // namespace nimwalk::marking
