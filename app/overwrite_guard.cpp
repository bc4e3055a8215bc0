#include "app/overwrite_guard.hpp"

#include <fmt/core.h>

#include "core/error.hpp"

namespace ninthpick {

void refuse_overwriting(const Context& context, std::string_view what, const std::filesystem::path& output,
                        const std::filesystem::path& input) {
  std::error_code missing;
  for (const auto& source : {input, context.database_path()}) {
    if (std::filesystem::equivalent(source, output, missing)) {
      throw UsageError(fmt::format("{} would overwrite {}; give -o another name", what, source.string()));
    }
  }
}

}  // namespace ninthpick
