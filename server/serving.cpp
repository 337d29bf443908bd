#include "server/serving.hpp"

#include <spdlog/spdlog.h>

#include <iostream>

#include "server/library/library.hpp"
#include "server/platform/system.hpp"
#include "server/telnet/session.hpp"
#include "server/tools/check.hpp"
#include "server/web/session.hpp"

namespace earshot {

namespace fs = std::filesystem;

namespace {

std::pair<Faults, std::string> check_for_wizard(const ContentPaths& paths) {
  CheckRequest request{.packs = paths.packs, .installed = paths.installed};
  if (!paths.map.empty()) request.files.push_back(paths.map);
  const CheckReport report = check_content(request);
  return {report.faults, report.summary()};
}

/// What an operator may have got wrong, and would otherwise learn of from a player.
void log_setup(Services& services) {
  const ServiceOptions& options = services.options;
  const Strings names = services.store.names();
  spdlog::info("Saves are in {}. Players: {}. Passwords are {}",
               database_file(options.data).string(), names.size(),
               options.passwords == Passwords::required ? "on" : "off");
  for (const Pack& pack : services.stock.packs) {
    if (pack.is_used() && pack.standing > Pack::Standing::bundled)
      spdlog::info("The pack {} is loaded", pack.path);
  }
}

}  // namespace

fs::path data_folder(const Arguments& arguments) {
  if (!arguments.data.empty()) return arguments.data;
  if (const auto usual = usual_data_folder()) return *usual;
  throw std::runtime_error("There is no home folder to keep saves in, so give one with --data.");
}

ServiceOptions service_options(const Arguments& arguments) {
  return {.data = data_folder(arguments),
          .paths = {{arguments.packs.begin(), arguments.packs.end()},
                    arguments.map,
                    data_folder(arguments) / "packs"},
          .seed = arguments.seed,
          .wizard = arguments.wizard,
          .language = arguments.language.empty() ? std::string(base_language) : arguments.language,
          .check = check_for_wizard};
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
  const ListenOptions& listen = arguments.listen;
  // A public name or a proxy means that others come, wherever the server listens.
  const bool local = is_loopback(listen.host) && listen.public_url.empty() &&
                     arguments.web_names.empty() && listen.proxies.empty();
  const bool required = arguments.passwords.empty() ? !local : arguments.passwords == "on";
  options.passwords = required ? Passwords::required : Passwords::optional;
  options.new_names = arguments.new_names == "on";
  constexpr int usual_new_names = 30;
  options.new_names_in_an_hour =
      arguments.new_names_in_an_hour.value_or(local && !required ? INT32_MAX : usual_new_names);
  options.time_to_log_in = std::chrono::seconds(arguments.seconds_to_log_in);
  Services services(options);
  std::optional<WebSite> site;
  Strings host_names = arguments.web_names;
  if (!listen.public_url.empty()) host_names.push_back(host_in_url(listen.public_url));
  // Nobody has chosen to do without passwords then, so a proxy that was never named must not work.
  const bool loopback_only = local && arguments.passwords.empty();
  if (listen.web_port)
    site.emplace(bundled_page().string(), WebHosts{host_names, loopback_only},
                 std::bind_front(&SoundShelf::read, &services.sounds));
  const Fronts fronts{
      .telnet = std::bind_front(make_telnet_channel, std::ref(services)),
      .web = std::bind_front(make_web_channel, std::ref(services)),
      .site = site ? &*site : nullptr,
      .use_defer = [&](Defer defer) { services.defer = std::move(defer); },
      .announce =
          [&](const Addresses& open) {
            log_setup(services);
            announce(open);
          },
      .make_rounds = std::bind_front(&Services::make_rounds, &services),
      .close = std::bind_front(&Services::close, &services),
      .server_full =
          Language(services.content(), services.options.language).say("limit.connections"),
      .address_full = Language(services.content(), services.options.language).say("limit.address")};
  serve(listen, fronts);
  if (!services.saves_are_kept()) return false;
  spdlog::info("Stopped. Every game is saved.");
  return true;
}

}  // namespace earshot
