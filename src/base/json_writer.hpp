// Writes JSON as it goes, so that a table of any length is never held in memory. It also
// keeps the JSON library's headers out of every other file.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string_view>

namespace nimwalk {

/// Writes one JSON value. Every method returns the writer, so that calls can be chained.
class JsonWriter {
public:
    using Sink = std::function<void(std::string_view)>;

    /// Receives where the text goes. The last piece, with a newline, goes when the value closes.
    explicit JsonWriter(Sink sink);
    ~JsonWriter();

    JsonWriter& begin_object();
    JsonWriter& end_object();
    JsonWriter& begin_array();
    JsonWriter& end_array();
    JsonWriter& key(std::string_view name);
    JsonWriter& null();

    /// Writes text, with any broken UTF-8 mended.
    JsonWriter& value(std::string_view text);

    /// Writes a decimal in full precision, or null if it is not finite.
    JsonWriter& value(double number);

    template <std::integral Integer>
    JsonWriter& value(Integer number) {
        if constexpr (std::same_as<Integer, bool>) {
            return boolean(number);
        } else if constexpr (std::signed_integral<Integer>) {
            return signed_number(number);
        } else {
            return unsigned_number(number);
        }
    }

    template <typename Value>
    JsonWriter& value(const std::optional<Value>& maybe) {
        return maybe ? value(*maybe) : null();
    }

    /// Writes an array that is JSON text already, given in pieces.
    JsonWriter& raw_array(std::initializer_list<std::string_view> pieces);

    /// Writes a key and its value.
    template <typename Value>
    JsonWriter& field(std::string_view name, const Value& content) {
        return key(name).value(content);
    }

    /// Writes a key and an array of values.
    template <typename Values>
    JsonWriter& list(std::string_view name, const Values& values) {
        key(name).begin_array();
        for (const auto& item : values) {
            value(item);
        }
        return end_array();
    }

private:
    JsonWriter& boolean(bool truth);
    JsonWriter& signed_number(std::int64_t number);
    JsonWriter& unsigned_number(std::uint64_t number);
    JsonWriter& pass_on();

    struct Stream;
    std::unique_ptr<Stream> stream_;  ///< Text not yet passed on, and the open brackets.
    Sink sink_;
};

}  // namespace nimwalk
