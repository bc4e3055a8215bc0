#include "ingest/input/line_chunks.hpp"

#include <utility>

#include "core/support/limits.hpp"

namespace ninthpick {
namespace {

/// Together they fit in the processor's cache.
constexpr std::size_t chunk_bytes = std::size_t{512} << 10U;
constexpr std::size_t chunks = 12;

}  // namespace

LineChunks::LineChunks(ByteStream& input, bool on_own_thread) : input_(input), free_(chunks) {
  if (on_own_thread) reader_ = std::jthread([this] { run(); });
}

LineChunks::~LineChunks() {
  const std::scoped_lock lock(mutex_);
  ended_ = true;
  changed_.notify_all();
}

std::string_view LineChunks::next() {
  std::unique_lock lock(mutex_);
  if (!current_.bytes.empty()) free_.push_back(std::exchange(current_, {}));
  changed_.notify_all();
  while (!reader_.joinable() && !ended_ && full_.empty()) read_one(lock);
  changed_.wait(lock, [&] { return ended_ || !full_.empty(); });
  if (full_.empty()) {
    if (failure_) std::rethrow_exception(std::exchange(failure_, {}));
    return {};
  }
  current_ = std::move(full_.front());
  full_.pop_front();
  return {current_.bytes.data(), current_.length};
}

void LineChunks::run() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [&] { return ended_ || !free_.empty(); });
    if (ended_) return;
    read_one(lock);
  }
}

void LineChunks::read_one(std::unique_lock<std::mutex>& lock) {
  Chunk chunk = std::move(free_.back());
  free_.pop_back();
  lock.unlock();
  bool more = false;
  std::exception_ptr failure;
  try {
    more = fill(chunk);
  } catch (...) {
    failure = std::current_exception();
    chunk.length = std::string_view(chunk.bytes.data(), chunk.length).find_last_of("\r\n") + 1;
  }
  lock.lock();
  if (chunk.length > 0) full_.push_back(std::move(chunk));
  failure_ = failure;
  ended_ = ended_ || !more;
  changed_.notify_all();
}

bool LineChunks::fill(Chunk& chunk) {
  chunk.length = 0;
  chunk.bytes.resize(carried_.size() + chunk_bytes);
  chunk.length = carried_.copy(chunk.bytes.data(), carried_.size());
  for (;;) {
    while (chunk.length < chunk.bytes.size()) {
      const std::size_t count = input_.read(std::span(chunk.bytes).subspan(chunk.length));
      if (count == 0) return false;
      chunk.length += count;
    }
    const std::string_view text(chunk.bytes.data(), chunk.length);
    std::size_t last = text.rfind('\n');
    if (last == std::string_view::npos) last = text.rfind('\r', text.size() - 2);
    if (last == std::string_view::npos && text.size() > limits::line_bytes) last = text.size() - 1;
    if (last != std::string_view::npos) {
      carried_ = text.substr(last + 1);
      chunk.length = last + 1;
      return true;
    }
    chunk.bytes.resize(chunk.length + chunk_bytes);
  }
}

}  // namespace ninthpick
