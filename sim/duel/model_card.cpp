#include "core/text.hpp"
#include "sim/duel/spell.hpp"

namespace ninthpick::duel {

CardModel model_card(const SimCard& card) {
  CardModel model{.uses = std::vector<std::optional<Spell>>(card.uses.size()),
                  .modelled = Modelled::not_at_all};
  if (!card.is_spell()) return model;
  const CardFace& face = card.entry.card.faces.front();
  const auto power = parse_int(face.power);
  const auto toughness = parse_int(face.toughness);
  if (!power || !toughness || *toughness < 1) return model;
  model.uses.front() =
      Spell{.body = Body{static_cast<std::uint8_t>(*power), static_cast<std::uint8_t>(*toughness)}};
  model.modelled = face.text.empty() ? Modelled::in_full : Modelled::in_part;
  return model;
}

}  // namespace ninthpick::duel
