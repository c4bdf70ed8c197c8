#include "referee/checks/check.hpp"

#include "base/text.hpp"

namespace nimwalk::referee {

Result Result::of(std::vector<Sighting> sightings, std::size_t trials, std::string_view trial,
                  Result untried) {
    if (!sightings.empty()) {
        return broken(std::move(sightings));
    }
    return trials > 0 ? held("In " + counted(trials, trial) + '.') : std::move(untried);
}

}  // namespace nimwalk::referee
