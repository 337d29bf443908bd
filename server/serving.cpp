#include "server/serving.hpp"

#include <spdlog/spdlog.h>

#include <iostream>

#include "server/platform/system.hpp"
#include "server/telnet/session.hpp"
#include "server/tools/library.hpp"
#include "server/web/session.hpp"
#include "world/text/unicode.hpp"

namespace earshot {

namespace fs = std::filesystem;

fs::path data_folder(const Arguments& arguments) {
  return arguments.data.empty() ? usual_data_folder() : fs::path(arguments.data);
}

ServiceOptions service_options(const Arguments& arguments) {
  std::vector<fs::path> packs;
  std::error_code error;
  for (const fs::directory_entry& entry :
       arguments.data.empty() ? fs::directory_iterator(usual_data_folder() / "packs", error)
                              : fs::directory_iterator()) {
    const fs::path& pack = entry.path();
    const auto is_it = [&](const std::string& named) { return fs::equivalent(pack, named, error); };
    if ((fs::is_directory(pack, error) || lowercase(pack.extension().string()) == ".lua") &&
        !pack.filename().string().starts_with('.') && std::ranges::none_of(arguments.packs, is_it))
      packs.push_back(pack);
  }
  std::ranges::sort(packs);
  packs.insert(packs.end(), arguments.packs.begin(), arguments.packs.end());
  return {data_folder(arguments), {packs, arguments.map}, arguments.seed, arguments.wizard};
}

void print_addresses(const Addresses& open) {
  std::string banner =
      fmt::format("Earshot is ready. To play, type: telnet {} {}\n", open.host, open.port);
  if (!open.web_url.empty()) banner += fmt::format("Or open {}\n", open.web_url);
  if (open.tls_port) banner += fmt::format("Or connect with TLS to port {}\n", *open.tls_port);
  std::cout << banner << std::flush;
}

bool run_server(const Arguments& arguments, const Announce& announce) {
  ServiceOptions options = service_options(arguments);
  const bool local = is_loopback(arguments.listen.host);
  options.passwords = arguments.passwords.empty() ? !local : arguments.passwords == "on";
  options.new_names = arguments.new_names == "on";
  constexpr int usual_new_names = 30;
  // On loopback with no passwords, only the machine's own user is served.
  options.new_names_in_an_hour = arguments.new_names_in_an_hour.value_or(
      local && !options.passwords ? INT32_MAX : usual_new_names);
  options.time_to_log_in = std::chrono::seconds(arguments.seconds_to_log_in);
  Services services(options);
  std::optional<WebSite> site;
  Strings host_names = arguments.web_names;
  if (!arguments.listen.public_url.empty())
    host_names.push_back(host_in_url(arguments.listen.public_url));
  if (arguments.listen.web_port)
    site.emplace(bundled_page().string(), host_names,
                 std::bind_front(&SoundShelf::read, &services.sounds));
  const Fronts fronts{.telnet = std::bind_front(make_telnet_channel, std::ref(services)),
                      .web = std::bind_front(make_web_channel, std::ref(services)),
                      .site = site ? &*site : nullptr,
                      .use_defer = std::bind_front(&Services::serve_with, &services),
                      .announce = announce,
                      .make_rounds = std::bind_front(&Services::make_rounds, &services),
                      .close = std::bind_front(&Services::close, &services),
                      .server_full = fill_phrase(services.content->phrases, "limit.connections"),
                      .address_full = fill_phrase(services.content->phrases, "limit.address")};
  serve(arguments.listen, fronts);
  if (!services.saves_are_kept()) return false;
  spdlog::info("Stopped. Every game is saved.");
  return true;
}

}  // namespace earshot
