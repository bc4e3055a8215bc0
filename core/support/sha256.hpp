// SHA-256, for draft IDs, contributors' pseudonyms and the checksums of downloads.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace ninthpick {

class Sha256 {
 public:
  Sha256();
  void add(std::string_view bytes);
  /// The digest as 64 lower-case hex digits. Nothing can be added afterwards.
  [[nodiscard]] std::string finish();

 private:
  std::unique_ptr<void, void (*)(void*)> state_;
};

[[nodiscard]] std::string sha256_hex(std::string_view bytes);
/// As a content security policy spells it.
[[nodiscard]] std::string sha256_base64(std::string_view bytes);

}  // namespace ninthpick
