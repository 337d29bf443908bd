#include "server/conversation/passwords.hpp"

#include <sodium.h>

#include <array>

#include "world/text/strings.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

using Bytes = std::vector<unsigned char>;

Bytes from_base64(const std::string& text) {
  Bytes bytes(text.size());
  size_t size = 0;
  const int status =
      sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), nullptr, &size,
                        nullptr, sodium_base64_VARIANT_ORIGINAL_NO_PADDING);
  bytes.resize(status == 0 ? size : 0);
  return bytes;
}

/// It is stored as $argon2id$v=19$m=KILOBYTES,t=PASSES,p=1$SALT$HASH.
struct Hash {
  size_t kilobytes;
  size_t passes;
  Bytes salt;
  Bytes bytes;
};

std::optional<Hash> read_hash(const std::string& text) {
  const Strings fields = split(text, '$');
  const Strings costs = fields.size() == 6 ? split(fields[3], ',') : Strings{};
  if (costs.size() != 3) return std::nullopt;
  const auto cost = [&](size_t index) {
    return static_cast<size_t>(parse_int(split(costs[index], '=').back()).value_or(0));
  };
  Hash hash{cost(0), cost(1), from_base64(fields[4]), from_base64(fields[5])};
  if (hash.kilobytes == 0 || hash.passes == 0 || hash.salt.size() != crypto_pwhash_SALTBYTES ||
      hash.bytes.empty())
    return std::nullopt;
  return hash;
}

}  // namespace

bool is_password_hash(const std::string& text) { return read_hash(text).has_value(); }

bool is_long_enough(const std::string& password) {
  return count_of(decode_utf8(password)) >= shortest_password;
}

std::optional<std::string> hash_password(const std::string& password) {
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (sodium_init() < 0 ||
      crypto_pwhash_str_alg(hash.data(), password.data(), password.size(),
                            crypto_pwhash_OPSLIMIT_INTERACTIVE, crypto_pwhash_MEMLIMIT_INTERACTIVE,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    return std::nullopt;
  }
  return hash.data();
}

// libsodium's own check gives one answer for a wrong password and for no memory, so the hash is
// worked out here.
std::optional<bool> password_matches(const std::string& hash, const std::string& password) {
  const auto wanted = read_hash(hash);
  if (!wanted) return false;
  Bytes found(wanted->bytes.size());
  if (sodium_init() < 0 ||
      crypto_pwhash(found.data(), found.size(), password.data(), password.size(),
                    wanted->salt.data(), wanted->passes, wanted->kilobytes * 1024,
                    crypto_pwhash_ALG_ARGON2ID13) != 0)
    return std::nullopt;
  return sodium_memcmp(found.data(), wanted->bytes.data(), found.size()) == 0;
}

}  // namespace earshot
