// The game as a browser's worker runs it: the page's conversation and a few of the operator's
// commands, on a data folder that the worker keeps. server/web/page/local/worker.js calls it.

#include <spdlog/spdlog.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "server/admin/admin.hpp"

#include "server/conversation/services.hpp"
#include "server/library/pack_files.hpp"
#include "server/web/session.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

using nlohmann::json;
constexpr const char* data_folder = "/data";
/// For what is too large or too raw to pass as text.
constexpr const char* handed_file = "/tmp/handed";

class BrowserHost {
 public:
  std::string act(std::string_view verb, const std::string& text) {
    if (verb == "open") return open(text);
    if (verb == "line") {
      channel_->receive(text);
      return channel_->respond();
    }
    if (verb == "note") channel_->receive_note(text);
    if (verb == "sound") std::ofstream(handed_file) << services_->sounds.read(text).value_or("");
    if (verb == "export") admin::export_player(data_folder, text, handed_file);
    if (verb == "import") return to_text(import_all(text));
    if (verb == "add pack") return to_text(add_pack(text));
    if (verb == "remove pack") admin::remove_pack(data_folder, text);
    return verb == "list" ? to_text(list()) : "null";
  }

  static std::string to_text(const json& value) {
    return value.dump(-1, ' ', false, json::error_handler_t::replace);
  }

 private:
  std::string open(const std::string& languages) {
    channel_.reset();
    services_.reset();
    spdlog::set_level(spdlog::level::warn);
    services_.emplace(ServiceOptions{.data = data_folder,
                                     .paths = {.installed = admin::Path(data_folder) / "packs"}});
    channel_ = make_web_channel(*services_, "this browser", "json&languages=" + languages, [] {});
    return channel_->respond();
  }

  /// Names with the last played first, and the packs that were added.
  json list() {
    Strings names = services_->store.names();
    std::ranges::stable_sort(
        names, {}, [&](const std::string& name) { return -services_->store.account(name).played; });
    json packs = json::array();
    for (const Pack& pack : services_->stock.packs) {
      if (pack.standing == Pack::Standing::installed) packs.push_back(pack.manifest.name);
    }
    return {{"names", names}, {"packs", packs}};
  }

  /// No game is replaced: a name that is taken gets a number.
  Strings import_all(const admin::Path& file) {
    Strings added;
    for (const std::string& name : admin::players_in(file)) {
      std::string free = name;
      for (int copy = 2; services_->store.account(free).exists; ++copy)
        free = std::string(trim(encode_utf8(decode_utf8(name).substr(0, limit::name_length - 4)))) +
               " " + std::to_string(copy);
      admin::import_player(data_folder, file, name, free == name ? "" : free);
      added.push_back(free);
    }
    return added;
  }

  static json add_pack(const admin::Path& file) {
    admin::add_pack(data_folder, file);
    const Pack added = read_pack(file, Pack::Standing::named);
    for (const Pack& pack : load_library({.installed = admin::Path(data_folder) / "packs"}).packs) {
      if (pack.is_used() && pack.is_called(added.manifest.name) && !pack.games.empty())
        return {{"title", added.title()}, {"game", pack.games.back().name}};
    }
    return {{"title", added.title()}};
  }

  std::optional<Services> services_;
  std::unique_ptr<Channel> channel_;
};

}  // namespace
}  // namespace earshot

/// Gives JSON, which lasts until the next call. If the act was refused, that has only an `error`.
extern "C" const char* earshot_act(const char* verb, const char* text) {
  static earshot::BrowserHost host;
  static std::string answer;
  try {
    answer = host.act(verb, text);
  } catch (const std::exception& error) {
    answer = earshot::BrowserHost::to_text({{"error", error.what()}});
  }
  return answer.c_str();
}
