// Keeps a slip in -o from replacing what a command reads.
#pragma once

#include <filesystem>
#include <string_view>

#include "app/context.hpp"

namespace ninthpick {

/// Throws UsageError if `output` is the database or `input`, which need not be a file. `what` is "the page".
void refuse_overwriting(const Context& context, std::string_view what, const std::filesystem::path& output,
                        const std::filesystem::path& input = {});

}  // namespace ninthpick
