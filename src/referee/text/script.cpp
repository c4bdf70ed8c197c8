#include "referee/text/script.hpp"

#include <charconv>

#include "base/text.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::referee {
namespace {

// A code is a row of numbers. Each is written four bits to a sign, from its low end, and the second
// half of the alphabet says that more signs follow.
constexpr std::string_view code_alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr std::uint64_t code_format = 1;
constexpr std::uint32_t code_checksums = 4096;

// What a typed line is, by its first number. Most lines are small numbers, and need no more.
enum : std::uint64_t { line_ends_input, line_is_text, line_is_zero };

void put_number(std::string& code, std::uint64_t number) {
    for (; number >= 16; number /= 16) {
        code += code_alphabet[16 + number % 16];
    }
    code += code_alphabet[number];
}

void put_text(std::string& code, std::string_view text) {
    put_number(code, text.size());
    for (const char letter : text) {
        put_number(code, static_cast<unsigned char>(letter));
    }
}

void put_line(std::string& code, const std::optional<std::string>& line) {
    if (!line) {
        return put_number(code, line_ends_input);
    }
    std::uint32_t number = 0;
    std::from_chars(line->data(), line->data() + line->size(), number);
    if (std::to_string(number) == *line) {
        return put_number(code, line_is_zero + number);
    }
    put_number(code, line_is_text);
    put_text(code, *line);
}

class CodeReader {
public:
    explicit CodeReader(std::string_view code) : code_(code) {}

    static void expect(bool is_sound) {
        if (!is_sound) {
            throw Refusal("That is no whole replay code. Copy all of it from the report.");
        }
    }

    std::uint64_t number() {
        std::uint64_t number = 0;
        for (unsigned shift = 0;; shift += 4) {
            expect(at_ < code_.size() && shift < 64);
            const std::uint64_t sign = code_alphabet.find(code_[at_++]);
            expect(sign < code_alphabet.size());
            number |= (sign % 16) << shift;
            if (sign < 16) {
                return number;
            }
        }
    }

    std::string text() {
        std::string text;
        for (std::uint64_t left = number(); left > 0; --left) {
            text += static_cast<char>(number());
        }
        return text;
    }

    std::optional<std::string> line() {
        const std::uint64_t kind = number();
        if (kind == line_ends_input) {
            return std::nullopt;
        }
        return kind == line_is_text ? text() : std::to_string(kind - line_is_zero);
    }

    void finish() {
        const std::uint32_t checksum = digest_after(0, code_.substr(0, at_)) % code_checksums;
        expect(number() == checksum && at_ == code_.size());
    }

private:
    std::string_view code_;
    std::size_t at_ = 0;
};

}  // namespace

std::string Replay::code() const {
    std::string code;
    put_number(code, code_format);
    put_number(code, has_supplied_files ? 1 : 0);
    put_text(code, main);
    put_text(code, trial);
    put_number(code, script.luck.seed);
    put_number(code, script.luck.steered.size());
    for (const auto& steer : script.luck.steered) {
        put_number(code, steer.first);
        put_number(code, steer.second);
    }
    put_number(code, script.lines.size());
    for (const std::optional<std::string>& line : script.lines) {
        put_line(code, line);
    }
    put_number(code, script.digest);
    put_number(code, digest_after(0, code) % code_checksums);
    return code;
}

Replay Replay::of(std::string_view code) {
    const std::string signs = lower_case(trim(code));
    CodeReader reader(signs);
    CodeReader::expect(reader.number() == code_format);
    Replay replay;
    replay.has_supplied_files = reader.number() != 0;
    replay.main = reader.text();
    replay.trial = reader.text();
    replay.script.luck.seed = static_cast<std::uint32_t>(reader.number());
    for (std::uint64_t left = reader.number(); left > 0; --left) {
        const auto place = static_cast<std::size_t>(reader.number());
        replay.script.luck.steered[place] = reader.number();
    }
    for (std::uint64_t left = reader.number(); left > 0; --left) {
        replay.script.lines.push_back(reader.line());
    }
    replay.script.digest = static_cast<std::uint32_t>(reader.number());
    reader.finish();
    return replay;
}

std::uint32_t digest_after(std::uint32_t digest, std::string_view bytes) {
    constexpr std::uint32_t prime = 16'777'619;  // FNV-1a's.
    for (const char byte : bytes) {
        digest = (digest ^ static_cast<unsigned char>(byte)) * prime;
    }
    return digest;
}

}  // namespace nimwalk::referee
