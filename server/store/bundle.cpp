#include "server/store/bundle.hpp"

namespace earshot {
namespace {

constexpr size_t length_size = 2;

void append_piece(std::string& bundle, std::string_view piece) {
  bundle += static_cast<char>(piece.size() >> 8U);
  bundle += static_cast<char>(piece.size());
  bundle += piece;
}

std::string_view take_piece(std::string_view& bundle) {
  if (bundle.size() < length_size) return std::exchange(bundle, {});
  const auto byte = [&](size_t at) { return size_t{static_cast<unsigned char>(bundle[at])}; };
  const std::string_view piece = bundle.substr(length_size, (byte(0) << 8U) | byte(1));
  bundle.remove_prefix(length_size + piece.size());
  return piece;
}

}  // namespace

size_t bundled_size(std::string_view key, std::string_view bytes) {
  return key.size() + bytes.size() + (2 * length_size);
}

std::string bundle_up(const SaveParts& parts) {
  std::string bundle;
  bundle.reserve(largest_bundle);
  for (const auto& [key, bytes] : parts) {
    append_piece(bundle, key);
    append_piece(bundle, bytes);
  }
  return bundle;
}

SaveParts unbundle(std::string_view bundle) {
  SaveParts parts;
  while (!bundle.empty()) {
    const std::string key(take_piece(bundle));
    parts[key] = take_piece(bundle);
  }
  return parts;
}

}  // namespace earshot
