#pragma once

#include <mutex>

#include "server/store/store.hpp"

namespace earshot {

/// A program's one writer. The commits that come while it waits for the disk go together next time.
class Scribe {
 public:
  explicit Scribe(const std::filesystem::path& folder) : store_(folder) {}

  /// From any thread.
  void queue(std::shared_ptr<Commit> commit) {
    const std::scoped_lock lock(mutex_);
    waiting_.push_back(std::move(commit));
  }

  // The rest are for the thread that saves.

  /// Returns once a commit that was queued is done.
  void see_through(const Commit& commit) {
    if (!commit.is_done) store_.commit(take_waiting());
  }
  Store& store() { return store_; }

 private:
  std::vector<std::shared_ptr<Commit>> take_waiting() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(waiting_, {});
  }

  Store store_;
  std::mutex mutex_;
  std::vector<std::shared_ptr<Commit>> waiting_;
};

}  // namespace earshot
