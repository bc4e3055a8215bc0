#include "ingest/input/text.hpp"

#include <algorithm>
#include <array>

#include "core/support/error.hpp"
#include "core/support/limits.hpp"
#include "ingest/input/encoding.hpp"

namespace ninthpick {
namespace {

unsigned byte_at(std::string_view text, std::size_t index) {
  return static_cast<unsigned char>(text[index]);
}

const char* utf16_order(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe")) return "UTF-16LE";
  if (bytes.starts_with("\xfe\xff")) return "UTF-16BE";
  // Without a mark, every other byte of English text is zero.
  const std::size_t pairs = std::min<std::size_t>(bytes.size() / 2, 32);
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < 2 * pairs; ++i) zeros.at(i % 2) += bytes[i] == 0 ? 1 : 0;
  if (zeros[0] == 0 && 2 * zeros[1] > pairs) return "UTF-16LE";
  if (zeros[1] == 0 && 2 * zeros[0] > pairs) return "UTF-16BE";
  return nullptr;
}

/// The length of the UTF-8 sequence that starts `text`, which may run past its end; 0 if it is none.
std::size_t utf8_length(std::string_view text) {
  const unsigned lead = byte_at(text, 0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  unsigned least = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
  unsigned most = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
  for (std::size_t i = 1; i < std::min(length, text.size()); ++i, least = 0x80, most = 0xBF) {
    if (byte_at(text, i) < least || byte_at(text, i) > most) return 0;
  }
  return length;
}

bool is_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t length = utf8_length(text.substr(at));
    if (length == 0) return false;
    at += length;
  }
  return true;
}

/// "Séance" in Windows-1252 is valid Shift-JIS too, but gives a lone kanji among Latin letters. Japanese
/// has two kana or kanji in a row, or a kanji that stands apart from the letters.
bool reads_as_japanese(std::string_view utf8) {
  const auto wide = [&](std::size_t at) {
    return at < utf8.size() && byte_at(utf8, at) >= 0xE3 && byte_at(utf8, at) <= 0xE9;
  };
  const auto blank = [&](std::size_t at) { return at >= utf8.size() || byte_at(utf8, at) <= ' '; };
  for (std::size_t at = 0; at < utf8.size(); ++at) {
    if (wide(at) && (wide(at + 3) || (blank(at + 3) && (at == 0 || blank(at - 1))))) return true;
  }
  return false;
}

/// Keeps what is UTF-8, since one stray byte should not garble the rest, and reads the others as
/// Windows-1252.
std::string mend_utf8(std::string_view bytes) {
  static const auto western = [] {
    std::array<std::string, 128> table;
    for (std::size_t i = 0; i < table.size(); ++i) {
      table.at(i) = convert_to_utf8(std::string(1, static_cast<char>(i + 0x80)), "CP1252").value_or("\uFFFD");
    }
    return table;
  }();
  std::string text;
  while (!bytes.empty()) {
    const std::size_t length = utf8_length(bytes);
    if (length > bytes.size()) break;
    text += length > 0 ? bytes.substr(0, length) : western.at(byte_at(bytes, 0) - 0x80);
    bytes.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return text;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (auto at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string to_utf8(std::string_view bytes) {
  if (const char* order = utf16_order(bytes)) {
    if (auto text = convert_to_utf8(bytes, order)) return std::move(*text);
  }
  if (!is_utf8(bytes)) {
    auto text = convert_to_utf8(bytes, "CP932");
    if (text && reads_as_japanese(*text)) return std::move(*text);
  }
  return mend_utf8(bytes);
}

}  // namespace

std::string decode_text(std::string bytes) {
  unsigned all_bits = 0;
  for (const char c : bytes) all_bits |= static_cast<unsigned char>(c);
  if (all_bits < 0x80 && utf16_order(bytes) == nullptr) return bytes;
  // Files that were joined have a mark at each seam.
  return replace_all(replace_all(to_utf8(bytes), "\uFEFF", ""), "\u00A0", " ");
}

void check_line_length(std::string_view line, const std::string& path, std::size_t number) {
  if (line.size() > limits::line_bytes)
    throw InputError(path, number, "this line is over the limit of 1 MB; check that it is the right file");
}

std::optional<Line> LineReader::next() {
  if (rest_.empty()) return std::nullopt;
  const auto* stop =
      std::find_if(rest_.data(), rest_.data() + rest_.size(), [](char c) { return c == '\n' || c == '\r'; });
  const auto length = static_cast<std::size_t>(stop - rest_.data());
  const Line line{rest_.substr(0, length), ++number_, length < rest_.size()};
  check_line_length(line.text, path_, number_);
  rest_.remove_prefix(length);
  // CR CR LF is what a second conversion to Windows line ends leaves.
  const std::size_t ending = rest_.starts_with("\r\r\n") ? 3 : rest_.starts_with("\r\n") ? 2 : 1;
  rest_.remove_prefix(std::min(ending, rest_.size()));
  return line;
}

}  // namespace ninthpick
