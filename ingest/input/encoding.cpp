#include "ingest/input/encoding.hpp"

#include <iconv.h>

#include <cerrno>
#include <cstdint>

#include "core/support/error.hpp"

namespace ninthpick {

std::optional<std::string> convert_to_utf8(std::string_view bytes, const char* encoding) {
  constexpr std::size_t most_growth = 3;
  std::string source(bytes);
  std::string text(bytes.size() * most_growth, '\0');
  iconv_t converter = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw Error(std::string("this system's iconv cannot read ") + encoding + "; save the file as UTF-8");
  }
  char* in = source.data();
  char* out = text.data();
  std::size_t in_left = source.size();
  std::size_t out_left = text.size();
  const bool valid =
      iconv(converter, &in, &in_left, &out, &out_left) != static_cast<std::size_t>(-1) || errno == EINVAL;
  iconv_close(converter);
  if (!valid) return std::nullopt;
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace ninthpick
