// --json, --csv and --markdown are every command's options, but some commands print no results.
#pragma once

#include <string>
#include <string_view>

#include "app/cli/context.hpp"
#include "core/support/error.hpp"

namespace ninthpick {

/// Throws UsageError if one was given. `instead` says what the command does: "replay writes a web page".
inline void refuse_formats(const Context& context, std::string_view instead) {
  if (context.settings().format != OutputFormat::table)
    throw UsageError(std::string(instead) + "; leave out --json, --csv and --markdown");
}

}  // namespace ninthpick
