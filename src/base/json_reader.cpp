#include "base/json_reader.hpp"

#include <algorithm>
#include <utility>

#include "base/rapid_json.hpp"

namespace nimwalk {
namespace {

// NOLINTBEGIN(readability-identifier-naming): RapidJSON prescribes the names.
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
public:
    using Kind = JsonValue::Kind;
    using Size = rapidjson::SizeType;

    TreeBuilder(const std::string& text, const rapidjson::MemoryStream& stream)
        : text_(text), stream_(stream) {}

    bool Default() { return add(Kind::other); }
    bool Bool(bool truth) { return add(Kind::other, truth ? "true" : "false"); }
    bool RawNumber(const char* text, Size size, bool /*copy*/) {
        return add(Kind::number, {text, size});
    }
    bool String(const char* text, Size size, bool /*copy*/) {
        return add(Kind::text, {text, size});
    }
    bool StartObject() { return open(Kind::object); }
    bool StartArray() { return open(Kind::array); }
    bool EndObject(Size /*size*/) { return close(); }
    bool EndArray(Size /*size*/) { return close(); }

    bool Key(const char* text, Size size, bool /*copy*/) {
        key_.assign(text, size);
        return true;
    }
    // NOLINTEND(readability-identifier-naming)

    JsonValue take_root() { return std::move(root_.items.front()); }

private:
    bool add(Kind kind, std::string text = "") {
        line_ += std::count(text_.data() + counted_, text_.data() + stream_.Tell(), '\n');
        counted_ = stream_.Tell();
        open_.back()->items.push_back({kind, line_, std::exchange(key_, ""), std::move(text)});
        return true;
    }

    bool open(Kind kind) {
        add(kind);
        open_.push_back(&open_.back()->items.back());
        return open_.size() <= max_json_depth + 1;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    const std::string& text_;
    const rapidjson::MemoryStream& stream_;
    std::size_t counted_ = 0;  ///< The characters whose lines are in line_.
    std::size_t line_ = 1;
    std::string key_;
    JsonValue root_;
    std::vector<JsonValue*> open_{&root_};
};

}  // namespace

const JsonValue& JsonValue::operator[](std::string_view name) const {
    static const JsonValue none;
    const auto found = std::find_if(items.begin(), items.end(),
                                    [name](const JsonValue& item) { return item.key == name; });
    return found != items.end() ? *found : none;
}

std::optional<JsonValue> read_json(const std::string& text) {
    constexpr unsigned flags = rapidjson::kParseNumbersAsStringsFlag |
                               rapidjson::kParseCommentsFlag | rapidjson::kParseTrailingCommasFlag;
    rapidjson::MemoryStream stream(text.data(), text.size());
    TreeBuilder builder(text, stream);
    // The library takes a NUL for the end of the text.
    if (rapidjson::Reader().Parse<flags>(stream, builder).IsError() ||
        stream.Tell() < text.size()) {
        return std::nullopt;
    }
    return builder.take_root();
}

}  // namespace nimwalk
