// One student's classes under one check of design. Each fault is left to one check alone.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "marking/design/design.hpp"

namespace nimwalk::marking {

class Inspection {
public:
    using Findings = std::map<referee::FaultKind, std::vector<std::string>>;

    Inspection(const Design& design, const std::vector<Source>& sources,
               const std::vector<ClassOutline>& classes)
        : design_(design), sources_(sources), classes_(classes) {}

    void classes();
    void members();
    void visibility();
    void given_files();
    void one_class_a_file();
    void typed_properties();
    void property_comments();
    void typed_methods();
    void comments();

    const Findings& findings() const { return findings_; }

    /// Returns how much was right, of a check that looks at each member alike; otherwise 0.
    double share_held() const { return share_held_; }

    /// Returns whether a class whose members were asked for is missing; and whether each is.
    bool lacks_a_class() const { return classes_lacking_ > 0; }
    bool lacks_every_class() const { return lacks_a_class() && classes_seen_ == 0; }

private:
    using Test = std::function<bool(const ClassOutline&, const Member&)>;

    void find(referee::FaultKind kind, std::string message);
    void ask_of_each(Member::Kind kind, const Test& passes, referee::FaultKind fault,
                     std::string_view words);
    bool is_explained(const ClassOutline& owner, const Member& member) const;

    const ClassOutline* class_named(const std::string& name) const;
    const ClassOutline* class_for(const ClassDemand& demand) const;
    const ClassOutline* visit(const ClassDemand& demand);
    bool is_among(const Member& member, const std::vector<std::string>& names) const;
    bool is_extra(const Member& member, const ClassDemand& demand) const;
    void expect_members(const ClassOutline& owner, Member::Kind kind,
                        const std::vector<std::string>& names);
    void check_access(const ClassOutline& owner, const Member& member, const ClassDemand& demand);

    const Design& design_;
    const std::vector<Source>& sources_;
    const std::vector<ClassOutline>& classes_;
    Findings findings_;
    double share_held_ = 0;
    std::size_t classes_seen_ = 0;
    std::size_t classes_lacking_ = 0;
};

}  // namespace nimwalk::marking
