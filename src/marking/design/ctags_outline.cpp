#include <algorithm>
#include <map>
#include <set>

#include "base/json_reader.hpp"
#include "base/text.hpp"
#include "marking/design/outline.hpp"
#include "marking/design/site.hpp"

namespace nimwalk::marking {
namespace {

using Tag = std::map<std::string, std::string>;

std::vector<Tag> tags_of(const std::vector<Source>& sources, const RunParser& run) {
    std::vector<std::string> command{"ctags", "--quiet", "--options=NONE", "--output-format=json"};
    command.insert(command.end(), {"--fields=NFKsaSneti", "--kinds-c++=+p", "--map-c++=+.h"});
    command.insert(command.end(), {"--sort=no", "-f", "-"});
    for (const Source& source : sources) {
        command.push_back("." / source.path);
    }
    const std::string output = run(command);
    std::vector<Tag> tags;
    for (const std::string_view line : split(output, '\n')) {
        const JsonValue object = read_json(std::string(line)).value_or(JsonValue());
        Tag& tag = tags.emplace_back();
        for (const JsonValue& field : object.items) {
            tag[field.key] = field.text;
        }
        tag["path"] = Path(tag["path"]).lexically_normal();
    }
    return tags;
}

/// ctags gives a declaration's lines, but not where it begins and ends in them.
class Extent {
public:
    Extent(const Source& source, Tag& tag) : code_(source.code), name_(start_of_line(tag["line"])) {
        for (const std::string_view word : words_of(code_.substr(name_, line_end(name_) - name_))) {
            if (word == tag["name"]) {
                name_ = word.data() - code_.data();
                break;
            }
        }
        const std::string_view before = code_.substr(0, name_);
        std::size_t after_neighbour = 0;
        for (const std::string_view end : {";", "{", "}", ":\n", "\"\n", ">\n", "once\n"}) {
            if (const std::size_t at = before.rfind(end); at != std::string::npos) {
                after_neighbour = std::max(after_neighbour, at + end.size());
            }
        }
        begin_ = std::min(code_.find_first_not_of(" \t\n", after_neighbour), name_);
        end_ = line_end(std::max(name_, start_of_line(tag["end"])));
    }

    Site site(const Source& source) const { return {source, begin_, end_}; }

    /// Returns whether a word stands before the name.
    bool says(std::string_view word) const {
        const auto words = words_of(code_.substr(begin_, name_ - begin_));
        return std::count(words.begin(), words.end(), word) > 0;
    }

private:
    std::size_t line_end(std::size_t at) const {
        return std::min(code_.find('\n', at), code_.size());
    }

    std::size_t start_of_line(const std::string& number) const {
        std::size_t at = 0;
        for (std::size_t line = std::stoul('0' + number); line > 1 && at < code_.size(); --line) {
            at = line_end(at) + 1;
        }
        return std::min(at, code_.size());
    }

    std::string_view code_;
    std::size_t name_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
};

Member member_of(Tag& tag, const Source& source, const std::string& owner) {
    const Extent extent(source, tag);
    const std::string type = tag["typeref"].substr(tag["typeref"].find(':') + 1);
    Member member{
        .name = printable(tag["name"]),
        .access = tag["access"],
        .declaration = printable((extent.says("static") ? "static " : "") + type +
                                 (type.empty() ? "" : " ") + tag["name"] + tag["signature"]),
        .comment = extent.site(source).comment(),
        .line = std::stoul('0' + tag["line"]),
        .is_static = extent.says("static"),
        .is_constant = extent.says("static") && (extent.says("const") || extent.says("constexpr")),
        .has_type = !type.empty()};
    if (member.name == owner || member.name.starts_with('~')) {
        member.kind = Member::Kind::constructor;
        member.has_type = true;
    } else if (tag["kind"] != "member") {
        member.kind = Member::Kind::method;
    }
    return member;
}

void add_member(ClassOutline& owner, const Member& member) {
    if (!member.access.empty()) {
        owner.members.push_back(member);
        return;
    }
    // This is the body of a member that the class declares.
    for (Member& declared : owner.members) {
        if (declared.name == member.name && declared.comment.empty()) {
            declared.comment = member.comment;
        }
    }
}

}  // namespace

std::vector<ClassOutline> ctags_outline(const std::vector<Source>& sources, const RunParser& run) {
    static const std::set<std::string> types{"class", "struct", "enum"};
    static const std::set<std::string> members{"member", "function", "prototype"};
    std::vector<Tag> tags = tags_of(sources, run);
    const auto source_of = [&sources](Tag& tag) {
        return std::find_if(sources.begin(), sources.end(),
                            [&tag](const Source& one) { return one.path == tag["path"]; });
    };
    std::erase_if(tags, [&](Tag tag) { return source_of(tag) == sources.end(); });
    std::vector<ClassOutline> classes;
    for (Tag& tag : tags) {
        if (types.contains(tag["kind"]) && !tag["name"].starts_with("__anon")) {
            const bool is_outermost = tag["scope"].empty() || tag["scopeKind"] == "namespace";
            const Source& source = *source_of(tag);
            classes.push_back({printable(tag["name"]), tag["path"],
                               is_outermost && tag["kind"] == "class", printable(tag["inherits"]),
                               Extent(source, tag).site(source).comment_before(),
                               std::stoul('0' + tag["line"])});
        }
    }
    // Bodies come last, so that each finds its declaration.
    std::stable_partition(tags.begin(), tags.end(),
                          [](Tag& tag) { return !tag["access"].empty(); });
    for (Tag& tag : tags) {
        const std::string name = tag["scope"].substr(tag["scope"].find_last_of(".:") + 1);
        const auto owner =
            std::find_if(classes.begin(), classes.end(), [&](const ClassOutline& one) {
                return one.name == name && (one.file == tag["path"] || tag["access"].empty());
            });
        if (members.contains(tag["kind"]) && owner != classes.end() &&
            source_of(tag)->language != Language::python) {
            add_member(*owner, member_of(tag, *source_of(tag), name));
        }
    }
    return classes;
}

}  // namespace nimwalk::marking
