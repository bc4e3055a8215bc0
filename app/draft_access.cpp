#include "app/draft_access.hpp"

#include <fmt/core.h>

#include "analysis/set_placer.hpp"
#include "app/open_store.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "ingest/read_drafts.hpp"

namespace ninthpick {
namespace {

Draft read_only_draft(Context& context, const std::string& path) {
  FoundDrafts found;
  read_drafts(*open_file(path), context.cards(), found);
  if (!found.rejected.empty()) throw Error(found.rejected.front().describe());
  for (const Problem& warning : found.warnings) Context::warn(warning.describe());
  if (found.drafts.empty()) throw InputError(path, 0, "holds no draft; choose a log with at least one pack");
  Draft& draft = found.drafts.front().draft;
  if (found.drafts.size() > 1) {
    Context::warn(fmt::format("{} holds {}, and the first is used; import it to name another by its ID", path,
                              count_of(found.drafts.size(), "draft")));
  }
  SetPlacer(*draft.names, context.cards()).place(draft);
  return std::move(draft);
}

}  // namespace

Draft load_draft(Context& context, const std::string& id_or_file) {
  const bool could_be_id = id_or_file.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos;
  std::error_code ignored;
  if (!could_be_id && id_or_file != "-" && !std::filesystem::exists(id_or_file, ignored)) {
    throw Error(excerpt(id_or_file) +
                " is neither a file nor a draft's ID; \"ninthpick drafts\" lists the IDs");
  }
  if (!could_be_id || std::filesystem::is_regular_file(id_or_file, ignored))
    return read_only_draft(context, id_or_file);
  return open_store(context).get(id_or_file);
}

}  // namespace ninthpick
