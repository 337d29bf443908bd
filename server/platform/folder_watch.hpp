#pragma once

#include <cstdint>
#include <filesystem>

namespace earshot {

/// Tells when a folder's files need to be looked up again, at a tenth of the cost of doing so.
class FolderWatch {
 public:
  explicit FolderWatch(const std::filesystem::path& folder);
  ~FolderWatch();
  FolderWatch(const FolderWatch&) = delete;
  FolderWatch& operator=(const FolderWatch&) = delete;

  /// False only if the system saw neither the folder nor a file of it deleted, moved or replaced
  /// since this was last asked.
  bool may_have_changed() const;

 private:
  /// The system's handle.
  std::intptr_t changes_;
};

}  // namespace earshot
