#include "referee/run/tool.hpp"

#include <fmt/format.h>

#include "referee/run/session.hpp"

namespace nimwalk::referee {

ToolOutput run_tool(const Launch& launch, std::function<void()> heartbeat) {
    const auto deadline = std::chrono::steady_clock::now() +
                          std::chrono::duration<double>(tool_seconds * max_timeouts_a_reply);
    Session session(launch, tool_seconds, std::move(heartbeat));
    Reply reply;
    std::string text;
    // A tool that is only quiet may look as if it were waiting.
    while (reply.stop == Stop::waiting && std::chrono::steady_clock::now() < deadline) {
        session.end_input();
        reply = session.listen();
        text += reply.text;
    }
    if (reply.stop != Stop::exited) {
        throw Unfinished(fmt::format(
            "Building it or reading its classes was stopped. The limits are {} s, {} MiB of memory "
            "and {} MiB of output.",
            tool_seconds, max_memory_mebibytes, max_output_mebibytes));
    }
    return {reply.code, text};
}

}  // namespace nimwalk::referee
