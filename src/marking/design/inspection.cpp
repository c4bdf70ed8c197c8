#include "marking/design/inspection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

using referee::FaultKind;

std::string shown_name(const Path& file) {
    return printable(file.filename().string());
}

std::string about(const ClassOutline& owner, const Member& member, std::string_view words) {
    return fmt::format("{}, line {}: {}{} in {} {}.", shown_name(owner.file), member.line,
                       member.name, member.kind == Member::Kind::field ? "" : "()", owner.name,
                       words);
}

bool mentions(std::string_view text, std::string_view word) {
    const auto words = words_of(text);
    return std::count(words.begin(), words.end(), word) > 0;
}

/// Returns whether a name stands in a class of the source, outside all its methods.
bool declares_member(const Source& source, std::string_view name) {
    int depth = 0;
    for (const std::string_view word : words_of(source.code)) {
        if (word == "{" || word == "(") {
            ++depth;
        } else if (word == "}" || word == ")") {
            --depth;
        } else if (depth == 1 && word == name) {
            return true;
        }
    }
    return false;
}

/// An editor may add a package line, and change the white space.
std::string without_layout(const Source& source) {
    std::string text = source.text;
    text.erase(source.code.find(package_line_of(source)), package_line_of(source).size());
    std::erase_if(text, [](char letter) { return trim({&letter, 1}).empty(); });
    return text;
}

bool has_type(const ClassOutline& /*owner*/, const Member& member) {
    return member.has_type;
}

/// The type of a constant, a truth or an object says what it can be. That of a number does not.
bool has_values(const ClassOutline& owner, const Member& member) {
    static const std::set<std::string_view> open_types{"int",     "long",   "short", "unsigned",
                                                       "double",  "float",  "char",  "size_t",
                                                       "Integer", "String", "string"};
    const auto words = words_of(member.declaration);
    const bool is_open =
        !member.is_constant && std::any_of(words.begin(), words.end(),
                                           [](auto word) { return open_types.contains(word); });
    return !is_open || !member.comment.empty() || mentions(owner.comment, member.name) ||
           std::any_of(owner.members.begin(), owner.members.end(), [&member](const Member& other) {
               return other.kind == Member::Kind::field && mentions(other.comment, member.name);
           });
}

}  // namespace

void Inspection::classes() {
    for (const ClassDemand& demand : design_.classes) {
        // C++ needs no class to hold main, so a file of that name will do.
        const bool is_a_file =
            !demand.names_members() &&
            std::any_of(sources_.begin(), sources_.end(), [&](const Source& one) {
                return one.language != Language::java && one.path.stem() == demand.name;
            });
        if (class_named(demand.name) == nullptr && !is_a_file) {
            find(FaultKind::missing_class, fmt::format("There is no class {}.", demand.name));
        }
    }
    if (design_.classes.empty() && classes_.empty()) {
        find(FaultKind::missing_class, "The files hold no class.");
    }
}

void Inspection::members() {
    for (const ClassDemand& demand : design_.classes) {
        const ClassOutline* owner = visit(demand);
        if (owner == nullptr) {
            continue;
        }
        expect_members(*owner, Member::Kind::method, demand.public_methods);
        expect_members(*owner, Member::Kind::method, demand.private_methods);
        expect_members(*owner, Member::Kind::field,
                       demand.fields.value_or(std::vector<std::string>()));
        for (const Member& member : owner->members) {
            if (is_extra(member, demand)) {
                find(FaultKind::extra_member,
                     about(*owner, member, "is not part of the assignment"));
            }
        }
    }
}

void Inspection::visibility() {
    std::map<const ClassOutline*, ClassDemand> demands;
    for (const ClassOutline& owner : classes_) {
        if (owner.wants_own_file) {
            demands[&owner] = {};
        }
    }
    for (const ClassDemand& demand : design_.classes) {
        if (const ClassOutline* owner = visit(demand)) {
            demands[owner] = demand;
        } else {
            demands.erase(class_named(demand.name));
        }
    }
    for (const auto& [owner, demand] : demands) {
        for (const Member& member : owner->members) {
            if (!is_extra(member, demand)) {
                check_access(*owner, member, demand);
            }
        }
    }
}

void Inspection::given_files() {
    for (const Source& given : design_.given) {
        for (const Source& source : sources_) {
            if (source.path.filename() == given.path &&
                without_layout(source) != without_layout(given)) {
                find(FaultKind::given_file_changed,
                     fmt::format("{} differs from the file that was given.",
                                 shown_name(source.path)));
            }
        }
    }
}

void Inspection::one_class_a_file() {
    std::map<Path, std::vector<const ClassOutline*>> files;
    for (const ClassOutline& one : classes_) {
        if (one.wants_own_file) {
            files[one.file].push_back(&one);
        }
    }
    for (const auto& [file, classes] : files) {
        for (std::size_t i = 1; i < classes.size(); ++i) {
            find(FaultKind::classes_share_a_file,
                 fmt::format("{}, line {}: {} shares its file with {}.", shown_name(file),
                             classes[i]->line, classes[i]->name, classes.front()->name));
        }
    }
}

void Inspection::typed_properties() {
    ask_of_each(Member::Kind::field, has_type, FaultKind::missing_member, "has no type");
}

