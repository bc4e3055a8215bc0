// A large text in chunks of whole lines, which may be read (and so inflated) on a thread of its own while the
// caller parses the chunks before.
#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

class LineChunks {
 public:
  /// Nothing else may touch `input` while this lives.
  LineChunks(ByteStream& input, bool on_own_thread);
  LineChunks(const LineChunks&) = delete;
  LineChunks& operator=(const LineChunks&) = delete;
  ~LineChunks();

  /// Valid until the next call; empty at the end. It ends at a line end, unless it is the last or holds a
  /// line over the limit. What the input throws is thrown here, after the whole lines before it.
  [[nodiscard]] std::string_view next();

 private:
  struct Chunk {
    std::vector<char> bytes;
    std::size_t length = 0;
  };

  void run();
  void read_one(std::unique_lock<std::mutex>& lock);
  /// False at the input's end.
  bool fill(Chunk& chunk);

  ByteStream& input_;
  std::string carried_;  ///< The start of a line that the last chunk did not finish.
  Chunk current_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Chunk> full_;
  std::vector<Chunk> free_;
  bool ended_ = false;
  std::exception_ptr failure_;
  std::jthread reader_;
};

}  // namespace ninthpick
