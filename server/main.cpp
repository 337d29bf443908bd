#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "server/admin/admin.hpp"
#include "server/arguments.hpp"
#include "server/conversation/conversation.hpp"
#include "server/log.hpp"
#include "server/net/listener.hpp"
#include "server/telnet/session.hpp"
#include "server/terminal/secret.hpp"
#include "server/terminal/terminal.hpp"
#include "server/tools/check.hpp"
#include "server/tools/library.hpp"
#include "server/tools/route.hpp"
#include "server/web/session.hpp"

namespace earshot {
namespace {

namespace fs = std::filesystem;

fs::path data_folder(const Arguments& arguments) {
  if (!arguments.data.empty()) return arguments.data;
  const char* xdg = std::getenv("XDG_DATA_HOME");
  if (xdg != nullptr && fs::path(xdg).is_absolute()) return fs::path(xdg) / "earshot";
  const char* home = std::getenv("HOME");
  if (home == nullptr)
    throw std::runtime_error("There is no home folder to keep saves in, so give one with --data.");
  return fs::path(home) / ".local/share/earshot";
}

ServiceOptions service_options(const Arguments& arguments) {
  return {data_folder(arguments),
          {{arguments.packs.begin(), arguments.packs.end()}, arguments.map},
          arguments.seed,
          arguments.wizard};
}

bool run_server(const Arguments& arguments) {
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
                      .make_rounds = std::bind_front(&Services::make_rounds, &services),
                      .close = std::bind_front(&Services::close, &services),
                      .server_full = fill_phrase(services.content->phrases, "limit.connections"),
                      .address_full = fill_phrase(services.content->phrases, "limit.address")};
  serve(arguments.listen, fronts);
  if (!services.saves_are_kept()) return false;
  spdlog::info("Stopped. Every game is saved.");
  return true;
}

bool run_play(const Arguments& arguments) {
  spdlog::set_level(spdlog::level::warn);
  Services services(service_options(arguments));
  // On a terminal the log would be spoken in the middle of the game. An author wants just that.
  if (isatty(STDERR_FILENO) != 0 && !arguments.wizard) {
    spdlog::set_default_logger(
        spdlog::basic_logger_st("play", (services.options.data / "earshot.log").string()));
    spdlog::flush_on(spdlog::level::warn);
  }
  return play_in_terminal(services, {arguments.name, arguments.speak});
}

bool run_check(const Arguments& arguments) {
  CheckReport report = check_content({{arguments.packs.begin(), arguments.packs.end()},
                                      {arguments.files.begin(), arguments.files.end()},
                                      arguments.describe,
                                      arguments.seed.value_or(1)});
  if (!arguments.data.empty()) {
    ContentPaths paths{{arguments.packs.begin(), arguments.packs.end()}};
    paths.packs.insert(paths.packs.end(), arguments.files.begin(), arguments.files.end());
    for (const Fault& fault : admin::saves_shut_out(arguments.data, paths))
      report.faults.push_back(fault);
  }
  for (const std::string& line : report.descriptions) std::cout << line << '\n';
  for (const Fault& fault : report.faults) std::cerr << fault.text() << '\n';
  std::cout << report.summary() << '\n';
  return !has_errors(report.faults);
}

bool run_sounds(const Arguments& arguments) {
  SoundShelf shelf(load_or_refuse({{arguments.packs.begin(), arguments.packs.end()}}));
  std::cout << "Wrote " << shelf.write_all(arguments.file) << " sound files.\n";
  return true;
}

bool run_route(const Arguments& arguments) {
  RouteRequest request{.board = arguments.file, .scenarios = arguments.scenarios};
  if (arguments.scenarios.empty()) {
    request.from = {arguments.from.at(1), arguments.from.at(0)};
    request.to = {arguments.to.at(1), arguments.to.at(0)};
  }
  if (arguments.moves != 8) request.moves = arguments.moves == 4 ? Moves::four : Moves::three;
  if (arguments.search != "shortest")
    request.order =
        arguments.search == "bfs" ? SearchOrder::breadth_first : SearchOrder::depth_first;
  return print_routes(request, std::cout);
}

Strings run_for_operator(const Arguments& arguments) {
  const fs::path folder = data_folder(arguments);
  const std::string& command = arguments.command;
  const std::string& name = arguments.name;
  try {
    if (command == "players") return admin::list_players(folder);
    if (command == "disconnect") return admin::disconnect(folder, name);
    if (command == "rename") return admin::rename(folder, name, arguments.new_name);
    if (command == "remove") return admin::remove(folder, name);
    if (command == "export") return admin::export_player(folder, name, arguments.file);
    if (command == "import")
      return admin::import_player(folder, arguments.file, name, arguments.new_name);
    if (command == "backup") return admin::back_up(folder, arguments.file);
    return admin::set_password(folder, name,
                               [] { return read_secret("What is the new password?"); });
  } catch (const DatabaseError& error) {
    throw std::runtime_error(
        fmt::format("The saves in {} cannot be used: {}.", folder.string(), error.what()));
  }
}

bool run(const Arguments& arguments) {
  // A write past the limit on a file's size is then an error that can be told.
  std::signal(SIGXFSZ, SIG_IGN);
  if (arguments.command == "check") return run_check(arguments);
  if (arguments.command == "sounds") return run_sounds(arguments);
  if (arguments.command == "route") return run_route(arguments);
  // So is a write to a log that has closed.
  std::signal(SIGPIPE, SIG_IGN);
  if (arguments.command == "serve") return run_server(arguments);
  if (arguments.command == "play") return run_play(arguments);
  for (const std::string& line : run_for_operator(arguments)) std::cout << line << '\n';
  return true;
}

}  // namespace
}  // namespace earshot

int main(int count, char** words) try {
  using namespace earshot;
  const auto outcome = read_arguments(count, words);
  if (const int* status = std::get_if<int>(&outcome)) return *status;
  start_log();
  return run(std::get<Arguments>(outcome)) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
