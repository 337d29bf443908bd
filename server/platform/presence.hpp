#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace earshot {

/// What a program itself may be on as. No player can have these names.
namespace role {
inline constexpr std::string_view host = "/host";
inline constexpr std::string_view desktop = "/desktop";
inline constexpr std::string_view restorer = "/restorer";
}  // namespace role

/// Who is on, in any program that shares a data folder. Each name stands for one byte of an empty
/// file, which is locked while it plays. The system frees a dead program's locks, so none is stale.
class Presence {
 public:
  /// Makes the folder if it can.
  explicit Presence(const std::filesystem::path& folder);
  ~Presence();
  Presence(const Presence&) = delete;
  Presence& operator=(const Presence&) = delete;

  void arrive(std::string_view player) const;
  void depart(std::string_view player) const;
  /// Whether it has arrived through some other Presence.
  bool is_on(std::string_view player) const;

 private:
  /// The system's handle.
  std::intptr_t file_;
};

}  // namespace earshot
