#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <iostream>

#include "server/arguments.hpp"
#include "server/conversation/conversation.hpp"
#include "server/conversation/passwords.hpp"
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

HouseOptions house_options(const Arguments& arguments) {
  return {data_folder(arguments),
          {{arguments.packs.begin(), arguments.packs.end()}, arguments.map},
          arguments.seed,
          arguments.wizard};
}

bool run_server(const Arguments& arguments) {
  HouseOptions options = house_options(arguments);
  options.passwords = arguments.passwords.empty() ? !is_loopback(arguments.listen.host)
                                                  : arguments.passwords == "on";
  options.new_names = arguments.new_names == "on";
  House house(options);
  std::optional<WebSite> site;
  if (arguments.listen.web_port)
    site.emplace((bundled_content().parent_path() / "web").string(), arguments.web_names);
  const Fronts fronts{.telnet = std::bind_front(make_telnet_channel, std::ref(house)),
                      .web = std::bind_front(make_web_channel, std::ref(house)),
                      .site = site ? &*site : nullptr,
                      .use_defer = [&](Defer defer) { house.defer = std::move(defer); },
                      .server_full = fill_phrase(house.content->phrases, "limit.connections"),
                      .address_full = fill_phrase(house.content->phrases, "limit.address")};
  serve(arguments.listen, fronts);
  return true;
}

bool run_play(const Arguments& arguments) {
  spdlog::set_level(spdlog::level::warn);
  House house(house_options(arguments));
  // On a terminal the log would be spoken in the middle of the game. An author wants just that.
  if (isatty(STDERR_FILENO) != 0 && !arguments.wizard) {
    spdlog::set_default_logger(
        spdlog::basic_logger_st("play", (house.options.data / "earshot.log").string()));
    spdlog::flush_on(spdlog::level::warn);
  }
  return play_in_terminal(house, {arguments.name, arguments.speak});
}

bool run_check(const Arguments& arguments) {
  const CheckReport report = check_content({{arguments.packs.begin(), arguments.packs.end()},
                                            {arguments.files.begin(), arguments.files.end()},
                                            arguments.describe,
                                            arguments.seed.value_or(1)});
  for (const std::string& line : report.descriptions) std::cout << line << '\n';
  for (const Fault& fault : report.faults) std::cerr << fault.text() << '\n';
  std::cout << report.summary() << '\n';
  return !has_errors(report.faults);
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

bool run_backup(const Arguments& arguments) {
  const fs::path folder = data_folder(arguments);
  if (!fs::exists(folder / "earshot.db"))
    throw std::runtime_error(fmt::format("There are no saves in {}.", folder.string()));
  if (fs::exists(arguments.file))
    throw std::runtime_error(
        fmt::format("{} exists already, and has been left untouched.", arguments.file));
  try {
    Store(folder).back_up(arguments.file);
  } catch (const DatabaseError& error) {
    throw std::runtime_error(
        fmt::format("{} cannot be written: {}.", arguments.file, error.what()));
  }
  std::cout << "The saves are copied to " << arguments.file << ".\n";
  return true;
}

bool run_password(const Arguments& arguments) {
  const auto name = fold_name(arguments.name);
  if (!name) throw std::runtime_error("A name is up to 40 letters, digits and spaces.");
  const fs::path folder = data_folder(arguments);
  Store store(folder);
  const std::string password = read_secret("What is the new password?");
  if (!is_long_enough(password))
    throw std::runtime_error(
        fmt::format("A password needs {} characters or more.", shortest_password));
  // A longer one could never be typed in.
  if (password.size() > limit::line_bytes)
    throw std::runtime_error(fmt::format("A password is {} bytes at most.", limit::line_bytes));
  const auto hash = hash_password(password);
  if (!hash) throw std::runtime_error("There is not enough memory to hash the password.");
  const bool is_new = !store.account(*name).exists;
  store.set_password(*name, *hash);
  if (is_new) std::cout << "The name " << *name << " is new in " << folder.string() << ".\n";
  std::cout << "The password of " << *name << " is set.\n";
  return true;
}

}  // namespace
}  // namespace earshot

int main(int count, char** words) try {
  using namespace earshot;
  const auto outcome = read_arguments(count, words);
  if (const int* status = std::get_if<int>(&outcome)) return *status;
  const auto& arguments = std::get<Arguments>(outcome);
  spdlog::set_default_logger(spdlog::stderr_logger_mt("earshot"));
  spdlog::set_pattern("%Y-%m-%d %T %l: %v");
  const std::map<std::string, bool (*)(const Arguments&)> commands{
      {"serve", run_server}, {"play", run_play},     {"check", run_check},
      {"route", run_route},  {"backup", run_backup}, {"password", run_password}};
  return commands.at(arguments.command)(arguments) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
