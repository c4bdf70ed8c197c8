// A refusal that knows which setting is at fault, so that a form can point to it.
#pragma once

#include <cstddef>
#include <string>
#include <utility>

#include "nimwalk/errors.hpp"

namespace nimwalk {

class FieldRefusal : public Refusal {
public:
    /// Receives the sentence, the setting's name, and which of its values it is, from 0.
    FieldRefusal(const std::string& sentence, std::string field, std::size_t item = 0)
        : Refusal(sentence), field_(std::move(field)), item_(item) {}

    const std::string& field() const { return field_; }
    std::size_t item() const { return item_; }

private:
    std::string field_;
    std::size_t item_;
};

/// Returns what the work returns. If it throws a Refusal, that is laid to the field and its item.
template <typename Work>
auto blaming(const std::string& field, const Work& work, std::size_t item = 0) {
    try {
        return work();
    } catch (const Refusal& refusal) {
        throw FieldRefusal(refusal.what(), field, item);
    }
}

}  // namespace nimwalk
