#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "marking/code/hosts.hpp"
#include "marking/design/outline.hpp"
#include "marking/design/site.hpp"

namespace nimwalk::marking {
namespace {

/// One line that java/Outline.java prints.
struct Declared {
    std::string_view kind;
    const Source& source;
    Site site;
    std::string name;
    std::vector<std::string_view> traits;
    std::string text;

    bool is(std::string_view trait) const {
        return std::count(traits.begin(), traits.end(), trait) > 0;
    }
};

std::optional<Declared> declared_in(std::string_view line, const std::vector<Source>& sources) {
    constexpr std::size_t field_count = 7;
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields.size() != field_count) {
        return std::nullopt;
    }
    const auto number = [&fields](std::size_t i) { return std::stoul(std::string(fields[i])); };
    const Source& source = sources.at(number(1));
    return Declared{fields[0],
                    source,
                    Site(source, number(2), number(3)),
                    printable(fields[4]),
                    split(fields[5], ' '),
                    printable(fields[6])};
}

Member member_of(const Declared& declared) {
    Member member{.name = declared.name,
                  .access = "default",
                  .declaration = declared.text,
                  .comment = declared.site.comment(),
                  .line = declared.site.line_of(declared.name),
                  .is_static = declared.is("static"),
                  .is_constant = declared.is("static") && declared.is("final"),
                  .has_type = declared.is("typed")};
    if (declared.kind != "field") {
        member.kind = declared.kind == "method" ? Member::Kind::method : Member::Kind::constructor;
    }
    for (const char* access : {"public", "protected", "private"}) {
        if (declared.is(access)) {
            member.access = access;
        }
    }
    return member;
}

}  // namespace

std::vector<ClassOutline> java_outline(const std::vector<Source>& sources, const RunParser& run) {
    std::vector<std::string> command = java_helper({"nimwalk.Outline"});
    for (const Source& source : sources) {
        command.push_back("." / source.path);
    }
    const std::string output = run(command);
    std::vector<ClassOutline> classes;
    for (const std::string_view line : split(output, '\n')) {
        const std::optional<Declared> declared = declared_in(line, sources);
        if (declared && declared->kind == "class") {
            classes.push_back({declared->name, declared->source.path, declared->is("own-file"),
                               declared->text, declared->site.comment_before(),
                               declared->site.line_of(declared->name)});
        } else if (declared && !classes.empty()) {
            classes.back().members.push_back(member_of(*declared));
        }
    }
    return classes;
}

}  // namespace nimwalk::marking
