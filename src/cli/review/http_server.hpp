// Serves one user on this machine alone. Only a request whose path starts with the secret, and
// that comes from the page itself, reaches the handler.
#pragma once

#include <functional>
#include <memory>
#include <string>

struct event_base;
struct evhttp;
struct evhttp_request;

namespace nimwalk::cli {

constexpr std::size_t max_request_mebibytes = 16;

struct Request {
    bool is_post = false;
    std::string path;  ///< After the secret and its slash.
    std::string body;
};

struct Response {
    static constexpr int ok = 200;
    static constexpr int moved = 303;
    static constexpr int forbidden = 403;
    static constexpr int not_found = 404;
    static constexpr int refused = 409;

    int status = ok;
    std::string body;
    std::string type = "text/plain; charset=utf-8";
};

class HttpServer {
public:
    using Handler = std::function<Response(const Request&)>;

    /// Listens on a free port. Throws Unfinished. The handler must throw nothing.
    explicit HttpServer(Handler handler);
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

    std::string link() const { return "http://" + host_ + '/' + secret_ + '/'; }

    /// Returns a link that leads to that one, once. Other users can read a browser's arguments.
    std::string link_for_once() const { return "http://" + host_ + '/' + ticket_; }

    /// Answers requests for a moment. Returns whether there were any.
    bool serve_briefly();

private:
    void answer(evhttp_request* request);
    Response response_to(evhttp_request* request);

    Handler handler_;
    std::string secret_;
    std::string ticket_;
    std::string host_;
    bool was_asked_ = false;
    std::unique_ptr<event_base, void (*)(event_base*)> events_;
    std::unique_ptr<evhttp, void (*)(evhttp*)> http_;
};

}  // namespace nimwalk::cli
