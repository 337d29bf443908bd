#include "server/platform/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <csignal>
#include <tuple>

namespace earshot {

namespace fs = std::filesystem;

const SystemTraits& system_traits() {
  static const SystemTraits traits{
      .reuses_address = true, .stop_signals = {SIGINT, SIGTERM}, .reload_signal = SIGHUP};
  return traits;
}

std::vector<std::string> arguments_of(int count, char** words) {
  return {words + std::min(count, 1), words + count};
}

fs::path program_file() {
  std::error_code ignored;
  return fs::read_symlink("/proc/self/exe", ignored);
}

std::optional<fs::path> usual_data_folder() {
  const char* xdg = std::getenv("XDG_DATA_HOME");
  if (xdg != nullptr && fs::path(xdg).is_absolute()) return fs::path(xdg) / "earshot";
  const char* home = std::getenv("HOME");
  if (home == nullptr) return std::nullopt;
  return fs::path(home) / ".local/share/earshot";
}

// Only a start from the desktop opens one.
bool open_in_browser(const std::string& /*url*/) { return false; }

void survive_full_files() { std::signal(SIGXFSZ, SIG_IGN); }
void survive_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }
void stop_gently_with_window() {}

std::optional<std::uint64_t> raise_file_limit() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return std::nullopt;
  const rlimit raised{files.rlim_max, files.rlim_max};
  return setrlimit(RLIMIT_NOFILE, &raised) == 0 ? raised.rlim_cur : files.rlim_cur;
}

bool write_log_line(std::string_view line) {
  // A pipe that is ready takes this much without waiting.
  const std::string cut =
      line.size() > PIPE_BUF ? std::string(line.substr(0, PIPE_BUF - 1)) + "\n" : std::string(line);
  pollfd log{STDERR_FILENO, POLLOUT, 0};
  return poll(&log, 1, 0) == 1 && ::write(STDERR_FILENO, cut.data(), cut.size()) > 0;
}

std::error_code create_private(const fs::path& file) {
  const int made = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
  if (made < 0) return {errno, std::generic_category()};
  ::close(made);
  return {};
}

void give_to_folders_owner(const fs::path& file) {
  // Only root can, and only root needs to.
  if (struct stat folder{}; ::stat(fs::absolute(file).parent_path().c_str(), &folder) == 0)
    std::ignore = ::lchown(file.c_str(), folder.st_uid, folder.st_gid);
}

void rename_durably(const fs::path& file, const fs::path& new_name) {
  if (::rename(file.c_str(), new_name.c_str()) != 0)
    throw std::system_error(errno, std::generic_category());
  // As in SQLite, it is no failure if the folder cannot be synced, since some file systems cannot.
  const int folder = ::open(fs::absolute(new_name).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
  if (folder < 0) return;
  ::fsync(folder);
  ::close(folder);
}

std::optional<std::uint64_t> identity_of(const fs::path& file) {
  // Asking for the file's times as well would have Linux record them afresh at its next write.
  struct statx status{};
  if (::statx(AT_FDCWD, file.c_str(), 0, STATX_INO, &status) != 0) return std::nullopt;
  return status.stx_ino;
}

}  // namespace earshot
