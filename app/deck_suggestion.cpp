#include "app/deck_suggestion.hpp"

#include "app/cli/remedies.hpp"
#include "app/open_store.hpp"
#include "app/set_model.hpp"

namespace ninthpick {
namespace {

std::optional<Selection> drafts_to_rate_from(Context& context, const Draft& draft) {
  std::error_code ignored;
  if (!draft.set.known() || !std::filesystem::exists(context.database_path(), ignored)) return std::nullopt;
  if (open_store(context).count({.set = draft.set.name(), .bot_seats = false}) == 0) return std::nullopt;
  return select_drafts(context, {.set = draft.set.name()});
}

}  // namespace

SuggestedDeck suggested_deck_of(Context& context, const Draft& draft, const BuildOptions& options) {
  const auto selection = drafts_to_rate_from(context, draft);
  const auto model = selection ? std::optional(model_of(context, *selection)) : std::nullopt;
  SuggestedDeck result = suggest_deck(draft, context.cards(), model ? &*model : nullptr, options);
  if (selection) {
    DraftFilter filter = selection->filter;
    result.rated_drafts = selection->store.count(filter);
    filter.sources = {std::string(sources::seventeen_lands)};
    if (selection->store.count(filter) > 0) result.sources.push_back(filter.sources.front());
  }
  for (const Problem& warning : result.warnings) Context::warn(with_remedy(warning));
  return result;
}

}  // namespace ninthpick
