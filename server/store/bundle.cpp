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

Division divide(std::string_view recent, const SaveChanges& changes) {
  Division homes;
  homes.bundle.reserve(largest_bundle);
  const auto has_room = [&](size_t size) { return homes.bundle.size() + size <= largest_bundle; };
  // What has just changed is the likeliest to change again, so it has the first claim.
  for (const auto& [key, bytes] : changes) {
    if (bytes && has_room(key.size() + bytes->size() + (2 * length_size))) {
      append_piece(homes.bundle, key);
      append_piece(homes.bundle, *bytes);
    } else {
      homes.others.emplace(key, bytes);
    }
  }
  while (!recent.empty()) {
    const std::string_view rest = recent;
    const std::string_view key = take_piece(recent);
    const std::string_view bytes = take_piece(recent);
    const std::string_view entry = rest.substr(0, rest.size() - recent.size());
    if (std::ranges::any_of(changes, [&](const auto& change) { return change.first == key; }))
      continue;
    if (has_room(entry.size())) {
      homes.bundle += entry;
    } else {
      homes.others.emplace(key, bytes);
    }
  }
  return homes;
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