void Inspection::property_comments() {
    ask_of_each(Member::Kind::field, has_values, FaultKind::property_not_explained,
                "has no comment on its possible values");
}

void Inspection::typed_methods() {
    ask_of_each(Member::Kind::method, has_type, FaultKind::missing_member,
                "lacks a type, for its result or for a parameter");
}

void Inspection::comments() {
    ask_of_each(Member::Kind::method, std::bind_front(&Inspection::is_explained, this),
                FaultKind::method_not_explained, "has no comment");
}

void Inspection::find(FaultKind kind, std::string message) {
    findings_[kind].push_back(std::move(message));
}

void Inspection::ask_of_each(Member::Kind kind, const Test& passes, FaultKind fault,
                             std::string_view words) {
    double asked = 0;
    double passed = 0;
    for (const ClassOutline& owner : classes_) {
        for (const Member& member : owner.members) {
            if (member.kind != kind || member.name == "main") {
                continue;
            }
            ++asked;
            if (passes(owner, member)) {
                ++passed;
            } else {
                find(fault, about(owner, member, words));
            }
        }
    }
    if (asked == 0) {
        find(
            FaultKind::missing_member,
            fmt::format("No class has a {}.", kind == Member::Kind::field ? "property" : "method"));
    } else {
        share_held_ = passed / asked;
    }
}

/// A method that overrides another is explained there.
bool Inspection::is_explained(const ClassOutline& owner, const Member& member) const {
    const auto explains = [&member](const ClassOutline& other) {
        return std::any_of(other.members.begin(), other.members.end(),
                           [&member](const Member& one) {
                               return one.name == member.name && !one.comment.empty();
                           });
    };
    return !member.comment.empty() ||
           (!owner.parents.empty() &&
            std::any_of(classes_.begin(), classes_.end(), [&](const ClassOutline& other) {
                const bool is_parent = std::any_of(classes_.begin(), classes_.end(),
                                                   [&other](const ClassOutline& child) {
                                                       return mentions(child.parents, other.name);
                                                   });
                return is_parent && &other != &owner && explains(other);
            }));
}

const ClassOutline* Inspection::class_named(const std::string& name) const {
    const auto found = std::find_if(classes_.begin(), classes_.end(),
                                    [&name](const ClassOutline& one) { return one.name == name; });
    return found != classes_.end() ? &*found : nullptr;
}

/// A class of another name is known by having most of the members.
const ClassOutline* Inspection::class_for(const ClassDemand& demand) const {
    if (const ClassOutline* named = class_named(demand.name)) {
        return named;
    }
    const std::vector<std::string> names = demand.member_names();
    const auto found = std::find_if(classes_.begin(), classes_.end(), [&](const ClassOutline& one) {
        const auto shared =
            std::count_if(one.members.begin(), one.members.end(),
                          [&](const Member& member) { return is_among(member, names); });
        return 2 * shared > std::ssize(names) &&
               std::none_of(design_.classes.begin(), design_.classes.end(),
                            [&one](const ClassDemand& other) { return other.name == one.name; });
    });
    return found != classes_.end() ? &*found : nullptr;
}

/// Returns the class whose members the demand names, if it names any and the class is there.
const ClassOutline* Inspection::visit(const ClassDemand& demand) {
    if (!demand.names_members()) {
        return nullptr;
    }
    const ClassOutline* owner = class_for(demand);
    ++(owner != nullptr ? classes_seen_ : classes_lacking_);
    return owner;
}

/// In C++, playerPos may be written player_pos_.
bool Inspection::is_among(const Member& member, const std::vector<std::string>& names) const {
    const auto plain = [this](std::string name) {
        if (sources_.front().language == Language::java) {
            return name;
        }
        name.erase(0, name.starts_with("m_") ? 2 : 0);
        std::erase(name, '_');
        return lower_case(name);
    };
    return std::any_of(names.begin(), names.end(),
                       [&](const std::string& name) { return plain(name) == plain(member.name); });
}

bool Inspection::is_extra(const Member& member, const ClassDemand& demand) const {
    const bool is_closed = member.kind == Member::Kind::field
                               ? demand.fields && !member.is_static
                               : member.kind == Member::Kind::method && !demand.allows_more_methods;
    return is_closed && !is_among(member, demand.member_names()) &&
           !is_among(member, demand.optional_members) &&
           std::none_of(design_.starter.begin(), design_.starter.end(), [&](const Source& file) {
               return file.path.stem() == demand.name && declares_member(file, member.name);
           });
}

void Inspection::expect_members(const ClassOutline& owner, Member::Kind kind,
                                const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        if (std::none_of(owner.members.begin(), owner.members.end(), [&](const Member& member) {
                return member.kind == kind && is_among(member, {name});
            })) {
            find(
                FaultKind::missing_member,
                fmt::format("{}, line {}: {} has no {} {}.", shown_name(owner.file), owner.line,
                            owner.name, kind == Member::Kind::field ? "variable" : "method", name));
        }
    }
}

void Inspection::check_access(const ClassOutline& owner, const Member& member,
                              const ClassDemand& demand) {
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
    } else if (is_method && member.access == "default" && member.name != "main") {
        find(FaultKind::wrong_visibility, about(owner, member, "says neither public nor private"));
    }
}

}  // namespace nimwalk::marking
