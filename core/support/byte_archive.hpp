// Values to bytes and back, for caches. The bytes are this machine's own, and never a format to keep.
// One function lists a type's fields for both directions: archive(a, b, c).
#pragma once

#include <cstring>
#include <string>
#include <string_view>
#include <type_traits>

namespace ninthpick {

class ByteWriter {
 public:
  template <class... Values>
  void operator()(const Values&... values) {
    (put(values), ...);
  }
  [[nodiscard]] std::string finish() { return std::move(bytes_); }

 private:
  template <class Value>
  void put(const Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else {
      put(value.size());
      for (const auto& item : value) put(item);
    }
  }

  std::string bytes_;
};

class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

  template <class... Values>
  void operator()(Values&... values) {
    (get(values), ...);
  }
  /// Whether the bytes held just what was asked for.
  [[nodiscard]] bool fitted() const { return !short_ && rest_.empty(); }

 private:
  template <class Value>
  void get(Value& value) {
    if constexpr (std::is_trivially_copyable_v<Value>) {
      short_ = short_ || rest_.size() < sizeof value;
      if (short_) return;
      std::memcpy(static_cast<void*>(&value), rest_.data(), sizeof value);
      rest_.remove_prefix(sizeof value);
    } else {
      std::size_t size = 0;
      get(size);
      short_ = short_ || size > rest_.size();
      value.resize(short_ ? 0 : size);
      for (auto& item : value) get(item);
    }
  }

  std::string_view rest_;
  bool short_ = false;
};

}  // namespace ninthpick
