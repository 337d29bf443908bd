#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace earshot {

/// A borrowed buffer of nodes, so that a search costs what it visits and not the area that it may
/// visit. A node holds the number of the search that wrote it, so the buffer is never cleared.
template <class Node>
class Scratch {
 public:
  explicit Scratch(size_t size) {
    std::vector<Buffer>& spare = spares();
    // The smallest that fits, or else the largest, so that only one grows to the size of a floor.
    const auto best = std::ranges::min_element(spare, {}, [size](const Buffer& buffer) {
      const auto length = std::ssize(buffer.nodes);
      return buffer.nodes.size() >= size ? std::pair(0, length) : std::pair(1, -length);
    });
    if (best != spare.end()) {
      buffer_ = std::move(*best);
      spare.erase(best);
    }
    if (buffer_.nodes.size() < size) buffer_.nodes.resize(size);
  }
  ~Scratch() {
    if (!buffer_.nodes.empty()) spares().push_back(std::move(buffer_));
  }
  Scratch(Scratch&&) noexcept = default;
  Scratch& operator=(Scratch&& other) noexcept {
    std::swap(buffer_, other.buffer_);
    return *this;
  }

  /// Gives a number that no node holds yet.
  std::uint32_t new_search() {
    if (buffer_.searches == UINT32_MAX) buffer_ = {std::vector<Node>(buffer_.nodes.size())};
    return ++buffer_.searches;
  }
  Node& operator[](size_t index) { return buffer_.nodes[index]; }
  const Node& operator[](size_t index) const { return buffer_.nodes[index]; }

 private:
  struct Buffer {
    std::vector<Node> nodes;
    std::uint32_t searches = 0;
  };
  static std::vector<Buffer>& spares() {
    thread_local std::vector<Buffer> buffers;
    return buffers;
  }

  Buffer buffer_;
};

}  // namespace earshot
