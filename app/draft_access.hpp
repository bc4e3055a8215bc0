// How a command reaches one draft, by its ID or its file.
#pragma once

#include <string>

#include "app/cli/context.hpp"
#include "core/drafts/draft.hpp"

namespace ninthpick {

/// The draft with that ID (or its unique prefix), or the one in that file, with its set worked out.
/// Reading a file needs no database and stores nothing.
[[nodiscard]] Draft load_draft(Context& context, const std::string& id_or_file);

}  // namespace ninthpick
