#include "wasm/wording.hpp"

#include <algorithm>
#include <cctype>

#include "nim/settings/settings.hpp"
#include "walk/settings/settings.hpp"

namespace nimwalk::page {
namespace {

struct Piece {
    std::string text;
    bool is_flag = false;
};

bool is_word_at(std::string_view text, std::size_t at) {
    return at < text.size() && std::isalnum(static_cast<unsigned char>(text[at])) != 0;
}

// Returns the length of the quotation, the flag or the one letter that stands at a place.
std::size_t length_at(std::string_view text, std::size_t at) {
    std::size_t end = at + 1;
    if (text[at] == '\'' && !is_word_at(text, at - 1)) {
        while (end < text.size() && (text[end] != '\'' || is_word_at(text, end + 1))) {
            ++end;
        }
        return end < text.size() ? end + 1 - at : 1;
    }
    if (text.substr(at).starts_with("--") && is_word_at(text, at + 2)) {
        for (end = at + 2; is_word_at(text, end);) {
            ++end;
        }
    }
    return end - at;
}

// A sentence is cut short at the first clause that cannot be followed.
std::vector<Piece> pieces_of(std::string_view text, const std::vector<std::string>& flags) {
    std::vector<Piece> pieces;
    std::size_t sentence = 0;  // Where in the pieces it starts.
    std::size_t clause = 0;
    bool is_cut = false;
    for (std::size_t at = 0, length = 0; at < text.size(); at += length) {
        const std::string_view rest = text.substr(at);
        length = length_at(text, at);
        const bool is_flag = length > 2 && rest.starts_with("--");
        const bool ends = rest == "." || rest.starts_with(". ");
        if (!is_cut && (rest.starts_with("; ") || rest.starts_with(", or ") ||
                        (rest.starts_with(" or --") && text[at - 1] != ','))) {
            clause = pieces.size();
        }
        if (is_flag &&
            std::find(flags.begin(), flags.end(), rest.substr(2, length - 2)) == flags.end()) {
            pieces.resize(clause);
            is_cut = true;
        }
        if (!is_cut || (ends && clause > sentence)) {
            pieces.push_back({std::string(rest.substr(0, length)), is_flag});
        }
        if (ends) {
            sentence = clause = pieces.size();
            is_cut = false;
        }
    }
    return pieces;
}

}  // namespace

void write_wording(std::string_view key, std::string_view sentences,
                   const std::vector<std::string>& flags, JsonWriter& json) {
    json.key(key).begin_array();
    std::string text;
    for (const Piece& piece : pieces_of(sentences, flags)) {
        if (piece.is_flag) {
            json.value(std::string_view(text))
                .begin_object()
                .field("flag", piece.text.substr(2))
                .end_object();
            text.clear();
        } else {
            text += piece.text;
        }
    }
    json.value(std::string_view(text)).end_array();
}

const std::vector<std::string>& page_flags() {
    static const std::vector<std::string> flags = [] {
        std::vector<std::string> names{"seed", "cells", "pattern", "language"};
        for (const nim::Setting& setting : nim::settings()) {
            names.push_back(setting.name);
        }
        for (const walk::Setting& setting : walk::settings()) {
            if (!setting.names_files()) {
                names.push_back(setting.name);
            }
        }
        return names;
    }();
    return flags;
}

}  // namespace nimwalk::page
