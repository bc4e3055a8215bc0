#include "engine/drafts/edit.hpp"

#include "engine/drafts/attached_deck.hpp"
#include "ingest/notes_reader.hpp"

namespace ninthpick {

EditResult edit_draft(Workspace& workspace, const EditRequest& request) {
  DraftStore store = workspace.open();
  std::optional<Deck> deck;
  if (!request.deck_file.value_or("").empty())
    deck = deck_to_attach(*request.deck_file, store.get(request.id), workspace.cards(), workspace.listener());
  const auto& notes = request.notes;
  std::vector<std::string> replaced;
  Draft edited = store.edit(request.id, [&](Draft& draft) {
    if (request.set) assign_set(draft, *request.set);
    if (!request.contributor.empty()) draft.contributor = request.contributor;
    if (request.deck_file) {
      draft.deck = deck;
      draft.deck_origin = DeckOrigin::user;
    }
    if (!notes) return;
    if (notes->replaces) replaced = notes_missing_from(notes->text, draft.notes);
    draft.notes = notes->replaces ? notes->text : with_notes(draft.notes, notes->text);
  });
  place_drafts(store, workspace.cards(), request.set.has_value());
  if (notes) {
    edited.notes = notes->text;
    for (const Problem& fault : faults_in_notes(edited, notes->source)) workspace.listener().warn(fault);
  }
  return {store.get(edited.id), std::move(replaced)};
}

}  // namespace ninthpick
