#include "server/conversation/passwords.hpp"

#include <sodium.h>

#include <array>

#include "world/text/strings.hpp"
#include "world/text/unicode.hpp"

namespace earshot {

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

bool password_matches(const std::string& hash, const std::string& password) {
  return sodium_init() >= 0 &&
         crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

}  // namespace earshot
