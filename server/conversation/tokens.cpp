#include "server/conversation/tokens.hpp"

#include <sodium.h>

#include <array>
#include <charconv>

namespace earshot {
namespace {

using std::chrono::system_clock;

std::int64_t seconds_of(system_clock::time_point time) {
  return std::chrono::floor<std::chrono::seconds>(time).time_since_epoch().count();
}

/// The second at which it expires, a full stop, and the signature.
std::string token_until(const Account& account, std::int64_t expiry) {
  const std::string secret = "token " + account.password;
  const std::vector<unsigned char> key(secret.begin(), secret.end());
  const std::string claim = std::to_string(expiry) + " " + account.name;
  const std::vector<unsigned char> message(claim.begin(), claim.end());
  std::array<unsigned char, crypto_auth_hmacsha256_BYTES> signature{};
  crypto_auth_hmacsha256_state state;
  crypto_auth_hmacsha256_init(&state, key.data(), key.size());
  crypto_auth_hmacsha256_update(&state, message.data(), message.size());
  crypto_auth_hmacsha256_final(&state, signature.data());
  std::array<char, (2 * signature.size()) + 1> hex{};
  sodium_bin2hex(hex.data(), hex.size(), signature.data(), signature.size());
  return std::to_string(expiry) + "." + hex.data();
}

}  // namespace

std::string make_token(const Account& account, system_clock::time_point now) {
  return token_until(account, seconds_of(now + token_life));
}

bool is_valid_token(const Account& account, const std::string& token,
                    system_clock::time_point now) {
  std::int64_t expiry = 0;
  std::from_chars(token.data(), std::to_address(token.end()), expiry);
  if (account.password.empty() || expiry <= seconds_of(now)) return false;
  const std::string wanted = token_until(account, expiry);
  return wanted.size() == token.size() &&
         sodium_memcmp(wanted.data(), token.data(), token.size()) == 0;
}

}  // namespace earshot
