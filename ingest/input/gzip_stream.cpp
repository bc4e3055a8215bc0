#include "ingest/input/gzip_stream.hpp"

#ifdef NINTHPICK_HAVE_ISAL
#include <isa-l/igzip_lib.h>
#else
#include <zlib.h>
#endif

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"

namespace ninthpick {
namespace {

enum class Inflated : std::uint8_t { some, member_end, damaged };

/// Moves both spans past what was used. The two libraries name these fields alike.
template <class State, class Inflate>
int run_inflate(State& state, std::span<char>& in, std::span<char>& out, Inflate inflate) {
  const std::size_t room = std::min<std::size_t>(out.size(), 1U << 30U);
  state.next_in = reinterpret_cast<unsigned char*>(in.data());
  state.avail_in = static_cast<std::uint32_t>(in.size());
  state.next_out = reinterpret_cast<unsigned char*>(out.data());
  state.avail_out = static_cast<std::uint32_t>(room);
  const int status = inflate(&state);
  in = in.last(state.avail_in);
  out = out.subspan(room - state.avail_out);
  return status;
}

#ifdef NINTHPICK_HAVE_ISAL
class Inflater {
 public:
  Inflater() { restart(); }

  void restart() {
    isal_inflate_init(&state_);
    state_.crc_flag = ISAL_GZIP;
  }

  Inflated step(std::span<char>& in, std::span<char>& out) {
    if (run_inflate(state_, in, out, isal_inflate) != ISAL_DECOMP_OK) return Inflated::damaged;
    return state_.block_state == ISAL_BLOCK_FINISH ? Inflated::member_end : Inflated::some;
  }

 private:
  inflate_state state_{};
};
#else
class Inflater {
 public:
  Inflater() {
    constexpr int gzip_wrapper = 16;
    if (inflateInit2(&state_, MAX_WBITS + gzip_wrapper) != Z_OK) throw std::bad_alloc();
  }
  Inflater(const Inflater&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  ~Inflater() { inflateEnd(&state_); }

  void restart() { inflateReset(&state_); }

  Inflated step(std::span<char>& in, std::span<char>& out) {
    const int status =
        run_inflate(state_, in, out, [](z_stream* state) { return inflate(state, Z_NO_FLUSH); });
    if (status == Z_STREAM_END) return Inflated::member_end;
    return status == Z_OK || status == Z_BUF_ERROR ? Inflated::some : Inflated::damaged;
  }

 private:
  z_stream state_{};
};
#endif

class GzipStream : public ByteStream {
 public:
  explicit GzipStream(ByteStream& compressed) : ByteStream(compressed.name()), compressed_(compressed) {}

 private:
  static constexpr std::size_t buffer_bytes = 131072;

  std::size_t produce(std::span<char> buffer) override {
    std::span<char> room = buffer;
    while (room.size() == buffer.size()) {
      if (between_members_ && !start_member()) return 0;
      const bool more_input = refill();
      const Inflated result = inflater_.step(unread_, room);
      if (result == Inflated::damaged) fail("damaged");
      between_members_ = result == Inflated::member_end;
      if (!more_input && !between_members_ && room.size() == buffer.size()) fail("cut short");
    }
    return buffer.size() - room.size();
  }

  bool refill() {
    if (unread_.empty()) unread_ = std::span(buffer_).first(compressed_.read(buffer_));
    return !unread_.empty();
  }

  bool start_member() {
    // Some writers pad the file with zeros.
    while (refill() && unread_.front() == 0) unread_ = unread_.subspan(1);
    if (unread_.empty()) return false;
    inflater_.restart();
    between_members_ = false;
    return true;
  }

  [[noreturn]] void fail(const std::string& state) const {
    throw InputError(name(), 0, "its gzip data is " + state + "; download or copy the file again",
                     kinds::damaged_file);
  }

  ByteStream& compressed_;
  Inflater inflater_;
  std::vector<char> buffer_ = std::vector<char>(buffer_bytes);
  std::span<char> unread_;
  bool between_members_ = false;
};

}  // namespace

bool starts_gzip(std::string_view bytes) {
  return bytes.starts_with("\x1f\x8b");
}

std::unique_ptr<ByteStream> open_gzip(ByteStream& compressed) {
  return std::make_unique<GzipStream>(compressed);
}

}  // namespace ninthpick
