#include "server/web/site.hpp"

#include "world/content/model/source.hpp"
#include "world/text/strings.hpp"

namespace earshot {
namespace {

WebResponse guarded(unsigned status, const std::string& type, std::string body) {
  return {status,
          {{"Content-Type", type + "; charset=utf-8"},
           {"Content-Security-Policy",
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src "
            "'self'; "
            "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
           {"X-Content-Type-Options", "nosniff"},
           {"Referrer-Policy", "no-referrer"},
           {"Cache-Control", "no-cache"}},
          std::move(body)};
}

}  // namespace

WebResponse WebSite::refusal(unsigned status, const std::string& why) {
  return guarded(status, "text/plain", why + "\n");
}

WebSite::WebSite(const std::string& folder, WebHosts hosts, SoundSource sounds)
    : hosts_(std::move(hosts)), sounds_(std::move(sounds)) {
  const std::map<std::string, std::string> types{{".html", "text/html"},
                                                 {".css", "text/css"},
                                                 {".js", "text/javascript"},
                                                 {".svg", "image/svg+xml"}};
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const auto type = types.find(entry.path().extension().string());
    if (type != types.end())
      files_["/" + entry.path().filename().string()] = {type->second, read_text_file(entry.path())};
  }
  if (!files_.contains("/index.html"))
    throw std::runtime_error("The web page is missing from " + folder + ".");
  files_["/"] = files_["/index.html"];
  for (std::string& name : hosts_.names) name = lowercase(name);
}

/// Another site can point its own name at this machine, but it cannot be a bare address or
/// localhost.
bool WebSite::is_our_host(std::string_view host) const {
  if (host.starts_with('['))
    return host.find_first_not_of("[]:.0123456789abcdef") == std::string_view::npos &&
           (!hosts_.loopback_only || host.starts_with("[::1]"));
  const Strings parts = split(host, ':');
  if (parts.size() > 2 || (parts.size() == 2 && !parse_int(parts[1]))) return false;
  const Strings numbers = split(parts[0], '.');
  const bool address =
      numbers.size() == 4 && std::ranges::all_of(numbers, [](const std::string& number) {
        return parse_int(number).has_value();
      });
  return (address && (!hosts_.loopback_only || numbers[0] == "127")) || parts[0] == "localhost" ||
         contains(hosts_.names, parts[0]);
}

bool WebSite::is_our_page(const std::string& origin, const std::string& host) const {
  const Strings parts = split(origin, ':');
  // Many proxies drop the port from Host. The operator's own names are trusted on any port then.
  const bool port_dropped =
      contains(hosts_.names, host) && parts.size() == 3 && parse_int(parts[2]);
  const std::string site = port_dropped ? parts[0] + ":" + parts[1] : origin;
  return site == "http://" + host || site == "https://" + host;
}

WebResponse WebSite::answer(const WebRequest& request) const {
  const std::string host = lowercase(request.host);
  const std::string origin = lowercase(request.origin);
  if (!is_our_host(host))
    return refusal(
        403,
        "This server does not answer to that host name. Its operator can add it with --web-name.");
  // Browsers always send an Origin with a WebSocket, so one without comes from no page.
  if (!origin.empty() && !is_our_page(origin, host))
    return refusal(403, "Pages of other sites may not use this server.");
  if (request.method != "GET" && request.method != "HEAD")
    return refusal(405, "Only GET is served.");
  const std::string path = request.target.substr(0, request.target.find('?'));
  constexpr std::string_view sounds = "/sounds/";
  if (auto wav = path.starts_with(sounds) ? sounds_(path.substr(sounds.size())) : std::nullopt)
    return {200,
            {{"Content-Type", "audio/wav"},
             {"X-Content-Type-Options", "nosniff"},
             {"Cache-Control", "public, max-age=31536000, immutable"}},
            std::move(*wav)};
  // Sounds hold no secret, and not every MUD client can fetch them over TLS.
  if (request.should_use_tls) {
    WebResponse moved = refusal(307, "This page is served over TLS, at an https address.");
    moved.headers.emplace_back("Location", "https://" + host + "/");
    return moved;
  }
  if (path == "/play")
    return request.upgrade ? WebResponse{WebResponse::switching}
                           : refusal(426, "This is a WebSocket.");
  const auto file = files_.find(path);
  return file == files_.end() ? refusal(404, "There is no such page.")
                              : guarded(200, file->second.type, file->second.body);
}

}  // namespace earshot
