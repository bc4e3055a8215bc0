// Bytes from a file, a pipe, memory or an archive, read once from start to end.
#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace ninthpick {

class ByteStream {
 public:
  explicit ByteStream(std::string name) : name_(std::move(name)) {}
  ByteStream(const ByteStream&) = delete;
  ByteStream& operator=(const ByteStream&) = delete;
  virtual ~ByteStream() = default;

  /// For messages: "logs/a.txt", or "logs.zip/a.txt" within an archive.
  [[nodiscard]] const std::string& name() const { return name_; }

  /// Fills some of `buffer` and says how much; 0 at the end. Throws InputError if the bytes are damaged.
  std::size_t read(std::span<char> buffer);
  /// The next `count` bytes, or all that remain, which stay to be read. Valid until the next call.
  std::string_view peek(std::size_t count);
  /// All that remains. Past `limit` bytes it throws an InputError that calls the file `what` ("a deck file").
  std::string read_all(std::size_t limit, std::string_view what);

 protected:
  virtual std::size_t produce(std::span<char> buffer) = 0;

 private:
  std::string name_;
  std::string peeked_;
  std::size_t peeked_used_ = 0;
};

/// Told how many more bytes of the file itself were read, for a progress bar.
using ByteCounter = std::function<void(std::size_t)>;

/// "-" is standard input. Throws InputError if the file cannot be opened.
[[nodiscard]] std::unique_ptr<ByteStream> open_file(const std::filesystem::path& path,
                                                    ByteCounter counter = {});
[[nodiscard]] std::unique_ptr<ByteStream> open_bytes(std::string name, std::string bytes);

}  // namespace ninthpick
