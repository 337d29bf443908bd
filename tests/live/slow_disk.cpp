// Preloaded into the server. Each sync adds a byte to the file that SYNCS names, and then waits for
// as long as the file that HOLD names is there.

#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>

// NOLINTNEXTLINE(readability-inconsistent-*): the C library's name for it is reserved.
extern "C" int fdatasync(int file) {
  std::ofstream(std::getenv("SYNCS"), std::ios::app) << '.';
  while (access(std::getenv("HOLD"), F_OK) == 0) usleep(1000);
  return static_cast<int>(syscall(SYS_fdatasync, file));
}
