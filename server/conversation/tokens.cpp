#include "server/conversation/tokens.hpp"

#include <sodium.h>

#include <array>

namespace earshot {
namespace {

using std::chrono::system_clock;
using Digest = std::array<unsigned char, crypto_hash_sha256_BYTES>;

std::string in_hex(const Digest& bytes) {
  std::array<char, (2 * sizeof(Digest)) + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), bytes.data(), bytes.size());
}

std::string hash_of(const std::string& token) {
  const std::vector<unsigned char> bytes(token.begin(), token.end());
  Digest hash{};
  crypto_hash_sha256(hash.data(), bytes.data(), bytes.size());
  return in_hex(hash);
}

}  // namespace

std::string issue_token(Account& account, system_clock::time_point now) {
  Digest noise{};
  randombytes_buf(noise.data(), noise.size());
  std::string token = in_hex(noise);
  account.token = hash_of(token);
  account.token_expiry = system_clock::to_time_t(now + token_life);
  return token;
}

bool is_valid_token(const Account& account, const std::string& token,
                    system_clock::time_point now) {
  return system_clock::to_time_t(now) < account.token_expiry && hash_of(token) == account.token;
}

}  // namespace earshot
