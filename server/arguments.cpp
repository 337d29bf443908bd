#include "server/arguments.hpp"

#include <CLI/CLI.hpp>
#include <iostream>

#include "world/text/strings.hpp"

namespace earshot {
namespace {

constexpr int wrong_usage = 2;

/// CLI11 would take "-1" for a huge number, and its own messages are not sentences.
CLI::Validator number_up_to(std::uint64_t most) {
  const auto check = [most](const std::string& text) -> std::string {
    const auto value = parse_int<std::uint64_t>(text);
    const bool fits = value && *value <= most;
    return fits ? "" : text + " is not a whole number from 0 to " + std::to_string(most);
  };
  return {check, ""};
}

CLI::Validator one_of(const std::vector<std::string>& choices) {
  const auto check = [choices](const std::string& text) -> std::string {
    return std::ranges::count(choices, text) > 0
               ? ""
               : text + " is not one of " + CLI::detail::join(choices, ", ");
  };
  return {check, CLI::detail::join(choices, ", ")};
}

/// It goes into MSP lines, which a space or a bracket would cut short.
CLI::Validator web_address() {
  const auto check = [](std::string& text) -> std::string {
    if (host_in_url(text).empty() || text.find_first_of("?#@()") != std::string::npos ||
        std::ranges::any_of(text, [](char c) { return c <= ' ' || c > '~'; }))
      return text + " is not an address such as https://example.org/";
    if (!text.ends_with('/')) text += '/';
    return "";
  };
  return {check, ""};
}

CLI::Validator host_name() {
  const auto check = [](const std::string& text) -> std::string {
    return text.empty() || text.find_first_of(":/ ") != std::string::npos
               ? text + " is not a bare host name, such as example.org"
               : "";
  };
  return {check, ""};
}

void add_data_option(CLI::App& command, Arguments& arguments) {
  command.add_option("--data", arguments.data,
                     "The folder that holds earshot.db. The default is in the user's own data.");
}

void add_pack_option(CLI::App& command, Arguments& arguments) {
  command
      .add_option("--pack", arguments.packs,
                  "More content, loaded after the base pack. It may repeat.")
      ->allow_extra_args(false);
}

void add_content_options(CLI::App& command, Arguments& arguments) {
  add_pack_option(command, arguments);
  command.add_option("--seed", arguments.seed, "The seed of new games.")
      ->check(number_up_to(UINT64_MAX));
}

void add_game_options(CLI::App& command, Arguments& arguments) {
  add_data_option(command, arguments);
  add_content_options(command, arguments);
  command.add_option("--map", arguments.map,
                     "New games start on this floor: a Lua file or a board.");
  command.add_option("--language", arguments.language,
                     "The language of the greeting, and of new names.");
  command.add_flag("--wizard", arguments.wizard, "Gives every player the commands for authors.");
}

void add_route_command(CLI::App& app, Arguments& arguments) {
  CLI::App* route = app.add_subcommand("route", "Find a way across a board.");
  route->add_option("board", arguments.file, "A JSON array of rows of 0 and 1, or a Moving AI map.")
      ->required();
  auto* from = route->add_option("--from", arguments.from, "The start, as ROW,COL from 0.")
                   ->delimiter(',')
                   ->expected(2)
                   ->allow_extra_args(false);
  auto* to = route->add_option("--to", arguments.to, "The goal, as ROW,COL from 0.")
                 ->delimiter(',')
                 ->expected(2)
                 ->allow_extra_args(false);
  route
      ->add_option("--scenarios", arguments.scenarios,
                   "A Moving AI .scen file. One length is printed for each line.")
      ->excludes(from)
      ->excludes(to);
  route->add_option("--moves", arguments.moves, "How many ways a move may go.")
      ->check(one_of({"8", "4", "3"}));
  route->add_option("--search", arguments.search, "Shortest length, breadth first or depth first.")
      ->check(one_of({"shortest", "bfs", "dfs"}));
}

void add_serve_command(CLI::App& app, Arguments& arguments) {
  constexpr int million = 1'000'000;
  ListenOptions& listen = arguments.listen;
  CLI::App* serve = app.add_subcommand("serve", "Run the server.");
  const auto add_port = [&](const char* flag, auto& port, const char* help) {
    return serve->add_option(flag, port, help)->check(number_up_to(UINT16_MAX));
  };
  const auto add_limit = [&](const char* flag, auto& limit, const char* help) {
    return serve->add_option(flag, limit, help)
        ->check(number_up_to(million))
        ->capture_default_str();
  };
  serve->add_option("--host", listen.host, "The address to listen on.")->capture_default_str();
  add_port("--port", listen.port, "The telnet port.")->capture_default_str();
  auto* web = add_port("--web-port", listen.web_port,
                       "The port of the web page and the sounds, which are otherwise off.");
  serve
      ->add_option(
          "--public-url", listen.public_url,
          "The web page's address as players reach it, for MUD clients to fetch sounds from.")
      ->transform(web_address())
      ->needs(web);
  serve
      ->add_option("--web-name", arguments.web_names,
                   "A host name that the web page is reached by. It may repeat.")
      ->check(host_name())
      ->allow_extra_args(false);
  serve
      ->add_option("--proxy", listen.proxies,
                   "The address of a web proxy, whose X-Forwarded-For is believed. It may repeat.")
      ->allow_extra_args(false)
      ->needs(web);
  auto* certificate =
      serve->add_option("--tls-cert", listen.tls_certificate,
                        "A certificate chain in PEM form, for the web page and the TLS port.");
  certificate->needs(serve->add_option("--tls-key", listen.tls_key, "Its private key, in PEM form.")
                         ->needs(certificate));
  add_port("--tls-port", listen.tls_port, "A port for telnet over TLS.")->needs(certificate);
  serve
      ->add_option("--passwords", arguments.passwords,
                   "Whether every name needs one. On, unless only this computer is served.")
      ->check(one_of({"on", "off"}));
  serve->add_option("--new-names", arguments.new_names, "Off closes the server to new names.")
      ->check(one_of({"on", "off"}));
  add_limit("--max-connections", listen.most_connections, "The most connections in all.");
  add_limit("--max-per-address", listen.most_per_address,
            "The most from one address, loopback aside.");
  add_limit("--max-new-names", arguments.new_names_in_an_hour,
            "The most new names from one address in an hour.");
  add_limit("--login-seconds", arguments.seconds_to_log_in, "The time to log in.");
  add_game_options(*serve, arguments);
}

void add_operator_commands(CLI::App& app, Arguments& arguments) {
  const auto add = [&](const char* name, const char* help) {
    CLI::App* command = app.add_subcommand(name, help);
    add_data_option(*command, arguments);
    return command;
  };
  const auto add_for_player = [&](const char* name, const char* help) {
    CLI::App* command = add(name, help);
    command->add_option("name", arguments.name, "The player's name.")->required();
    return command;
  };
  add("players", "List the players, with their floors, their last play and who is on.");
  add_for_player("password", "Set or reset a password, from standard input. A new name is made.");
  add_for_player("disconnect", "End a player's connection.");
  add_for_player("rename", "Give a player another name.")
      ->add_option("new-name", arguments.new_name, "The name to give.")
      ->required();
  add_for_player("remove", "Remove a player, and keep an export of it in the data folder.");
  add_for_player("export", "Copy one player to a new file.")
      ->add_option("file", arguments.file, "The file to write.")
      ->required();
  CLI::App* import = add("import", "Add a player from an export or a backup.");
  import->add_option("file", arguments.file, "The file to read.")->required();
  import->add_option("name", arguments.name, "Which player, if the file holds several.");
  import->add_option("--as", arguments.new_name, "Another name to give the player.");
  CLI::App* packs = add("packs", "List the packs, or add or remove one.");
  packs->require_subcommand(0, 1);
  packs->add_subcommand("add", "Install a pack, in place of any older copy.")
      ->fallthrough()
      ->add_option("file", arguments.file, "A zip, a folder or a Lua file.")
      ->required();
  packs->add_subcommand("remove", "Take a pack out, and keep it in the data folder.")
      ->fallthrough()
      ->add_option("name", arguments.name, "The pack's name.")
      ->required();
  add("backup", "Copy all saves to a new file, even while the server runs, and check them.")
      ->add_option("file", arguments.file, "The file to write.")
      ->required();
  CLI::App* restore = add("restore", "Replace all saves with a backup, and keep what was there.");
  restore->add_option("file", arguments.file, "The backup to read.")->required();
  restore->add_flag("--anyway", arguments.anyway, "Even if some players' saves in it are damaged.");
}

int usage_error(const CLI::App& app, std::string message) {
  if (message.ends_with('.')) message.pop_back();
  const auto given = app.get_subcommands();
  std::cerr << message << "; see earshot " << (given.empty() ? "" : given[0]->get_name() + " ")
            << "--help.\n";
  return wrong_usage;
}

/// CLI11 lists every word that is left over, last first. The first is the mistake.
std::string tell_of_extra(const CLI::App& app) {
  const Strings extra = app.remaining(true);
  const std::string word = extra.empty() ? "--" : extra.front();
  const auto given = app.get_subcommands();
  const bool is_option = word.starts_with('-');
  if (!given.empty() && !is_option) return word + " is one word too many";
  Strings known;
  for (const CLI::App* command : app.get_subcommands({})) {
    if (!is_option) known.push_back(command->get_name());
  }
  for (const CLI::Option* option : (given.empty() ? &app : given[0])->get_options())
    known.push_back(option->get_name());
  const auto meant = closest(word.substr(0, word.find('=')), known);
  return "There is no " + std::string(is_option ? "option " : "command ") + word +
         (meant ? ", though there is " + *meant : "");
}

bool repeats_a_port(const ListenOptions& listen) {
  const std::array ports{listen.port, listen.web_port.value_or(0), listen.tls_port.value_or(0)};
  return std::ranges::any_of(
      ports, [&](auto port) { return port != 0 && std::ranges::count(ports, port) > 1; });
}

}  // namespace

std::string host_in_url(std::string_view url) {
  if (!url.starts_with("http://") && !url.starts_with("https://")) return {};
  url.remove_prefix(url.find("//") + 2);
  return std::string(url.substr(0, url.find_first_of(":/")));
}

std::variant<Arguments, int> read_arguments(std::vector<std::string> words) {
  Arguments arguments;
  CLI::App app("Earshot, a roguelike played by ear.", "earshot");
  // A path may open with a slash on every system.
  app.allow_windows_style_options(false);
  app.set_version_flag("--version", "earshot " EARSHOT_VERSION);
  app.require_subcommand(0, 1);

  add_serve_command(app, arguments);

  CLI::App* play = app.add_subcommand("play", "Play in this terminal.");
  play->add_option("--name", arguments.name, "The name to play under.");
  play->add_flag("--speak", arguments.speak,
                 "Speak through the screen reader or the system's voice.");
  add_game_options(*play, arguments);

  CLI::App* check = app.add_subcommand("check", "Check content, and play the transcripts in it.");
  check->add_option("files", arguments.files, "Lua files or boards.");
  check->add_flag("--describe", arguments.describe, "Tell each floor in prose.");
  check->add_option("--data", arguments.data,
                    "Name the saves in this folder that this content would shut out.");
  check->add_option("--language", arguments.language,
                    "List what has no translation into this language, or a stale one.");
  add_content_options(*check, arguments);

  CLI::App* translate =
      app.add_subcommand("translate", "Export a pack's text as a PO file, or import one.");
  translate->add_option("direction", arguments.direction, "Which of the two.")
      ->required()
      ->check(one_of({"export", "import"}));
  translate->add_option("file", arguments.file, "The PO file.")->required();
  translate->add_option("--language", arguments.language, "The language to export for.");
  add_pack_option(*translate, arguments);

  CLI::App* sounds =
      app.add_subcommand("sounds", "Write every sound as a file, for a client that fetches none.");
  sounds->add_option("folder", arguments.file, "The folder to write to.")->required();
  add_pack_option(*sounds, arguments);

  add_route_command(app, arguments);

  add_operator_commands(app, arguments);

  if (!words.empty() && words.front() == "help") {
    words.erase(words.begin());
    words.emplace_back("--help");
  }
  try {
    // CLI11 takes them last first.
    std::ranges::reverse(words);
    app.parse(words);
  } catch (const CLI::Success& done) {
    return app.exit(done);
  } catch (const CLI::ExtrasError&) {
    return usage_error(app, tell_of_extra(app));
  } catch (const CLI::ArgumentMismatch& error) {
    const std::string cause = error.what();
    return usage_error(app, cause.ends_with(" missing")
                                ? cause.substr(0, cause.find(':')) + " needs a value"
                                : cause);
  } catch (const CLI::ParseError& error) {
    return usage_error(app, error.what());
  }
  if (app.get_subcommands().empty())
    return usage_error(app, "Give a command, such as serve or play");
  arguments.command = app.get_subcommands().front()->get_name();
  if (arguments.command == "route" && arguments.scenarios.empty() &&
      (arguments.from.empty() || arguments.to.empty())) {
    return usage_error(app, "A route needs --from and --to, or --scenarios");
  }
  if (arguments.direction == "export" && arguments.language.empty())
    return usage_error(app, "An export needs --language");
  if (arguments.direction == "import" && arguments.packs.empty())
    return usage_error(app, "translate import needs --pack, for the folder to write in");
  if (arguments.command == "translate" && arguments.packs.size() > 1)
    return usage_error(app, "One pack is translated at a time");
  if (!arguments.listen.tls_certificate.empty() && !arguments.listen.tls_port &&
      !arguments.listen.web_port)
    return usage_error(app, "--tls-cert needs --tls-port or --web-port");
  if (repeats_a_port(arguments.listen))
    return usage_error(app, "--port, --web-port and --tls-port each need a port of their own");
  return arguments;
}

}  // namespace earshot
