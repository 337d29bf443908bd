#include "server/desktop.hpp"

#include <spdlog/spdlog.h>

#include <fstream>
#include <iostream>

#include "server/platform/console.hpp"
#include "server/platform/system.hpp"
#include "server/serving.hpp"

namespace earshot {
namespace {

void open_page(const std::string& url) {
  if (!open_in_browser(url))
    std::cout << "No browser opened, so open that address yourself.\n" << std::flush;
}

bool serve_or_find_server() {
  constexpr std::uint16_t usual_web_port = 4080;
  const std::filesystem::path data = data_folder({});
  const std::filesystem::path address_file = data / "address.txt";
  std::error_code ignored;
  std::filesystem::create_directories(data / "packs", ignored);
  const Presence presence(data);
  if (std::string url; presence.is_on(role::desktop) && std::ifstream(address_file) >> url) {
    std::cout << "Earshot is running already, at " << url << '\n' << std::flush;
    open_page(url);
    return true;
  }
  // A screen reader would speak each coming and going.
  spdlog::set_level(spdlog::level::warn);
  Arguments arguments;
  arguments.listen.web_port = usual_web_port;
  arguments.listen.any_port_will_do = true;
  return run_server(arguments, [&](const Addresses& open) {
    std::ofstream(address_file) << open.web_url << '\n';
    presence.arrive(role::desktop);
    std::cout << "Earshot is opening in your browser, at " << open.web_url << '\n'
              << "For a MUD client, connect to " << open.host << ", port " << open.port << ".\n"
              << "To stop, close this window. Every turn is saved.\n"
              << std::flush;
    open_page(open.web_url);
  });
}

}  // namespace

bool run_from_desktop() try { return serve_or_find_server(); } catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  // The window would otherwise close before this was heard.
  if (is_terminal(Stream::input)) read_edited_line("Press Enter to close.");
  return false;
}

}  // namespace earshot
