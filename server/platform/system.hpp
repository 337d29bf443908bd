#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Files and the process. Each header here has a source file in `linux` and in `windows`.

namespace earshot {

struct SystemTraits {
  /// With no arguments, the program serves and opens the page, as for one who has pressed Enter on
  /// it.
  bool starts_from_desktop = false;
  /// Where this would let two programs share a port, it is not needed for a restart either.
  bool reuses_address = false;
  std::vector<int> stop_signals;
  std::optional<int> reload_signal;
};
const SystemTraits& system_traits();

/// The arguments after the program's name, in UTF-8.
std::vector<std::string> arguments_of(int count, char** words);
std::filesystem::path program_file();
/// Nothing, for a user with no home, such as a service.
std::optional<std::filesystem::path> usual_data_folder();
/// False if nothing opened it.
bool open_in_browser(const std::string& url);

/// A write past the limit on a file's size is then an error that can be told, and no signal.
void survive_full_files();
/// So is a write to a pipe that has closed.
void survive_closed_pipes();
/// Where closing its window would end the program at once, that sends a stop signal and waits.
/// Call it once the stop signals are being caught.
void stop_gently_with_window();
/// As far as it goes. Gives the limit, if the system has one.
std::optional<std::uint64_t> raise_file_limit();
/// To standard error. False if it failed, or would have had to wait.
bool write_log_line(std::string_view line);

/// Makes a new file for its owner alone. Gives why not, if the name is taken or it cannot.
std::error_code create_private(const std::filesystem::path& file);
/// So that a server can use what root has made in its folder.
void give_to_folders_owner(const std::filesystem::path& file);
/// The disk has the new name when this returns. Throws std::system_error.
void rename_durably(const std::filesystem::path& file, const std::filesystem::path& new_name);
/// Tells one file from another that has taken its name. Nothing, if no file has the name.
std::optional<std::uint64_t> identity_of(const std::filesystem::path& file);

}  // namespace earshot
