#include "base/decoding.hpp"

#include "base/rapid_json.hpp"
#include "base/text.hpp"

namespace nimwalk {
namespace {

using AnyUtf = rapidjson::AutoUTF<unsigned>;
using Utf8 = rapidjson::UTF8<>;
using UtfReader = rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>;

}  // namespace

std::string narrowed(std::string_view bytes) {
    rapidjson::MemoryStream stream(bytes.data(), bytes.size());
    UtfReader reader(stream);
    if (reader.GetType() == rapidjson::kUTF8) {
        return std::string(bytes);
    }
    rapidjson::StringBuffer text;
    while (reader.Peek() != 0 || reader.Tell() < bytes.size()) {
        if (!rapidjson::Transcoder<AnyUtf, Utf8>::Transcode(reader, text)) {
            Utf8::Encode(text, U'\uFFFD');
        }
    }
    return {text.GetString(), text.GetSize()};
}

std::string widened_like(std::string_view original, std::string_view text) {
    rapidjson::MemoryStream model(original.data(), original.size());
    const UtfReader form(model);
    if (form.GetType() == rapidjson::kUTF8) {
        return std::string(text);
    }
    rapidjson::StringBuffer bytes;
    rapidjson::AutoUTFOutputStream<unsigned, rapidjson::StringBuffer> writer(bytes, form.GetType(),
                                                                             form.HasBOM());
    for (rapidjson::MemoryStream stream(text.data(), text.size()); stream.Tell() < text.size();) {
        rapidjson::Transcoder<Utf8, AnyUtf>::Transcode(stream, writer);
    }
    return {bytes.GetString(), bytes.GetSize()};
}

std::string decode_text(std::string_view bytes) {
    std::string text = narrowed(bytes);
    text = replace_all(text, "\uFEFF", "");
    text = replace_all(text, "\u00A0", " ");
    text = replace_all(text, "\r\r\n", "\n");
    text = replace_all(text, "\r\n", "\n");
    return replace_all(text, "\r", "\n");
}

std::string decode_stored(std::string_view bytes) {
    const std::string text = narrowed(bytes);
    if (text.starts_with("\uFEFF") || is_utf8(text)) {
        return as_utf8(decode_text(bytes));
    }
    rapidjson::StringBuffer migrated;
    for (const unsigned char latin1 : text) {
        Utf8::Encode(migrated, latin1);
    }
    return decode_text({migrated.GetString(), migrated.GetSize()});
}

}  // namespace nimwalk
