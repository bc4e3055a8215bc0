// What every page shares: one self-contained document around a body, a style sheet, a script and its data.
#pragma once

#include <string>

#include "core/card.hpp"

namespace ninthpick {

struct Page {
  std::string name;   ///< "replay" stands for replay/replay.mustache, .css and .js under reports/web/.
  std::string title;  ///< Plain text.
  std::string json;   ///< What the script reads.
  Language language = Language::english;
  bool credits_17lands = false;
  bool invented = false;  ///< The page says that its data is invented.
};

[[nodiscard]] std::string render_page(const Page& page);

}  // namespace ninthpick
