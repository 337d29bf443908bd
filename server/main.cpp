#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include <fstream>
#include <iostream>

#include "server/admin/admin.hpp"
#include "server/desktop.hpp"
#include "server/log.hpp"
#include "server/platform/console.hpp"
#include "server/platform/system.hpp"
#include "server/serving.hpp"
#include "server/terminal/terminal.hpp"
#include "server/tools/check.hpp"
#include "server/tools/route.hpp"
#include "server/tools/translate.hpp"

namespace earshot {
namespace {

namespace fs = std::filesystem;

bool run_play(const Arguments& arguments) {
  spdlog::set_level(spdlog::level::warn);
  Services services(service_options(arguments));
  // On a terminal the log would be spoken in the middle of the game. An author wants just that.
  if (is_terminal(Stream::error) && !arguments.wizard) {
    static std::ofstream file(services.options.data / "earshot.log", std::ios::app);
    spdlog::default_logger()->sinks() = {
        std::make_shared<spdlog::sinks::ostream_sink_st>(file, true)};
  }
  return play_in_terminal(services, {arguments.name, arguments.speak});
}

bool run_check(const Arguments& arguments) {
  CheckReport report = check_content({{arguments.packs.begin(), arguments.packs.end()},
                                      {arguments.files.begin(), arguments.files.end()},
                                      arguments.describe,
                                      arguments.seed.value_or(1),
                                      {},
                                      language_code(arguments.language)});
  if (!arguments.data.empty() && !fs::exists(database_file(arguments.data))) {
    report.faults.push_back({arguments.data, 1, "There are no saves in this folder."});
  } else if (!arguments.data.empty()) {
    ContentPaths paths = service_options(arguments).paths;
    paths.packs.insert(paths.packs.end(), arguments.files.begin(), arguments.files.end());
    for (const Fault& fault : admin::saves_shut_out(arguments.data, paths))
      report.faults.push_back(fault);
  }
  for (const std::string& line : report.descriptions) std::cout << line << '\n';
  for (const Fault& fault : report.faults) std::cerr << fault.text() << '\n';
  std::cout << report.summary() << '\n';
  return !has_errors(report.faults);
}

bool run_translate(const Arguments& arguments) {
  const fs::path pack =
      arguments.packs.empty() ? bundled_content() / "base" : fs::path(arguments.packs.front());
  const Strings lines =
      arguments.direction == "export"
          ? export_translations(pack, language_code(arguments.language), arguments.file)
          : import_translations(pack, arguments.file);
  for (const std::string& line : lines) std::cout << line << '\n';
  return true;
}

bool run_sounds(const Arguments& arguments) {
  const Library library =
      load_or_refuse({{arguments.packs.begin(), arguments.packs.end()}}).library.value();
  SoundShelf shelf(library.start().content());
  for (const Library::Entry* game : library.offered()) {
    for (const SoundKind& sound : game->content().sounds.all())
      shelf.stock(game->content(), sound.name);
  }
  const auto count = shelf.write_all(arguments.file);
  std::cout << "Wrote " << count << " sound files.\n";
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

std::string read_password() {
  if (is_terminal(Stream::input))
    return read_hidden_line("What is the new password?\n").value_or("");
  const std::string piped(std::istreambuf_iterator<char>(std::cin), {});
  return split(decode_file(piped), '\n').front();
}

Strings run_for_operator(const Arguments& arguments) {
  const fs::path folder = data_folder(arguments);
  const std::string& command = arguments.command;
  const std::string& name = arguments.name;
  try {
    if (command == "packs" && arguments.file.empty())
      return name.empty() ? admin::list_packs(folder) : admin::remove_pack(folder, name);
    if (command == "packs") return admin::add_pack(folder, arguments.file);
    if (command == "players") return admin::list_players(folder);
    if (command == "disconnect") return admin::disconnect(folder, name);
    if (command == "rename") return admin::rename(folder, name, arguments.new_name);
    if (command == "remove") return admin::remove(folder, name);
    if (command == "export") return admin::export_player(folder, name, arguments.file);
    if (command == "import")
      return admin::import_player(folder, arguments.file, name, arguments.new_name);
    if (command == "backup") return admin::back_up(folder, arguments.file);
    if (command == "restore") return admin::restore(folder, arguments.file, arguments.anyway);
    return admin::set_password(folder, name, read_password);
  } catch (const DatabaseError& error) {
    throw std::runtime_error(
        fmt::format("The saves in {} cannot be used: {}.", folder.string(), error.what()));
  }
}

bool run(const Arguments& arguments) {
  survive_full_files();
  if (arguments.command == "check") return run_check(arguments);
  if (arguments.command == "translate") return run_translate(arguments);
  if (arguments.command == "sounds") return run_sounds(arguments);
  if (arguments.command == "route") return run_route(arguments);
  survive_closed_pipes();
  if (arguments.command == "serve") return run_server(arguments, print_addresses);
  if (arguments.command == "play") return run_play(arguments);
  for (const std::string& line : run_for_operator(arguments)) std::cout << line << '\n';
  return true;
}

}  // namespace
}  // namespace earshot

int main(int count, char** words) try {
  using namespace earshot;
  prepare_console();
  start_log();
  const std::vector<std::string> given = arguments_of(count, words);
  if (given.empty() && system_traits().starts_from_desktop) return run_from_desktop() ? 0 : 1;
  const auto outcome = read_arguments(given);
  if (const int* status = std::get_if<int>(&outcome)) return *status;
  return run(std::get<Arguments>(outcome)) ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
