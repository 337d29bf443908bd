#include <spdlog/sinks/basic_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>
#include <unistd.h>

#include <iostream>

#include "server/arguments.hpp"
#include "server/conversation/house.hpp"
#include "server/net/listener.hpp"
#include "server/telnet/session.hpp"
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
  House house(house_options(arguments));
  std::optional<WebSite> site;
  if (arguments.web_port)
    site.emplace((bundled_content().parent_path() / "web").string(), arguments.web_names);
  const Fronts fronts{
      [&](std::function<void()> wake) { return make_telnet_channel(house, std::move(wake)); },
      [&](bool json, std::function<void()> wake) {
        return make_web_channel(house, json, std::move(wake));
      },
      site ? &*site : nullptr};
  serve({arguments.host, arguments.port, arguments.web_port, arguments.passwords == "off"}, fronts);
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

}  // namespace
}  // namespace earshot

int main(int count, char** words) try {
  using namespace earshot;
  const auto outcome = read_arguments(count, words);
  if (const int* status = std::get_if<int>(&outcome)) return *status;
  const auto& arguments = std::get<Arguments>(outcome);
  spdlog::set_default_logger(spdlog::stderr_logger_mt("earshot"));
  spdlog::set_pattern("%Y-%m-%d %T %l: %v");
  const std::map<std::string, bool (*)(const Arguments&)> commands{{"serve", run_server},
                                                                   {"play", run_play},
                                                                   {"check", run_check},
                                                                   {"route", run_route},
                                                                   {"backup", run_backup}};
  return commands.at(arguments.command)(arguments) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
