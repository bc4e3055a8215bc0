// From a card's uses in the deck lab to its spells in a duel, with an account of what is left out.
#include <algorithm>

#include "core/cards/card_facts.hpp"
#include "sim/duel/cards/body.hpp"
#include "sim/duel/cards/face.hpp"
#include "sim/duel/spell.hpp"

namespace ninthpick::duel {
namespace {

std::optional<Spell> spell_of(const SimCard& card, const Use& use, cards::Notes& notes) {
  if (use.kind == Use::Kind::face_down) return Spell{.body = cards::face_down_body};
  const CardFace* face = card.face_of(use);
  if (use.kind == Use::Kind::cycling || face == nullptr) return std::nullopt;
  return cards::read_face(*face, use, notes);
}

/// Where X does nothing in a duel, only the cheapest cast is kept.
void drop_idle_x(const SimCard& card, CardModel& model) {
  for (std::size_t dearer = 1; dearer < card.uses.size(); ++dearer) {
    const Use& use = card.uses[dearer];
    const auto cheapest = std::ranges::find(card.uses, use.name, &Use::name);
    if (use.kind == Use::Kind::cast && use.value > cheapest->value &&
        use.effect.draws == cheapest->effect.draws &&
        model.uses[dearer] == model.uses[static_cast<std::size_t>(cheapest - card.uses.begin())])
      model.uses[dearer].reset();
  }
}

void note_faces(const SimCard& card, cards::Notes& notes) {
  const std::vector<CardFace>& faces = card.entry.card.faces;
  if (faces.size() < 2) return;
  const CardFace& second = faces[1];
  if (has_type(second, "Adventure") || has_type(second, "Room")) {
    notes.add("the use of both its halves");
  } else if (std::ranges::count(card.uses, second.name, &Use::name) == 0 && !card.land) {
    notes.add("its other face");
  }
}

/// Makes plain removal of a card with that tag, unless it was read as a creature or as removal.
void follow_tag(const SimCard& card, CardModel& model, cards::Notes& notes) {
  const auto is_read = [](const std::optional<Spell>& spell) {
    return spell && (spell->body || spell->removal);
  };
  if (!card.is_spell() || std::ranges::count(card.entry.tags, "removal") == 0 ||
      std::ranges::any_of(model.uses, is_read))
    return;
  Spell spell = model.uses.front().value_or(Spell{});
  spell.removal = Removal{};
  model.uses.front() = spell;
  if (!notes.all.empty()) notes.all = {"its text, taken as plain removal for its #removal tag"};
}

}  // namespace

CardModel model_card(const SimCard& card) {
  CardModel model;
  cards::Notes notes;
  for (const Use& use : card.uses) model.uses.push_back(spell_of(card, use, notes));
  if (card.land && !card.is_spell()) return model;
  drop_idle_x(card, model);
  note_faces(card, notes);
  // The deck lab cycles for a land.
  if (std::ranges::count(card.uses, Use::Kind::cycling, &Use::kind) > 0)
    std::erase_if(notes.all,
                  [](const std::string& note) { return note.ends_with("cycling") && note != "cycling"; });
  follow_tag(card, model, notes);
  // The deck lab's own notes would mostly say the same again.
  model.left_out = notes.all.empty() ? card.simplified : notes.all;
  if (std::ranges::none_of(model.uses, [](const std::optional<Spell>& spell) { return spell.has_value(); })) {
    model.modelled = Modelled::not_at_all;
    if (model.left_out.empty()) model.left_out.emplace_back("it does nothing in a duel");
  } else if (!model.left_out.empty()) {
    model.modelled = Modelled::in_part;
  }
  return model;
}

}  // namespace ninthpick::duel
