#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace earshot {

struct WebRequest {
  std::string method;
  std::string target;
  std::string host;
  std::string origin;
  bool upgrade = false;
  /// It came in clear over a network, to a server that has TLS.
  bool should_use_tls = false;
};

struct WebResponse {
  /// The status that means "go on as a WebSocket".
  static constexpr unsigned switching = 101;
  unsigned status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
};

/// What the page may be reached by, besides localhost.
struct WebHosts {
  std::vector<std::string> names;
  /// Otherwise any bare address will do.
  bool loopback_only = false;
};

/// The page's files, and who may have them.
class WebSite {
 public:
  /// A sound file's bytes, by its name.
  using SoundSource = std::function<std::optional<std::string>(std::string_view)>;

  /// Throws std::runtime_error if the folder holds no page.
  WebSite(const std::string& folder, WebHosts hosts, SoundSource sounds);
  WebResponse answer(const WebRequest& request) const;
  static WebResponse refusal(unsigned status, const std::string& why);

 private:
  bool is_our_host(std::string_view host) const;
  bool is_our_page(const std::string& origin, const std::string& host) const;

  struct File {
    std::string type;
    std::string body;
  };
  std::map<std::string, File, std::less<>> files_;
  WebHosts hosts_;
  SoundSource sounds_;
};

}  // namespace earshot
