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

}  // namespace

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
// worked out here. It is stored as $argon2id$v=19$m=KILOBYTES,t=PASSES,p=1$SALT$HASH.
std::optional<bool> password_matches(const std::string& hash, const std::string& password) {
  const Strings fields = split(hash, '$');
  if (fields.size() != 6) return false;
  const Strings costs = split(fields[3], ',');
  const auto cost = [&](size_t index) {
    return static_cast<size_t>(parse_int(split(costs[index], '=').back()).value_or(0));
  };
  const Bytes salt = from_base64(fields[4]);
  const Bytes wanted = from_base64(fields[5]);
  if (costs.size() != 3 || salt.size() != crypto_pwhash_SALTBYTES || wanted.empty()) return false;
  Bytes found(wanted.size());
  if (sodium_init() < 0 ||
      crypto_pwhash(found.data(), found.size(), password.data(), password.size(), salt.data(),
                    cost(1), cost(0) * 1024, crypto_pwhash_ALG_ARGON2ID13) != 0)
    return std::nullopt;
  return sodium_memcmp(found.data(), wanted.data(), wanted.size()) == 0;
}

}  // namespace earshot
