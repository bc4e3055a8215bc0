#include "core/support/sha256.hpp"

#include <openssl/evp.h>

#include <array>

#include "core/support/error.hpp"

namespace ninthpick {
namespace {

EVP_MD_CTX* as_context(void* state) {
  return static_cast<EVP_MD_CTX*>(state);
}

void check(int status) {
  if (status != 1) throw Error("OpenSSL cannot compute SHA-256; check its installation");
}

}  // namespace

Sha256::Sha256() : state_(EVP_MD_CTX_new(), [](void* state) { EVP_MD_CTX_free(as_context(state)); }) {
  // Looking the algorithm up takes longer than hashing a key.
  static const EVP_MD* const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
  check(state_ ? EVP_DigestInit_ex(as_context(state_.get()), algorithm, nullptr) : 0);
}

void Sha256::add(std::string_view bytes) {
  check(EVP_DigestUpdate(as_context(state_.get()), bytes.data(), bytes.size()));
}

std::string Sha256::finish() {
  std::array<unsigned char, 32> digest{};
  check(EVP_DigestFinal_ex(as_context(state_.get()), digest.data(), nullptr));
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  for (const unsigned byte : digest) hex += {digits[byte >> 4U], digits[byte & 15U]};
  return hex;
}

std::string sha256_hex(std::string_view bytes) {
  Sha256 hash;
  hash.add(bytes);
  return hash.finish();
}

std::string sha256_base64(std::string_view bytes) {
  std::array<unsigned char, 32> digest{};
  check(EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_sha256(), nullptr));
  std::array<unsigned char, 2 * digest.size()> text{};
  return {text.begin(), text.begin() + EVP_EncodeBlock(text.data(), digest.data(), digest.size())};
}

}  // namespace ninthpick
