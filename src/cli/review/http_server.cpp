#include "cli/review/http_server.hpp"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <fmt/format.h>
#include <netinet/in.h>

#include <csignal>
#include <random>
#include <utility>

#include "nimwalk/errors.hpp"

namespace nimwalk::cli {
namespace {

std::string new_secret() {
    std::random_device device;
    return fmt::format("{:08x}{:08x}{:08x}{:08x}", device(), device(), device(), device());
}

/// Takes as long however much of the secret was guessed.
bool starts_with_secret(std::string_view path, std::string_view secret) {
    unsigned differences = path.size() < secret.size() ? 1 : 0;
    for (std::size_t i = 0; i < secret.size() && i < path.size(); ++i) {
        differences |= static_cast<unsigned>(path[i] ^ secret[i]);
    }
    return differences == 0;
}

}  // namespace

HttpServer::HttpServer(Handler handler)
    : handler_(std::move(handler)),
      secret_(new_secret()),
      ticket_(new_secret()),
      events_(event_base_new(), event_base_free),
      http_(evhttp_new(events_.get()), evhttp_free) {
    std::signal(SIGPIPE, SIG_IGN);  // A browser may hang up at any time.
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto* const any_address = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    evconnlistener* listener = evconnlistener_new_bind(
        events_.get(), nullptr, nullptr, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, -1,
        any_address, sizeof address);
    if (listener == nullptr || evhttp_bind_listener(http_.get(), listener) == nullptr ||
        getsockname(evconnlistener_get_fd(listener), any_address, &size) != 0) {
        throw Unfinished("Cannot listen on 127.0.0.1.");
    }
    host_ = fmt::format("127.0.0.1:{}", ntohs(address.sin_port));
    evhttp_set_allowed_methods(http_.get(), EVHTTP_REQ_GET | EVHTTP_REQ_POST);
    evhttp_set_max_headers_size(http_.get(), 1U << 16U);
    evhttp_set_max_body_size(http_.get(), max_request_mebibytes << 20U);
    evhttp_set_gencb(
        http_.get(),
        [](evhttp_request* request, void* self) {
            static_cast<HttpServer*>(self)->answer(request);
        },
        this);
}

bool HttpServer::serve_briefly() {
    const timeval moment{0, 100'000};
    event_base_loopexit(events_.get(), &moment);
    event_base_dispatch(events_.get());
    return std::exchange(was_asked_, false);
}

Response HttpServer::response_to(evhttp_request* request) {
    const auto header = [request](const char* name, const std::string& usual) -> std::string {
        const char* value = evhttp_find_header(evhttp_request_get_input_headers(request), name);
        return value != nullptr ? value : usual;
    };
    const std::string_view path = evhttp_request_get_uri(request);
    const std::string origin = "http://" + host_;
    // Another site may point its own name at this address, or post from its own page.
    const bool is_own = header("Host", "") == host_ && header("Origin", origin) == origin;
    if (is_own && !ticket_.empty() && starts_with_secret(path, '/' + ticket_)) {
        ticket_.clear();
        evhttp_add_header(evhttp_request_get_output_headers(request), "Location", link().c_str());
        return {Response::moved};
    }
    if (!is_own || !starts_with_secret(path, '/' + secret_ + '/')) {
        return {Response::forbidden, "Open the link that 'nimwalk review' printed.\n"};
    }
    evbuffer* input = evhttp_request_get_input_buffer(request);
    std::string body(evbuffer_get_length(input), '\0');
    evbuffer_remove(input, body.data(), body.size());
    return handler_({evhttp_request_get_command(request) == EVHTTP_REQ_POST,
                     std::string(path.substr(secret_.size() + 2)), std::move(body)});
}

void HttpServer::answer(evhttp_request* request) {
    was_asked_ = true;
    const Response response = response_to(request);
    for (const auto& [name, value] : {std::pair{"Content-Type", response.type.c_str()},
                                      {"Cache-Control", "no-store"},
                                      {"Referrer-Policy", "same-origin"},
                                      {"X-Content-Type-Options", "nosniff"},
                                      {"X-Frame-Options", "DENY"}}) {
        evhttp_add_header(evhttp_request_get_output_headers(request), name, value);
    }
    evbuffer_add(evhttp_request_get_output_buffer(request), response.body.data(),
                 response.body.size());
    evhttp_send_reply(request, response.status, nullptr, nullptr);
}

}  // namespace nimwalk::cli
