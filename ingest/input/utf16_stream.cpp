#include "ingest/input/utf16_stream.hpp"

#include <array>

#include "core/support/error.hpp"
#include "ingest/input/encoding.hpp"

namespace ninthpick {
namespace {

class Utf16Stream : public ByteStream {
 public:
  Utf16Stream(ByteStream& input, bool big_endian)
      : ByteStream(input.name()), input_(input), big_endian_(big_endian) {
    std::array<char, 2> mark{};
    input_.read(mark);
  }

 private:
  std::size_t produce(std::span<char> buffer) override {
    if (used_ == text_.size()) decode_more();
    const std::size_t count = text_.copy(buffer.data(), buffer.size(), used_);
    used_ += count;
    return count;
  }

  void decode_more() {
    constexpr std::size_t step = 65536;
    std::string bytes(input_.peek(step));
    // A pair of surrogates must be decoded together.
    const bool splits_pair =
        bytes.size() == step &&
        (static_cast<unsigned char>(bytes[step - (big_endian_ ? 2 : 1)]) & 0xFCU) == 0xD8U;
    if (splits_pair) bytes.resize(step - 2);
    input_.read(bytes);
    auto text = convert_to_utf8(bytes, big_endian_ ? "UTF-16BE" : "UTF-16LE");
    if (!text) throw InputError(name(), 0, "starts as UTF-16 but does not go on so; save it as UTF-8");
    text_ = std::move(*text);
    used_ = 0;
  }

  ByteStream& input_;
  bool big_endian_;
  std::string text_;
  std::size_t used_ = 0;
};

}  // namespace

std::unique_ptr<ByteStream> open_utf16(ByteStream& input) {
  const std::string_view mark = input.peek(2);
  if (mark != "\xff\xfe" && mark != "\xfe\xff") return nullptr;
  return std::make_unique<Utf16Stream>(input, mark == "\xfe\xff");
}

}  // namespace ninthpick
