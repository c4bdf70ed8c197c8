#include "marking/handback/feedback_files.hpp"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <memory>
#include <set>

#include "base/text.hpp"
#include "marking/handback/feedback.hpp"
#include "marking/intake/entries.hpp"
#include "nimwalk/errors.hpp"

namespace nimwalk::marking {
namespace {

/// Returns a harmless file name, unlike those taken on any file system, and takes it.
std::string file_name_for(const Student& student, std::set<std::string>& taken) {
    constexpr std::size_t most_of_name = 120;
    constexpr std::size_t most_of_id = 40;
    std::string stem = printable(student.name.substr(0, most_of_name));
    if (!student.id.empty() && student.id != stem) {
        stem += '_' + printable(student.id.substr(0, most_of_id));
    }
    std::replace_if(
        stem.begin(), stem.end(),
        [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; }, '_');
    std::string name = stem + ".txt";
    for (int copy = 2; !taken.insert(lower_case(name)).second; ++copy) {
        name = fmt::format("{}-{}.txt", stem, copy);
    }
    return name;
}

la_ssize_t append_block(archive* /*zip*/, void* bytes, const void* block, std::size_t size) {
    static_cast<std::string*>(bytes)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
}

/// No entry has a date, so that the same files give the same bytes.
std::string zip_of(const OutFolder::Files& files) {
    const Utf8Locale locale;
    std::string bytes;
    const std::unique_ptr<archive, int (*)(archive*)> zip(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    bool is_sound =
        archive_write_open(zip.get(), &bytes, nullptr, append_block, nullptr) == ARCHIVE_OK;
    for (const auto& [name, text] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(),
                                                                              archive_entry_free);
        archive_entry_set_pathname(header.get(), as_utf8(name.string()).c_str());
        archive_entry_set_mode(header.get(), AE_IFREG | 0644);
        archive_entry_set_size(header.get(), std::ssize(text));
        is_sound = is_sound && archive_write_header(zip.get(), header.get()) >= ARCHIVE_WARN &&
                   archive_write_data(zip.get(), text.data(), text.size()) == std::ssize(text);
    }
    if (!is_sound || archive_write_close(zip.get()) != ARCHIVE_OK) {
        throw Unfinished("Cannot make feedback.zip.");
    }
    return bytes;
}

/// Returns the words that give a mark, such as "Mark: 7", if there are any.
std::string_view mark_stated_in(std::string_view text) {
    constexpr std::string_view label = "Mark: ";
    const std::size_t at = text.find(label);
    if (at == std::string_view::npos) {
        return "";
    }
    return text.substr(at, text.find_first_of(" \r\n", at + label.size()) - at);
}

}  // namespace

FeedbackFiles feedback_files(const MarkedClass& marked, const OutFolder& out) {
    FeedbackFiles made;
    OutFolder::Files returned;
    std::set<std::string> taken;
    for (const Marked& one : marked.students) {
        const Path name = Path("feedback") / file_name_for(one.submission.student, taken);
        const std::string& text = made.files[name] = feedback_text(one, marked.title);
        const std::optional<std::string> edit = out.edited(name);
        const Path& place = one.submission.return_path;
        const std::string_view stated = edit ? mark_stated_in(*edit) : "";
        if (!stated.empty() && !mark_stated_in(text).empty() && stated != mark_stated_in(text)) {
            made.warnings.push_back(fmt::format(
                "feedback.zip leaves out {}, which says {} and not {}. Correct that line.",
                quote(name.string()), quote(stated), quote(mark_stated_in(text))));
        } else if (edit || one.mark->total()) {
            returned[place.empty() ? name.filename() : place] = edit.value_or(text);
        }
    }
    made.files["feedback.zip"] = zip_of(returned);
    return made;
}

}  // namespace nimwalk::marking
