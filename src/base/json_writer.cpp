#include "base/json_writer.hpp"

#include <cmath>
#include <string>

#include "base/rapid_json.hpp"
#include "base/text.hpp"

namespace nimwalk {

struct JsonWriter::Stream {
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> writer{buffer};
};

JsonWriter::JsonWriter(Sink sink) : stream_(std::make_unique<Stream>()), sink_(std::move(sink)) {}

JsonWriter::~JsonWriter() = default;

JsonWriter& JsonWriter::begin_object() {
    stream_->writer.StartObject();
    return pass_on();
}

JsonWriter& JsonWriter::end_object() {
    stream_->writer.EndObject();
    return pass_on();
}

JsonWriter& JsonWriter::begin_array() {
    stream_->writer.StartArray();
    return pass_on();
}

JsonWriter& JsonWriter::end_array() {
    stream_->writer.EndArray();
    return pass_on();
}

JsonWriter& JsonWriter::null() {
    stream_->writer.Null();
    return pass_on();
}

JsonWriter& JsonWriter::boolean(bool truth) {
    stream_->writer.Bool(truth);
    return pass_on();
}

JsonWriter& JsonWriter::signed_number(std::int64_t number) {
    stream_->writer.Int64(number);
    return pass_on();
}

JsonWriter& JsonWriter::unsigned_number(std::uint64_t number) {
    stream_->writer.Uint64(number);
    return pass_on();
}

JsonWriter& JsonWriter::key(std::string_view name) {
    return value(name);
}

JsonWriter& JsonWriter::value(std::string_view text) {
    const std::string valid = as_utf8(text);
    stream_->writer.String(valid.data(), static_cast<rapidjson::SizeType>(valid.size()));
    return pass_on();
}

JsonWriter& JsonWriter::value(double number) {
    if (!std::isfinite(number)) {
        return null();
    }
    stream_->writer.Double(number);
    return pass_on();
}

JsonWriter& JsonWriter::raw_array(std::initializer_list<std::string_view> pieces) {
    stream_->writer.RawValue("", 0, rapidjson::kArrayType);  // For the comma or colon before it.
    sink_({stream_->buffer.GetString(), stream_->buffer.GetSize()});
    stream_->buffer.Clear();
    for (const std::string_view piece : pieces) {
        sink_(piece);
    }
    return pass_on();
}

JsonWriter& JsonWriter::pass_on() {
    constexpr std::size_t piece_size = 16384;
    rapidjson::StringBuffer& buffer = stream_->buffer;
    const bool complete = stream_->writer.IsComplete();
    if (complete) {
        buffer.Put('\n');
    }
    if (complete || buffer.GetSize() >= piece_size) {
        sink_({buffer.GetString(), buffer.GetSize()});
        buffer.Clear();
    }
    return *this;
}

}  // namespace nimwalk
