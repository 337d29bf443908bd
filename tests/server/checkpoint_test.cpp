// SQLite's WAL-reset bug, brought on at will by committing in the middle of a checkpoint.

#include <sqlite3.h>

#include "server/store/database.hpp"
#include "tests/support/play.hpp"
#include "tests/support/scratch_folder.hpp"

namespace earshot::test {
namespace {

/// While it lives, SQLite calls `interruption` once, just after a checkpoint has read the log's
/// header and before it has acted on it. That is where it drops its mapped pages.
class InterruptingFiles {
 public:
  InterruptingFiles() : vfs_(*real_vfs) {
    vfs_.zName = "interrupting";
    vfs_.xOpen = open;
    sqlite3_vfs_register(&vfs_, 1);
  }
  ~InterruptingFiles() {
    sqlite3_vfs_unregister(&vfs_);
    sqlite3_vfs_register(real_vfs, 1);
  }
  InterruptingFiles(const InterruptingFiles&) = delete;
  InterruptingFiles& operator=(const InterruptingFiles&) = delete;

  static inline std::function<void()> interruption;

 private:
  static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* got) {
    const int status = real_vfs->xOpen(real_vfs, name, file, flags, got);
    if (status != SQLITE_OK || (flags & SQLITE_OPEN_MAIN_DB) == 0) return status;
    methods = *file->pMethods;
    methods.xUnfetch = [](sqlite3_file*, sqlite3_int64, void*) {
      if (const auto once = std::exchange(interruption, {})) once();
      return SQLITE_OK;
    };
    file->pMethods = &methods;
    return status;
  }

  static inline sqlite3_vfs* const real_vfs = sqlite3_vfs_find(nullptr);
  static inline sqlite3_io_methods methods;
  sqlite3_vfs vfs_;
};

/// Whether commits made during and after a checkpoint are all there once everything is closed.
bool survives_race(bool guarded) {
  const ScratchFolder scratch;
  const InterruptingFiles files;
  const auto file = scratch.folder / "race.db";
  {
    Database other(file);
    other.run_script("PRAGMA journal_mode = WAL; CREATE TABLE busy (a); CREATE TABLE precious (a)");
    Database writer(file);
    Database guard(file);
    const auto checkpoint = [&] {
      if (guarded) return writer.checkpoint(guard);
      writer.number("PRAGMA wal_checkpoint(PASSIVE)");
    };
    checkpoint();
    for (int row = 0; row < 20; ++row) other.run("INSERT INTO busy VALUES (1)");
    other.number("PRAGMA wal_checkpoint(PASSIVE)");
    InterruptingFiles::interruption = [&] { other.run("INSERT INTO precious VALUES (1)"); };
    checkpoint();
    REQUIRE_FALSE(InterruptingFiles::interruption);
    other.run("INSERT INTO precious VALUES (2)");
    for (int row = 0; row < 40; ++row) other.run("INSERT INTO busy VALUES (1)");
  }
  Database reopened(file);
  return reopened.number("SELECT count(*) FROM precious") == 2 &&
         reopened.number("SELECT count(*) FROM busy") == 60;
}

}  // namespace

TEST_CASE("no commit is lost when another program commits during a checkpoint", "[server]") {
  CHECK(survives_race(true));
  // This shows that the race is really run. Later versions of SQLite have mended it.
  if (sqlite3_libversion_number() < 3'044'000) CHECK_FALSE(survives_race(false));
}

}  // namespace earshot::test
