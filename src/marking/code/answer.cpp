#include "marking/code/answer.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

bool is_kept_word(std::string_view word) {
    static const std::vector<std::string_view> keywords = split(
        "abstract and bool boolean break case catch char class const continue def default do "
        "double elif else enum except extends false final float for if implements in int interface "
        "long new not null or private protected public return static struct super switch this "
        "throw true try void while",
        ' ');
    const auto first = static_cast<unsigned char>(word.front());
    const bool is_name = std::isalpha(first) != 0 || first == '_' || first == '$' || first >= 0x80;
    return !is_name || std::count(keywords.begin(), keywords.end(), word) > 0;
}

std::string shape_of_file(const Source& source) {
    std::string code = source.code;
    code.erase(code.find(package_line_of(source)), package_line_of(source).size());
    std::string shape;
    for (const std::string_view word : words_of(code)) {
        // Each byte of a string is a quote by now.
        if (word != "\"" || !shape.ends_with("\" ")) {
            shape += is_kept_word(word) ? std::string(word) + ' ' : "name ";
        }
    }
    return fingerprint(shape);
}

bool is_of_starter(const Source& source, const Design& design) {
    const auto is_same = [&source](const Source& file) {
        return file.path.filename() == source.path.filename() &&
               shape_of_file(file) == shape_of_file(source);
    };
    return std::any_of(design.starter.begin(), design.starter.end(), is_same) ||
           std::any_of(design.given.begin(), design.given.end(), is_same);
}

std::size_t classes_asked_in(const Source& source, const Design& design) {
    return std::count_if(
        design.classes.begin(), design.classes.end(),
        [&source](const ClassDemand& one) { return holds_class(source, one.name); });
}

/// A class of the starter is given if the assignment names it, and asks nothing of it.
bool is_given_class(const Source& file, const Design& design) {
    return std::any_of(design.classes.begin(), design.classes.end(), [&file](const auto& demand) {
        return !demand.names_members() && file.path.stem() == demand.name;
    });
}

}  // namespace

std::vector<Source> answer_among(std::vector<Source> sources, const Design& design) {
    struct Claim {
        std::size_t own_classes = 0;
        std::size_t own_bytes = 0;

        auto operator<=>(const Claim&) const = default;
    };
    std::map<Language, Claim> claims;
    for (const Source& source : sources) {
        Claim& claim = claims[source.language];
        if (!is_of_starter(source, design)) {
            claim.own_classes += classes_asked_in(source, design);
            claim.own_bytes += source.text.size();
        }
    }
    const auto best = std::max_element(claims.begin(), claims.end(),
                                       [](auto a, auto b) { return a.second < b.second; });
    std::erase_if(sources, [best](const Source& one) { return one.language != best->first; });
    return sources;
}

std::vector<Source> left_out_of(const std::vector<Source>& answer, const Design& design) {
    const auto neighbour =
        std::max_element(answer.begin(), answer.end(), [&design](const Source& a, const Source& b) {
            return classes_asked_in(a, design) < classes_asked_in(b, design);
        });
    if (neighbour == answer.end()) {
        return {};
    }
    std::vector<Source> given = design.given;
    // A given driver would not compile beside an answer that has none of the classes.
    if (classes_asked_in(*neighbour, design) > 0) {
        std::copy_if(design.starter.begin(), design.starter.end(), std::back_inserter(given),
                     [&design](const Source& file) { return is_given_class(file, design); });
    }
    std::vector<Source> added;
    for (const Source& file : given) {
        const auto has_it = [&file](const Source& one) {
            return one.path.filename() == file.path.filename() ||
                   (one.language == Language::java && holds_class(one, file.path.stem().string()));
        };
        if (file.language == neighbour->language &&
            std::none_of(answer.begin(), answer.end(), has_it) &&
            std::none_of(added.begin(), added.end(), has_it)) {
            std::string text = file.text;
            text.replace(file.code.find(package_line_of(file)), package_line_of(file).size(),
                         package_line_of(*neighbour));
            added.push_back(Source::of(neighbour->path.parent_path() / file.path.filename(), text));
        }
    }
    return added;
}

std::string shape_of(const std::vector<Source>& answer, const Design& design) {
    std::multiset<std::string> shapes;
    for (const Source& source : answer) {
        if (!is_of_starter(source, design) && !is_given_class(source, design)) {
            shapes.insert(shape_of_file(source));
        }
    }
    return shapes.empty() ? "" : fingerprint(fmt::to_string(fmt::join(shapes, " ")));
}

}  // namespace nimwalk::marking
