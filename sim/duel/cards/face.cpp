#include "sim/duel/cards/face.hpp"

#include <algorithm>
#include <span>
#include <tuple>
#include <utility>

#include "core/cards/card_facts.hpp"
#include "sim/duel/cards/aura.hpp"
#include "sim/duel/cards/body.hpp"
#include "sim/duel/cards/clauses.hpp"
#include "sim/rules/pattern.hpp"

namespace ninthpick::duel::cards {
namespace {

using rules::Ability;
using rules::Pattern;

/// Orders the modes of a spell: removal, the widest first; then a body; then burn and life.
auto merit_of(const Spell& spell) {
  const Removal removal = spell.removal.value_or(Removal{});
  const bool wide = removal.with == 0 && !removal.tapped;
  return std::tuple(spell.removal && wide, spell.body.has_value(), spell.removal.has_value(),
                    spell.removal && removal.kind == Removal::Kind::destroy, removal.damage, spell.burn,
                    spell.life);
}

void read_modes(std::span<const Ability> modes, Casting& casting) {
  constexpr std::string_view bullet = "• ";
  const Effect none;  // The deck lab reads no mode.
  std::optional<Casting> best;
  for (Ability mode : modes) {
    if (mode.sentences.front().starts_with(bullet)) mode.sentences.front().erase(0, bullet.size());
    Casting tried = casting;
    tried.effect = &none;
    if (mode.cost.empty()) read_sentences(mode.sentences, tried);
    tried.effect = casting.effect;
    if (merit_of(tried.spell) > merit_of(best ? best->spell : casting.spell)) best = std::move(tried);
  }
  if (best) casting = *best;
  casting.notes.add(best ? "its other modes" : "its modes");
}

void read_activated(const Ability& ability, Casting& casting) {
  static const Pattern makes_mana(R"(^\{t\}: add [^.]+$)");
  if (casting.effect->mana.empty() || !makes_mana.in(ability.text()) ||
      rules::contains_any(ability.text(), {"for each", "equal to", "where x"}))
    casting.notes.add("an activated ability");
}

void read_abilities(const CardFace& face, std::span<Ability> rest, Casting& casting) {
  static const Pattern modal(R"(^choose (?:one|two|up to one|one or both|one or more)(?: —)?$)");
  static const Pattern gives_back(
      R"(^when ~ leaves the battlefield, return the exiled card to the battlefield)");
  // A later chapter may undo the first.
  bool first_chapter = has_type(face, "Saga") && !rules::contains(face.text, "the exiled card");
  while (!rest.empty()) {
    Ability& ability = rest.front();
    rest = rest.subspan(1);
    std::string& opening = ability.sentences.front();
    if (ability.gated && !std::exchange(first_chapter, false)) {
      casting.notes.add(has_type(face, "Saga") ? "its later chapters" : "its modes or levels");
    } else if (!ability.cost.empty()) {
      read_activated(ability, casting);
    } else if (gives_back.in(opening) && casting.spell.removal) {
      if (casting.creature) casting.notes.add("the exiled creature's return");
    } else if (opening != "~ enters tapped" || casting.creature || casting.effect->mana.empty()) {
      const auto trigger = rules::cast_trigger_of(opening).value_or(rules::CastTrigger{});
      if (trigger.repeats) casting.notes.add("its trigger after the first time");
      opening.erase(0, trigger.length);
      if (modal.in(opening)) {
        const auto count =
            static_cast<std::size_t>(std::ranges::find(rest, false, &Ability::gated) - rest.begin());
        read_modes(rest.first(count), casting);
        rest = rest.subspan(count);
      } else {
        read_sentences(ability.sentences, casting);
      }
    }
  }
}

}  // namespace

std::optional<Spell> read_face(const CardFace& face, const Use& use, Notes& notes) {
  rules::Abilities abilities = rules::abilities_of(face);
  Casting casting{.effect = &use.effect, .x = use.x, .creature = has_type(face, "Creature")};
  Spell& spell = casting.spell;
  if (casting.creature) spell.body = read_body({face, use.value, casting.x}, abilities, casting.notes);
  const Keywords keywords = read_keywords(abilities, casting.notes);
  if (spell.body) {
    spell.body->keywords |= keywords;
  } else {
    spell.removal = read_aura(abilities, casting.notes);
    if (keywords != 0) casting.notes.add("its keywords");
  }
  read_abilities(face, abilities, casting);
  notes.add(casting.notes);
  if (!spell.body && !spell.removal && spell.burn <= 0 && spell.life <= 0 && !use.effect.any())
    return std::nullopt;
  return spell;
}

}  // namespace ninthpick::duel::cards
