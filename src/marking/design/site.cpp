#include "marking/design/site.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

#include "base/text.hpp"

namespace nimwalk::marking {
namespace {

/// "0..5" does, but neither a stray letter nor the heading over a class's members.
bool says_something(const std::string& comment) {
    constexpr std::size_t fewest_letters = 3;
    static const std::vector<std::string_view> headings = split(
        "properties attributes fields variables instancevariables members methods constructor "
        "constructors getters setters gettersandsetters",
        ' ');
    std::string letters = lower_case(comment);
    std::erase_if(letters,
                  [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
    return letters.find_first_of("0123456789") != std::string::npos ||
           (letters.size() >= fewest_letters &&
            std::find(headings.begin(), headings.end(), letters) == headings.end());
}

}  // namespace

Site::Site(const Source& source, std::size_t begin, std::size_t end)
    : text_(source.text),
      code_(source.code),
      begin_(std::min(begin, code_.size())),
      end_(std::clamp(end, begin_, code_.size())) {}

std::size_t Site::line_of(std::string_view name) const {
    const auto words = words_of(code_.substr(begin_, end_ - begin_));
    const auto found = std::find(words.begin(), words.end(), name);
    const char* place = found != words.end() ? found->data() : code_.data() + begin_;
    return 1 + std::count(code_.data(), place, '\n');
}

std::size_t Site::line_end(std::size_t at) const {
    return std::min(code_.find('\n', at), code_.size());
}

/// What follows the code before, on that code's own line, is about that.
std::size_t Site::start_of_leading_comment() const {
    const std::size_t after_code = code_.substr(0, begin_).find_last_not_of(" \t\n") + 1;
    return after_code > 0 && line_end(after_code) < begin_ ? line_end(after_code) : after_code;
}

/// Comment lines under a member are its own, unless they lead straight into the next one.
std::size_t Site::end_of_trailing_comment() const {
    const std::size_t own_line_end = line_end(end_);
    if (const std::size_t next_method = code_.find('(', end_); next_method < own_line_end) {
        return end_;
    }
    for (std::size_t at = own_line_end; at < code_.size(); at = line_end(at + 1)) {
        const std::size_t length = line_end(at + 1) - at;
        const std::string_view code = trim(code_.substr(at, length));
        if (code.starts_with('}') || trim(text_.substr(at, length)).empty()) {
            return at;
        }
        if (!code.empty()) {
            break;
        }
    }
    return own_line_end;
}

std::string Site::words_between(std::size_t from, std::size_t to) const {
    constexpr std::size_t most_bytes = 600;
    constexpr std::string_view stub = "TODO Auto-generated method stub";  // As Eclipse writes it.
    std::string comments;
    for (std::size_t at = from; at < to; ++at) {
        comments += code_[at] == ' ' && text_[at] != '\t' ? text_[at] : ' ';
    }
    if (const std::size_t at = comments.find(stub); at != std::string::npos) {
        comments.erase(at, stub.size());
    }
    std::vector<std::string_view> words;
    for (std::string_view word : split(comments, ' ')) {
        word.remove_prefix(std::min(word.find_first_not_of("/*"), word.size()));
        word.remove_suffix(word.ends_with("*/") ? 2 : 0);
        if (!word.empty()) {
            words.push_back(word);
        }
    }
    const std::string text = fmt::to_string(fmt::join(words, " "));
    return says_something(text) ? printable(text.substr(0, most_bytes)) : "";
}

}  // namespace nimwalk::marking
