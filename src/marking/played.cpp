#include "marking/played.hpp"

#include <iomanip>
#include <sstream>

namespace nimwalk::marking {
namespace {

/// Hands each field of a record to a writer or a reader, so that the two cannot disagree.
template <typename Record, typename Visitor>
void visit_fields(Record& record, Visitor& visit) {
    if constexpr (std::is_same_v<Record, referee::CheckReport>) {
        visit(record.name, record.claim, record.outcome, record.reason, record.kinds,
              record.obstacle, record.is_moot);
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
    void pass(bool& truth) { move(truth); }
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

}  // namespace

std::string Played::text() const {
    std::ostringstream stream;
    Played copy = *this;
    Transfer writer(stream);
    writer(copy);
    return stream.str();
}

Played Played::of(const std::string& text) {
    std::istringstream stream(text);
    Played played;
    Transfer reader(stream);
    reader(played);
    return played;
}

}  // namespace nimwalk::marking
