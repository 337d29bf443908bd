#pragma once

#include <unistd.h>

#include <filesystem>
#include <string>

namespace earshot::test {

struct ScratchFolder {
  ScratchFolder() { std::filesystem::create_directories(folder); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("earshot-test-" + std::to_string(getpid()));
};

}  // namespace earshot::test
