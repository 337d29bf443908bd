#include "server/platform/console.hpp"

#include <algorithm>
#include <array>
#include <iostream>
#include <sstream>

#include "server/platform/windows/win32.hpp"

namespace earshot {
namespace {

/// Holds text until it is flushed, so that no character is cut in two.
class UnicodeBuffer : public std::stringbuf {
 public:
  explicit UnicodeBuffer(DWORD stream) : stream_(stream) {}

 protected:
  int sync() override {
    const bool written = view().empty() || write_to(stream_, view());
    str({});
    return written ? 0 : -1;
  }

 private:
  DWORD stream_;
};

}  // namespace

void prepare_console() {
  // They are never destroyed, since the streams are flushed last of all.
  if (is_terminal(Stream::output)) std::cout.rdbuf(new UnicodeBuffer(STD_OUTPUT_HANDLE));
  if (is_terminal(Stream::error)) std::cerr.rdbuf(new UnicodeBuffer(STD_ERROR_HANDLE));
}

bool console_shows_unicode() { return true; }

bool is_terminal(Stream stream) {
  return is_console(STD_INPUT_HANDLE - static_cast<DWORD>(stream));
}

// The console itself edits the line, and recalls earlier ones.
std::optional<std::string> read_edited_line(const std::string& prompt) {
  std::cout << prompt << std::flush;
  std::wstring line;
  while (!line.ends_with(L'\n')) {
    std::array<wchar_t, 4096> piece{};
    DWORD length = 0;
    if (ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), piece.data(), piece.size(), &length,
                     nullptr) == 0 ||
        length == 0)
      return std::nullopt;
    line.append(piece.data(), length);
  }
  constexpr wchar_t control_z = 26;
  if (line.starts_with(control_z)) return std::nullopt;
  line.erase(line.find_last_not_of(L"\r\n") + 1);
  return narrowed(line);
}

// A console drops them when it is told to keep none.
void forget_lines() {
  CONSOLE_HISTORY_INFO usual{.cbSize = sizeof usual};
  if (GetConsoleHistoryInfo(&usual) == 0) return;
  CONSOLE_HISTORY_INFO none = usual;
  none.HistoryBufferSize = 0;
  SetConsoleHistoryInfo(&none);
  SetConsoleHistoryInfo(&usual);
}

std::optional<std::string> read_hidden_line(const std::string& question) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD usual = 0;
  GetConsoleMode(input, &usual);
  SetConsoleMode(input, usual & ~DWORD{ENABLE_ECHO_INPUT});
  auto line = read_edited_line(question);
  SetConsoleMode(input, usual);
  return line;
}

bool input_is_waiting() {
  std::array<INPUT_RECORD, 1024> events{};
  DWORD count = 0;
  PeekConsoleInputW(GetStdHandle(STD_INPUT_HANDLE), events.data(), events.size(), &count);
  return std::any_of(events.begin(), events.begin() + count, [](const INPUT_RECORD& event) {
    return event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown != 0 &&
           event.Event.KeyEvent.uChar.UnicodeChar == L'\r';
  });
}

}  // namespace earshot
