#include "referee/run/notices.hpp"

#include <algorithm>

#include "referee/run/proc_files.hpp"

namespace nimwalk::referee {
namespace {

constexpr std::size_t longest_notice = 48;

std::optional<Stop> take_notice(std::string_view notice, Reply& reply) {
    const char kind = notice.front();
    notice.remove_prefix(1);
    const std::uint64_t first = take_proc_number(notice);
    const std::uint64_t second = take_proc_number(notice);
    if (kind == 'x' || kind == 'k') {
        reply.code = static_cast<int>(first % 256);
        reply.frees_host = second == 0;
        return kind == 'x' ? Stop::exited : Stop::killed;
    }
    if (kind == 'd' && second < first) {
        reply.draws.push_back({reply.text.size(), first, second});
    } else if (kind == 's') {
        reply.own_seed = first;
    }
    reply.is_unhostable = reply.is_unhostable || kind == 'u';
    return kind == 'w' ? std::optional(Stop::waiting) : std::nullopt;
}

}  // namespace

std::optional<Stop> sift_notices(std::string& output, Reply& reply) {
    std::optional<Stop> stop;
    std::string_view rest = output;
    while (!rest.empty() && !stop) {
        const std::size_t plain = std::min(rest.find(notice_start.front()), rest.size());
        reply.text += rest.substr(0, plain);
        rest.remove_prefix(plain);
        const std::size_t end = rest.substr(0, longest_notice).find(';');
        const bool is_notice = rest.starts_with(notice_start);
        if (is_notice && end != std::string_view::npos) {
            stop = take_notice(rest.substr(0, end + 1).substr(notice_start.size()), reply);
            rest.remove_prefix(end + 1);
        } else if (notice_start.starts_with(rest) || (is_notice && rest.size() < longest_notice)) {
            break;
        } else {
            reply.text += rest.front();
            rest.remove_prefix(1);
        }
    }
    output.erase(0, output.size() - rest.size());
    return stop;
}

}  // namespace nimwalk::referee
