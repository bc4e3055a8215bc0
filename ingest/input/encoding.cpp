#include "ingest/input/encoding.hpp"

#include <iconv.h>
#include <re2/re2.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "core/support/error.hpp"

namespace ninthpick {
namespace {

constexpr std::size_t step_bytes = 65536;

bool is_ascii(std::string_view bytes) {
  unsigned all_bits = 0;
  for (const char c : bytes) all_bits |= static_cast<unsigned char>(c);
  return all_bits < 0x80;
}

class Converter {
 public:
  explicit Converter(const char* from, const char* to = "UTF-8") : state_(iconv_open(to, from)) {
    if (reinterpret_cast<std::intptr_t>(state_) == -1)
      throw Error(std::string("this system's iconv cannot read ") + from + "; save the file as UTF-8");
  }
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter() { iconv_close(state_); }

  /// Moves whole characters from the front of `bytes` to `text`. False if it stops at one that is invalid.
  bool move(std::string_view& bytes, std::string& text) {
    std::array<char, 1024> buffer{};
    for (;;) {
      char* in = const_cast<char*>(bytes.data());
      char* out = buffer.data();
      std::size_t in_left = bytes.size();
      std::size_t room = buffer.size();
      const int fault = iconv(state_, &in, &in_left, &out, &room) == static_cast<std::size_t>(-1) ? errno : 0;
      text.append(buffer.data(), out);
      bytes = {in, in_left};
      if (fault != E2BIG) return fault != EILSEQ;
    }
  }

 private:
  iconv_t state_;
};

/// uchardet takes a lone name such as 鈴木 for Western text. A Western letter that is read as Shift-JIS
/// swallows the next one, and so stands inside a word, or else is a half-width kana.
bool is_japanese_words(std::string_view bytes) {
  static const RE2 western(R"([A-Za-z][^\x00-\x7F]|[^\x00-\x7F][A-Za-z]|[\x{FF61}-\x{FF9F}])");
  std::string text;
  return Converter("CP932").move(bytes, text) && bytes.empty() && !RE2::PartialMatch(text, western);
}

/// The documented encoding that uchardet's answer stands for, in iconv's spelling.
std::string_view told_encoding(std::string_view bytes) {
  if (is_japanese_words(bytes)) return "CP932";
  bytes.remove_prefix(static_cast<std::size_t>(
      std::ranges::find_if(bytes, [](unsigned char c) { return c >= 0x80; }) - bytes.begin()));
  // uchardet weighs counts of letters, and one name has too few to count.
  constexpr int readings = 8;
  std::string sample;
  for (int i = 0; i < readings && sample.size() < step_bytes; ++i)
    sample.append(bytes.substr(0, step_bytes)) += '\n';
  const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
  uchardet_handle_data(detector.get(), sample.data(), sample.size());
  uchardet_data_end(detector.get());
  const std::string_view name = uchardet_get_charset(detector.get());
  if (name == "UTF-8") return "UTF-8";
  if (name == "UTF-16") return "UTF-16";
  // It has some name for all Western text, often a neighbouring code page's, and none for rare kanji.
  return name == "SHIFT_JIS" || name.empty() ? "CP932" : "CP1252";
}

class Utf16Stream : public ByteStream {
 public:
  explicit Utf16Stream(ByteStream& input) : ByteStream(input.name()), input_(input) {}

 private:
  std::size_t produce(std::span<char> buffer) override {
    if (used_ == text_.size()) {
      std::string bytes(input_.peek(step_bytes));
      std::string_view rest = bytes;
      text_.clear();
      used_ = 0;
      if (!converter_.move(rest, text_))
        throw InputError(name(), 0, "starts as UTF-16 but does not go on so; save it as UTF-8");
      input_.read(std::span(bytes).first(bytes.size() - rest.size()));
    }
    const std::size_t count = text_.copy(buffer.data(), buffer.size(), used_);
    used_ += count;
    return count;
  }

  ByteStream& input_;
  Converter converter_{"UTF-16"};
  std::string text_;
  std::size_t used_ = 0;
};

}  // namespace

std::string decode_text(std::string bytes) {
  if (is_ascii(bytes)) return bytes;
  std::string text;
  std::string_view rest = bytes;
  // uchardet is not asked about UTF-8, which it takes for something else if there is an emoji in it.
  if (!Converter("UTF-8").move(rest, text)) {
    rest = bytes;
    text.clear();
    const std::string encoding(told_encoding(rest));
    for (Converter converter(encoding.c_str()); !converter.move(rest, text); text += "\uFFFD")
      rest.remove_prefix(encoding == "UTF-16" ? 2 : 1);
  }
  // Files that were joined have a mark at each seam.
  static const RE2 mark("\uFEFF", RE2::Latin1);
  static const RE2 no_break_space("\u00A0", RE2::Latin1);
  RE2::GlobalReplace(&text, mark, "");
  RE2::GlobalReplace(&text, no_break_space, " ");
  return text;
}

std::unique_ptr<ByteStream> open_utf16(ByteStream& input) {
  const std::string_view mark = input.peek(2);
  return mark == "\xff\xfe" || mark == "\xfe\xff" ? std::make_unique<Utf16Stream>(input) : nullptr;
}

std::string reread_as_utf8(std::string_view text) {
  std::string bytes;
  std::string reread;
  if (is_ascii(text) || !Converter("UTF-8", "CP1252").move(text, bytes)) return {};
  std::string_view rest = bytes;
  return Converter("UTF-8").move(rest, reread) && rest.empty() ? reread : std::string();
}

}  // namespace ninthpick
