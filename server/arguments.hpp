#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/net/listener.hpp"

namespace earshot {

/// The command line, read and checked.
struct Arguments {
  std::string command;

  std::string data;
  std::vector<std::string> packs;
  std::optional<std::uint64_t> seed;
  std::string map;
  bool wizard = false;
  std::string language;

  ListenOptions listen;
  std::vector<std::string> web_names;
  /// "on", "off", or empty to go by who can reach the server.
  std::string passwords;
  std::string new_names = "on";
  std::optional<int> new_names_in_an_hour;
  int seconds_to_log_in = 300;

  std::string name;
  std::string new_name;
  bool speak = false;

  std::vector<std::string> files;
  bool describe = false;

  /// The one file or folder that the command names.
  std::string file;
  /// "export" or "import".
  std::string direction;
  bool anyway = false;
  std::vector<int> from;
  std::vector<int> to;
  int moves = 8;
  std::string search = "shortest";
  std::string scenarios;
};

/// It is empty for what is no web address.
std::string host_in_url(std::string_view url);

/// The arguments, or the exit status if help or a usage error has been printed instead.
std::variant<Arguments, int> read_arguments(std::vector<std::string> words);

}  // namespace earshot
