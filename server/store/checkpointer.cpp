#include "server/store/checkpointer.hpp"

#include <utility>

namespace earshot {
namespace {

constexpr int commits_in_a_log = 2000;

/// Returns how many pages the log holds.
std::int64_t checkpoint(Database& database) {
  try {
    Query result = database.query("PRAGMA wal_checkpoint(PASSIVE)");
    return result.next() ? result.number(1) : 0;
  } catch (const DatabaseError&) {
    return 0;
  }
}

/// Each pass copies what was committed during the one before, so they soon get short.
void catch_up(Database& database) {
  constexpr int most_passes = 8;
  constexpr int few_pages = 32;
  std::int64_t copied = 0;
  for (int pass = 0; pass < most_passes; ++pass) {
    const std::int64_t before = std::exchange(copied, checkpoint(database));
    if (copied - before <= few_pages) return;
  }
}

}  // namespace

Checkpointer::Checkpointer(const std::filesystem::path& file, Database& writer) : copier_(file) {
  // SQLite's own checkpoint is left as a backstop, at some 130 MB.
  writer.run_script("PRAGMA wal_autocheckpoint = 32000");
}

void Checkpointer::note_commit(Database& writer) {
  if (!copying_.valid()) {
    commits_ = (commits_ + 1) % commits_in_a_log;
    if (commits_ == 0) copying_ = std::async(std::launch::async, catch_up, std::ref(copier_));
  } else if (copying_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
    copying_.get();
    // The log starts over only once all of it is copied, so the writer copies the last few pages.
    checkpoint(writer);
  }
}

}  // namespace earshot
