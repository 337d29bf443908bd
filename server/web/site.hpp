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
};

struct WebResponse {
  /// The status that means "go on as a WebSocket".
  static constexpr unsigned switching = 101;
  unsigned status = 200;
  std::vector<std::pair<std::string, std::string>> headers;
  std::string body;
};

/// The page's files, and who may have them.
class WebSite {
 public:
  /// A sound file's bytes, by its name.
  using SoundSource = std::function<std::optional<std::string>(std::string_view)>;

  /// `host_names` are the names, beyond localhost and bare addresses, that the page may be reached
  /// by. Throws std::runtime_error if the folder holds no page.
  WebSite(const std::string& folder, std::vector<std::string> host_names, SoundSource sounds);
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
  std::vector<std::string> host_names_;
  SoundSource sounds_;
};

}  // namespace earshot
