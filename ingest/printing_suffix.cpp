#include "ingest/printing_suffix.hpp"

#include <re2/re2.h>

#include "core/support/text.hpp"

namespace ninthpick {

std::string_view without_printing(std::string_view text) {
  if (text.find('(') == std::string_view::npos) return text;
  static const RE2 suffix(R"((.+?) +\((?:[A-Z0-9_]{2,6}\)(?: +\S+)?|[a-z0-9]{2,6}\) +\S+)(?: +\*[A-Z]\*)?)");
  re2::StringPiece name;
  if (!RE2::FullMatch(re2::StringPiece(text.data(), text.size()), suffix, &name)) return text;
  return trim({name.data(), name.size()});
}

}  // namespace ninthpick
