#include "marking/journal.hpp"

#include <fmt/format.h>

#include <iomanip>
#include <sstream>

#include "marking/intake/unpacker.hpp"

namespace nimwalk::marking {
namespace {

/// Hands each field of a record to a writer or a reader, so that the two cannot disagree.
template <typename Record, typename Visitor>
void visit_fields(Record& record, Visitor& visit) {
    if constexpr (std::is_same_v<Record, referee::CheckReport>) {
        visit(record.name, record.claim, record.outcome, record.reason, record.kinds,
              record.obstacle);
    } else if constexpr (std::is_same_v<Record, referee::Fault>) {
        visit(record.kind, record.games, record.message, record.cause, record.example);
    } else if constexpr (std::is_same_v<Record, referee::Doubt>) {
        visit(record.games, record.message, record.mend, record.example);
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

std::string digest_of(std::string_view bytes) {
    return fmt::format("{:016x}", std::hash<std::string_view>()(bytes));
}

}  // namespace

Path Journal::page_for(const Submission& submission) const {
    std::string digest = digest_of(settings_ + submission.student.name + submission.student.id);
    visit_entries(submission.folder, [&digest](const Entry& entry) {
        if (entry.kind == Entry::Kind::file) {
            digest = digest_of(digest + entry.path.string() +
                               digest_of(entry.read(max_submission_mebibytes << 20U)));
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
    if (!text.starts_with(digest_of(body))) {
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
    store(page, digest_of(stream.str()) + '\n' + stream.str());
}

}  // namespace nimwalk::marking
