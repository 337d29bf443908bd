#pragma once

#include <future>

#include "server/store/database.hpp"

namespace earshot {

/// Copies the write-ahead log into the database on another thread. Left to itself, SQLite does that
/// inside a commit, and every player waits for the disk.
class Checkpointer {
 public:
  Checkpointer(const std::filesystem::path& file, Database& writer);

  /// A checkpoint that fails costs nothing but a longer log, so this throws no DatabaseError.
  void note_commit(Database& writer);

 private:
  /// Used only by the other thread.
  Database copier_;
  int commits_ = 0;
  /// Last, so that it is waited for before its connection closes.
  std::future<void> copying_;
};

}  // namespace earshot
