#include "marking/journal.hpp"

#include <iomanip>
#include <sstream>

#include "base/text.hpp"
#include "marking/intake/unpacker.hpp"
#include "referee/run/tool.hpp"

namespace nimwalk::marking {
namespace {

/// Hands each field of a record to a writer or a reader, so that the two cannot disagree.
template <typename Record, typename Visitor>
void visit_fields(Record& record, Visitor& visit) {
    if constexpr (std::is_same_v<Record, referee::CheckReport>) {
        visit(record.name, record.claim, record.outcome, record.reason, record.kinds,
              record.obstacle);
    } else if constexpr (std::is_same_v<Record, referee::Fault>) {
        visit(record.kind, record.games, record.message, record.cause, record.example, record.mend,
              record.replay);
    } else if constexpr (std::is_same_v<Record, referee::Doubt>) {
        visit(record.games, record.message, record.mend, record.example, record.question,
              record.flag, record.key);
    } else {
        auto& report = record.report;
        visit(record.main, report.games, report.probes, report.checks, report.faults, report.doubts,
              report.notes);
    }
}

/// Writes fields to a stream, or reads them back: texts in quotes, and a list after its length.
template <typename Stream>
class Transfer {
public:
    explicit Transfer(Stream& stream) : stream_(stream) {}

    template <typename... Fields>
    void operator()(Fields&... fields) {
        (pass(fields), ...);
    }

private:
    template <typename Value>
    void move(Value&& value) {
        if constexpr (std::is_base_of_v<std::istream, Stream>) {
            stream_ >> std::forward<Value>(value);
        } else {
            stream_ << value << '\n';
        }
    }

    void pass(std::size_t& number) { move(number); }
    void pass(std::string& text) { move(std::quoted(text)); }
    void pass(Path& path) { move(path); }

    template <typename Item>
    void pass(std::vector<Item>& items) {
        std::size_t size = items.size();
        pass(size);
        for (std::size_t i = 0; i < size && stream_; ++i) {
            pass(i < items.size() ? items[i] : items.emplace_back());
        }
    }

    template <typename Item>
    void pass(std::optional<Item>& item) {
        std::vector<Item> items(item ? 1 : 0, item.value_or(Item()));
        pass(items);
        item = items.empty() ? std::nullopt : std::optional(items.front());
    }

    template <typename Other>
    void pass(Other& other) {
        if constexpr (std::is_enum_v<Other>) {
            auto number = static_cast<std::size_t>(other);
            pass(number);
            other = static_cast<Other>(number);
        } else {
            visit_fields(other, *this);
        }
    }

    Stream& stream_;
};

std::string versions_of_tools() {
    std::string versions;
    for (const std::string_view ask :
         {"java --full-version", "python3 --version", "gcc --version", "g++ --version"}) {
        const std::vector<std::string_view> words = split(ask, ' ');
        if (const auto tool = referee::find_tool(std::string(words[0]))) {
            versions += referee::run_tool({{*tool, std::string(words[1])}}, [] {}).text;
        }
    }
    return versions;
}

}  // namespace

Journal::Journal(Path folder, const std::string& settings)
    : folder_(std::move(folder)),
      settings_(settings + fingerprint(read_start("/proc/self/exe", SIZE_MAX)) +
                versions_of_tools()) {}

Journal Journal::with(const std::string& more_settings) const {
    Journal longer = *this;
    longer.settings_ += '\n' + more_settings;
    return longer;
}

Path Journal::page_for(const Submission& submission) const {
    std::string digest = fingerprint(settings_ + submission.student.name + submission.student.id);
    visit_entries(submission.folder, [&digest](const Entry& entry) {
        if (entry.kind == Entry::Kind::file) {
            digest = fingerprint(digest + entry.path.string() +
                                 fingerprint(entry.read(max_submission_mebibytes << 20U)));
        }
    });
    return folder_ / digest;
}

std::optional<Played> Journal::recall(const Path& page) {
    if (!exists(page)) {
        return std::nullopt;
    }
    const std::string text = read_start(page, file_size(page));
    const std::string body = text.substr(text.find('\n') + 1);
    if (!text.starts_with(fingerprint(body))) {
        return std::nullopt;
    }
    std::istringstream stream(body);
    Played played;
    Transfer reader(stream);
    reader(played);
    return stream ? std::optional(played) : std::nullopt;
}

void Journal::keep(const Path& page, const Played& played) {
    std::ostringstream stream;
    Played copy = played;
    Transfer writer(stream);
    writer(copy);
    store(page, fingerprint(stream.str()) + '\n' + stream.str());
}

}  // namespace nimwalk::marking
