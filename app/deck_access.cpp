#include "app/deck_access.hpp"

#include <fmt/core.h>

#include "app/deck_suggestion.hpp"
#include "app/draft_access.hpp"
#include "core/support/display_text.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/decks/resolve_deck.hpp"
#include "ingest/read_drafts.hpp"
#include "sim/mulligan/mulligan.hpp"

namespace ninthpick {
namespace {

ResolvedDeck resolved(Context& context, const DeckFile& file) {
  for (const Problem& warning : file.warnings) Context::warn(warning.describe());
  std::vector<Problem> warnings;
  ResolvedDeck deck = resolve_deck(file, context.cards(), warnings);
  for (const Problem& warning : warnings) Context::warn(warning.describe());
  return deck;
}

bool names_a_draft(Context& context, const std::string& file_or_id) {
  std::error_code ignored;
  if (std::filesystem::is_regular_file(file_or_id, ignored)) {
    FoundDrafts found;
    read_drafts(*open_file(file_or_id), context.cards(), found);
    return !found.drafts.empty();
  }
  if (!file_or_id.empty() && file_or_id.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos)
    return true;
  if (file_or_id == "-" || std::filesystem::exists(file_or_id, ignored)) return false;
  throw Error(excerpt(file_or_id) +
              " is neither a deck file nor a draft's ID; \"ninthpick drafts\" lists the IDs");
}

ResolvedDeck deck_of(Context& context, const Draft& draft) {
  if (!draft.deck) return suggested_deck_of(context, draft).deck;
  ResolvedDeck deck = resolved(context, as_deck_file(*draft.deck, deck_name_of(draft), draft.set));
  deck.source = draft.source;
  return deck;
}

}  // namespace

ResolvedDeck load_deck(Context& context, const std::string& file_or_id) {
  ResolvedDeck deck = names_a_draft(context, file_or_id)
                          ? deck_of(context, load_draft(context, file_or_id))
                          : resolved(context, read_deck_file(*open_file(file_or_id), context.cards()));
  if (deck.size() < draft_deck_size) {
    Context::warn(fmt::format("{} has {}, and a deck needs {}", deck.name,
                              count_of(static_cast<std::size_t>(deck.size()), "card"), draft_deck_size));
  }
  // Markdown is for posting, so it does not say where a deck is kept.
  if (context.style().format == OutputFormat::markdown) deck.name = std::string(without_folder(deck.name));
  return deck;
}

SimDeck load_sim_deck(Context& context, const std::string& file_or_id) {
  SimDeck deck = make_sim_deck(load_deck(context, file_or_id));
  require_a_hand(deck);
  return deck;
}

void declare_deck(Command& command, std::string& file_or_id) {
  command.option("deck", file_or_id, "A deck file, or a draft's ID").value_name("DECK").required();
}

}  // namespace ninthpick
