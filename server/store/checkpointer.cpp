#include "server/store/checkpointer.hpp"

namespace earshot {
namespace {

/// Pages of 4 KiB. The log grows by as much again, at most, while it is being copied.
constexpr int full_log = 600;
/// A long reader keeps the log from starting over. It is tried again after this many more pages.
constexpr int pages_between_tries = 20;

}  // namespace

Checkpointer::Checkpointer(const std::filesystem::path& file, Database& writer)
    : writer_(writer), reader_(file), copier_(file) {
  reader_.never_wait();
  copier_.never_wait();
  writer.watch_log(pages_);
  // A longer file is cut back when the log starts over. One that is reused is quicker to write.
  writer.run_script("PRAGMA journal_size_limit = 4194304");
}

void Checkpointer::copy() {
  try {
    const Transaction guard(reader_, Transaction::Purpose::reading);
    // A transaction takes its lock at its first read.
    reader_.number("PRAGMA user_version");
    copier_.number("PRAGMA wal_checkpoint(PASSIVE)");
  } catch (const DatabaseError&) {
    return;
  }
}

void Checkpointer::catch_up() {
  if (copying_.valid()) copying_.get();
  copy();
}

void Checkpointer::note_commit() {
  if (pages_ >= full_log) writer_.end_read();
  const bool started_over = pages_ <= pages_at_copy_;
  if (started_over) {
    if (copying_.valid()) copying_.get();
    pages_at_copy_ = 0;
  }
  if (copying_.valid()) {
    // The log starts over only once all of it is copied, so the last few pages are waited for.
    const bool done = copying_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    if (done || pages_ >= pages_at_copy_ + full_log) catch_up();
  } else if (pages_ >= std::max(full_log, pages_at_copy_ + pages_between_tries)) {
    pages_at_copy_ = pages_;
    // With no thread to be had, the copy is made when it is waited for.
    copying_ = std::async(std::launch::async | std::launch::deferred, [this] { copy(); });
  }
}

}  // namespace earshot
