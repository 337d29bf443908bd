#include "server/platform/system.hpp"

#include "server/platform/windows/win32.hpp"
// These need windows.h first.
#include <shellapi.h>
#include <shlobj.h>

#include <condition_variable>
#include <csignal>
#include <mutex>
#include <thread>
#include <utility>

namespace earshot {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

/// A console blocks its writers while text in it is selected, and there is no asking first.
class LogWriter {
 public:
  LogWriter() {
    std::thread([this] { run(); }).detach();
  }

  bool write(std::string_view line) {
    constexpr size_t most_waiting = 65'536;
    std::unique_lock lock(mutex_);
    if (waiting_.size() > most_waiting) return false;
    const bool was_idle = waiting_.empty();
    waiting_ += line;
    changed_.notify_all();
    // The last words before an exit are given a moment to go out.
    if (was_idle)
      changed_.wait_for(lock, std::chrono::milliseconds(20), [this] { return waiting_.empty(); });
    return true;
  }

 private:
  [[noreturn]] void run() {
    std::unique_lock lock(mutex_);
    while (true) {
      changed_.wait(lock, [this] { return !waiting_.empty(); });
      const std::string text = waiting_;
      lock.unlock();
      write_to(STD_ERROR_HANDLE, text);
      lock.lock();
      waiting_.erase(0, text.size());
      changed_.notify_all();
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::string waiting_;
};

/// Windows ends the process when this returns, or after five seconds.
BOOL WINAPI wait_for_the_stop(DWORD event) {
  if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) return FALSE;
  std::raise(SIGTERM);
  Sleep(INFINITE);
  return TRUE;
}

}  // namespace

const SystemTraits& system_traits() {
  static const SystemTraits traits{.starts_from_desktop = true,
                                   .stop_signals = {SIGINT, SIGTERM, SIGBREAK}};
  return traits;
}

std::vector<std::string> arguments_of(int count, char** /*words*/) {
  wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(narrowed(wide[index]));
  LocalFree(static_cast<void*>(wide));
  return arguments;
}

fs::path program_file() {
  std::wstring path(UNICODE_STRING_MAX_CHARS, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

std::optional<fs::path> usual_data_folder() {
  // Not the roaming folder, which may be on a network, where SQLite's log cannot be.
  wchar_t* folder = nullptr;
  const HRESULT result =
      SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &folder);
  const std::unique_ptr<wchar_t, decltype(&CoTaskMemFree)> kept(folder, &CoTaskMemFree);
  if (FAILED(result)) return std::nullopt;
  return fs::path(folder) / "Earshot";
}

bool open_in_browser(const std::string& url) {
  const std::wstring address = widened(url);
  SHELLEXECUTEINFOW order{.cbSize = sizeof order,
                          .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                          .lpFile = address.c_str(),
                          .nShow = SW_SHOWNORMAL};
  return ShellExecuteExW(&order) != 0;
}

void stop_gently_with_window() { SetConsoleCtrlHandler(wait_for_the_stop, TRUE); }

// Such writes only fail here, and sockets have no limit of their own.
void survive_full_files() {}
void survive_closed_pipes() {}
std::optional<std::uint64_t> raise_file_limit() { return std::nullopt; }

bool write_log_line(std::string_view line) {
  // Never destroyed, since its thread may be held up to the end.
  static auto* const writer = new LogWriter;
  return writer->write(line);
}

// It takes its folder's rights, and a user's application data is that user's alone.
std::error_code create_private(const fs::path& file) {
  return open_file(file, GENERIC_WRITE, CREATE_NEW) ? std::error_code{} : last_error();
}

void give_to_folders_owner(const fs::path& /*file*/) {}

void rename_durably(const fs::path& file, const fs::path& new_name) {
  if (MoveFileExW(file.c_str(), new_name.c_str(), MOVEFILE_WRITE_THROUGH) == 0)
    throw std::system_error(last_error());
}

std::optional<std::uint64_t> identity_of(const fs::path& file) {
  const FileHandle opened = open_file(file, 0, OPEN_EXISTING);
  BY_HANDLE_FILE_INFORMATION about{};
  if (!opened || GetFileInformationByHandle(opened.get(), &about) == 0) return std::nullopt;
  return (std::uint64_t{about.nFileIndexHigh} << 32U) | about.nFileIndexLow;
}

}  // namespace earshot
