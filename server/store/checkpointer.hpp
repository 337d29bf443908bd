#pragma once

#include <future>

#include "server/store/database.hpp"

namespace earshot {

/// Keeps the write-ahead log short, by copying it into the database. Left to itself, SQLite does
/// that inside a commit, where every player waits for the disk, and with no guard against its
/// WAL-reset bug (sqlite.org/wal.html, in versions up to 3.51.2).
///
/// That bug loses commits if any connection starts the log over while another is checkpointing. So
/// every checkpoint here runs while a third connection holds a read transaction. If the log has
/// pages left to copy, that reader holds a mark in it, and no program can start it over. If not,
/// the reader holds the database file itself, and the checkpoint can copy and record nothing.
class Checkpointer {
 public:
  Checkpointer(const std::filesystem::path& file, Database& writer);

  // A checkpoint that fails costs nothing but a longer log, so these throw no DatabaseError.
  void note_commit();
  /// Waits until the log is copied, so that the next commit can write over it.
  void catch_up();

 private:
  void copy();

  Database& writer_;
  Database reader_;
  Database copier_;
  /// The length of the log now, and when the last copy began.
  int pages_ = 0;
  int pages_at_copy_ = 0;
  /// Last, so that it is waited for before its connections close.
  std::future<void> copying_;
};

}  // namespace earshot
