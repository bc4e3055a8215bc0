#include "core/support/share.hpp"

#include "core/support/text.hpp"

namespace ninthpick {

std::optional<double> parse_share(std::string_view text) {
  const bool percent = text.ends_with('%');
  auto share = parse_double(trim(text.substr(0, text.size() - (percent ? 1 : 0))));
  if (share && percent) *share /= 100;
  return share && *share >= 0 && *share <= 1 ? share : std::nullopt;
}

}  // namespace ninthpick
