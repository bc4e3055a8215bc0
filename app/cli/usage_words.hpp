// CLI11's complaints about a command line, in words that say what would work.
#pragma once

#include <string>
#include <string_view>

namespace ninthpick {

/// A message that is not known comes back as it is.
[[nodiscard]] std::string in_plain_words(std::string_view parser_message);

}  // namespace ninthpick
