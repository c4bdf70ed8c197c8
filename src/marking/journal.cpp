#include "marking/journal.hpp"

#include "base/text.hpp"
#include "referee/run/tool.hpp"

namespace nimwalk::marking {
namespace {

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

Journal::Journal(Path folder, const std::string& settings) : folder_(std::move(folder)) {
    static const std::string machine =
        fingerprint(read_start("/proc/self/exe", SIZE_MAX)) + versions_of_tools();
    settings_ = settings + machine;
}

Journal::Answer Journal::remember(const std::string& question,
                                  const std::function<std::string()>& work) const {
    if (folder_.empty()) {
        return {work()};
    }
    // A page starts with its own fingerprint, so that a damaged one is not believed.
    const Path page = folder_ / fingerprint(settings_ + question);
    const std::string kept = stored(page);
    if (std::string text = kept.substr(kept.find('\n') + 1); kept.starts_with(fingerprint(text))) {
        return {std::move(text), true};
    }
    std::string text = work();
    store(page, fingerprint(text) + '\n' + text);
    return {std::move(text)};
}

}  // namespace nimwalk::marking
