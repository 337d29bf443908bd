#include "world/save/archive.hpp"

namespace earshot {
namespace {

constexpr size_t checksum_size = 4;

/// FNV-1a.
std::string checksum(std::string_view bytes) {
  std::uint32_t hash = 2166136261U;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
  return {static_cast<char>(hash), static_cast<char>(hash >> 8U), static_cast<char>(hash >> 16U),
          static_cast<char>(hash >> 24U)};
}

}  // namespace

std::string sealed(std::string_view bytes) {
  std::string whole;
  // No larger than it need be, since every game keeps its parts in memory.
  whole.reserve(bytes.size() + checksum_size);
  whole.append(bytes).append(checksum(bytes));
  return whole;
}

std::string_view unsealed(std::string_view part) {
  return is_sealed(part) ? part.substr(0, part.size() - checksum_size) : "";
}

bool is_sealed(std::string_view part) {
  return part.size() > checksum_size &&
         part.ends_with(checksum(part.substr(0, part.size() - checksum_size)));
}

void Writer::grow(size_t more) {
  const size_t used = bytes().size();
  std::vector<Byte> larger((2 * used) + more);
  next_ = std::copy(begin_, next_, larger.data());
  large_ = std::move(larger);
  begin_ = large_.data();
  end_ = begin_ + large_.size();
}

void Writer::long_number(std::int64_t value) {
  constexpr int longest = 10;
  if (end_ - next_ < longest) grow(longest);
  const std::uint64_t doubled = static_cast<std::uint64_t>(value) << 1U;
  std::uint64_t rest = value < 0 ? ~doubled : doubled;
  for (; rest >= 0x80; rest >>= 7U) *next_++ = static_cast<Byte>(rest | 0x80U);
  *next_++ = static_cast<Byte>(rest);
}

void Writer::start() {
  next_ = begin_;
  number(save_version);
}

bool Writer::matches(std::string_view part) const {
  return part.size() == bytes().size() + checksum_size && part.starts_with(bytes());
}

std::string Writer::finish() const { return sealed(bytes()); }

Reader::Reader(const Content& game_content, std::string_view bytes) : content(game_content) {
  bytes_ = unsealed(bytes);
  if (bytes_.empty()) throw SaveError(SaveError::Kind::damaged, "its checksum is wrong");
  std::int64_t written = 0;
  number(written);
  if (written > save_version) throw SaveError(SaveError::Kind::newer, "it is of a newer format");
  require(written >= 1);
  version = static_cast<int>(written);
}

void Reader::number(std::int64_t& value) {
  std::uint64_t bits = 0;
  for (unsigned shift = 0;; shift += 7) {
    require(!bytes_.empty() && shift < 64);
    const auto byte = static_cast<unsigned char>(bytes_.front());
    bytes_.remove_prefix(1);
    bits |= std::uint64_t{byte & 0x7FU} << shift;
    if (byte < 0x80) break;
  }
  value = static_cast<std::int64_t>((bits & 1U) != 0 ? ~(bits >> 1U) : bits >> 1U);
}

size_t Reader::count(size_t /*size*/) {
  std::int64_t size = 0;
  number(size);
  require(size >= 0 && size <= std::ssize(bytes_));
  return static_cast<size_t>(size);
}

void Reader::text(std::string& value) {
  const size_t size = count(0);
  value = bytes_.substr(0, size);
  bytes_.remove_prefix(size);
}

}  // namespace earshot
