// Reaching one draft, by its ID or its file.
#pragma once

#include <string>

#include "core/drafts/draft.hpp"
#include "engine/workspace.hpp"

namespace ninthpick {

/// Whether it is hexadecimal digits alone, in either case.
[[nodiscard]] bool could_start_id(std::string_view text);

/// The draft with that ID (or its unique prefix), or the one in that file, with its set worked out.
/// Reading a file needs no database and stores nothing.
[[nodiscard]] Draft load_draft(Workspace& workspace, const std::string& id_or_file);

}  // namespace ninthpick
