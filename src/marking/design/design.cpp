#include "marking/design/design.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

using referee::FaultKind;

/// One student's code under one check, and what that finds.
class Inspection {
public:
    Inspection(const Design& design, const std::vector<Source>& sources,
               const std::vector<ClassOutline>& classes)
        : design_(design), sources_(sources), classes_(classes) {}

    const std::map<FaultKind, std::vector<std::string>>& findings() const { return findings_; }

    void classes() {
        for (const ClassDemand& demand : design_.classes) {
            // C++ needs no class to hold main, so a file of that name will do.
            const bool is_a_file =
                !demand.names_members() && language() != Language::java &&
                std::any_of(sources_.begin(), sources_.end(),
                            [&](const Source& one) { return one.path.stem() == demand.name; });
            if (class_for(demand) == nullptr && !is_a_file) {
                find(FaultKind::missing_class, fmt::format("There is no class {}.", demand.name));
            }
        }
        if (design_.classes.empty() && classes_.empty()) {
            find(FaultKind::missing_class, "The files hold no class.");
        }
    }

    void members() {
        for (const ClassDemand& demand : design_.classes) {
            static const ClassOutline nothing;
            const ClassOutline* found = class_for(demand);
            std::vector<std::string> methods = demand.public_methods;
            methods.insert(methods.end(), demand.private_methods.begin(),
                           demand.private_methods.end());
            const ClassOutline& owner = found != nullptr ? *found : nothing;
            compare(demand.name, owner, Member::Kind::method, methods, demand.allows_more_methods);
            if (demand.fields) {
                compare(demand.name, owner, Member::Kind::field, *demand.fields, false);
            }
        }
    }

    void visibility() {
        for (const ClassOutline& owner : classes_) {
            const auto demand =
                std::find_if(design_.classes.begin(), design_.classes.end(),
                             [&](const auto& one) { return one.name == owner.name; });
            const bool is_named = demand != design_.classes.end();
            if (is_named ? demand->names_members() : owner.wants_own_file) {
                for (const Member& member : owner.members) {
                    check_access(owner, member, is_named ? *demand : ClassDemand());
                }
            }
        }
    }

    void given_files() {
        const auto squeezed = [](std::string text) {
            std::erase_if(text, [](char letter) { return trim({&letter, 1}).empty(); });
            return text;
        };
        for (const Source& given : design_.given) {
            for (const Source& source : sources_) {
                if (source.path.filename() == given.path &&
                    squeezed(source.text) != squeezed(given.text)) {
                    find(FaultKind::given_file_changed,
                         fmt::format("{} differs from the file that was given.",
                                     shown(source.path)));
                }
            }
        }
    }

    void one_class_a_file() {
        std::map<Path, std::vector<std::string>> files;
        for (const ClassOutline& one : classes_) {
            if (one.wants_own_file) {
                files[one.file].push_back(one.name);
            }
        }
        for (const auto& [file, names] : files) {
            if (names.size() > 1) {
                find(FaultKind::classes_share_a_file,
                     fmt::format("{} holds the classes {}.", shown(file),
                                 list_in_words(names, "and")));
            }
        }
    }

    void typed_properties() {
        bool has_any = false;
        for (const ClassOutline& owner : classes_) {
            for (const Member& member : owner.members) {
                has_any = has_any || member.kind == Member::Kind::field;
                if (member.kind == Member::Kind::field && !member.has_type) {
                    find(FaultKind::missing_member, about(owner, member, "has no type"));
                }
            }
        }
        if (!has_any) {
            find(FaultKind::missing_member, "No class has a property.");
        }
    }

    void comments() {
        bool has_any = false;
        for (const ClassOutline& owner : classes_) {
            for (const Member& member : owner.members) {
                has_any = has_any || member.kind == Member::Kind::method;
                if (member.kind == Member::Kind::method && member.name != "main" &&
                    !member.is_explained) {
                    find(FaultKind::method_not_explained, about(owner, member, "has no comment"));
                }
            }
        }
        if (!has_any) {
            find(FaultKind::missing_member, "No class has a method.");
        }
    }

private:
    static std::string shown(const Path& file) { return printable(file.filename().string()); }

    static std::string about(const ClassOutline& owner, const Member& member,
                             std::string_view words) {
        return fmt::format("{}, line {}: {}{} in {} {}.", shown(owner.file), member.line,
                           member.name, member.kind == Member::Kind::field ? "" : "()", owner.name,
                           words);
    }

    Language language() const { return sources_.front().language; }

    void find(FaultKind kind, std::string message) {
        findings_[kind].push_back(std::move(message));
    }

    const ClassOutline* class_for(const ClassDemand& demand) const {
        const auto found = std::find_if(classes_.begin(), classes_.end(),
                                        [&](const auto& one) { return one.name == demand.name; });
        return found != classes_.end() ? &*found : nullptr;
    }

    /// In C++, playerPos may be written player_pos_.
    bool is_among(const Member& member, const std::vector<std::string>& names) const {
        const auto plain = [this](std::string name) {
            if (language() == Language::java) {
                return name;
            }
            name.erase(0, name.starts_with("m_") ? 2 : 0);
            std::erase(name, '_');
            return lower_case(name);
        };
        return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
            return plain(name) == plain(member.name);
        });
    }

    void compare(const std::string& name, const ClassOutline& owner, Member::Kind kind,
                 const std::vector<std::string>& wanted, bool allows_more) {
        const bool is_field = kind == Member::Kind::field;
        for (const std::string& one : wanted) {
            if (std::none_of(owner.members.begin(), owner.members.end(), [&](const Member& member) {
                    return member.kind == kind && is_among(member, {one});
                })) {
                find(FaultKind::missing_member,
                     fmt::format("{} has no {} {}.", name, is_field ? "variable" : "method", one));
            }
        }
        for (const Member& member : owner.members) {
            const bool is_free = allows_more || (is_field && member.is_static);
            if (member.kind == kind && !is_free && !is_among(member, wanted)) {
                find(FaultKind::extra_member,
                     about(owner, member, "is not part of the assignment"));
            }
        }
    }

    void check_access(const ClassOutline& owner, const Member& member, const ClassDemand& demand) {
        const bool is_method = member.kind == Member::Kind::method;
        std::string wanted;
        if (is_method ? is_among(member, demand.private_methods)
                      : member.kind == Member::Kind::field && !member.is_constant) {
            wanted = "private";
        } else if (is_method && is_among(member, demand.public_methods)) {
            wanted = "public";
        }
        if (!wanted.empty() && member.access != wanted) {
            find(FaultKind::wrong_visibility, about(owner, member, "should be " + wanted));
        } else if (is_method && member.access == "default") {
            find(FaultKind::wrong_visibility,
                 about(owner, member, "says neither public nor private"));
        }
    }

    const Design& design_;
    const std::vector<Source>& sources_;
    const std::vector<ClassOutline>& classes_;
    std::map<FaultKind, std::vector<std::string>> findings_;
};

struct DesignCheck {
    const char* name;
    const char* claim;
    void (Inspection::*make)();
    bool reads_members;
};

constexpr std::array<DesignCheck, 7> all_design_checks{{
    {"classes", "The classes are there", &Inspection::classes, false},
    {"members", "Each class has the members that were asked for", &Inspection::members, true},
    {"visibility", "Variables are private, and each method has a fitting modifier",
     &Inspection::visibility, true},
    {"given-files", "The given files are unchanged", &Inspection::given_files, false},
    {"one-class-a-file", "Each class has a file of its own", &Inspection::one_class_a_file, false},
    {"typed-properties", "Each property has a type", &Inspection::typed_properties, true},
    {"comments", "A comment explains each method", &Inspection::comments, true},
}};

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
        fault.example += findings[i] + '\n';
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
        if (check.reads_members && sources.front().language == Language::python) {
            report.checks.push_back({check.name, check.claim, referee::Outcome::untested,
                                     "Members are read in Java and C++ only."});
            continue;
        }
        Inspection inspection(design, sources, classes);
        (inspection.*check.make)();
        referee::CheckReport result{check.name, check.claim, referee::Outcome::held,
                                    fmt::format("In {}.", counted(sources.size(), "file"))};
        for (const auto& [kind, findings] : inspection.findings()) {
            result.outcome = referee::Outcome::broken;
            result.reason = result.kinds.empty() ? findings.front() : result.reason;
            result.kinds.push_back(kind);
            add_findings(kind, findings, report);
        }
        report.checks.push_back(std::move(result));
    }
}

}  // namespace nimwalk::marking
