#include "reports/duels/duel_story.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"
#include "sim/duel/cards/keyword_names.hpp"

namespace ninthpick {
namespace {

using duel::Event;
using Kind = Event::Kind;

/// Whether one sentence tells both.
bool go_together(const Event& first, const Event& next) {
  if (first.kind != next.kind || first.side != next.side) return false;
  if (first.kind == Kind::blocks) return first.amount == next.amount;
  return first.kind == Kind::keeps || first.kind == Kind::draws || first.kind == Kind::attacks ||
         first.kind == Kind::dies;
}

class Narrator {
 public:
  Narrator(const StorySides& sides, Language language) : sides_(sides), language_(language) {}

  /// Events that go together.
  void tell(std::span<const Event> events) {
    const Event& event = events.front();
    if (event.kind == Kind::turn) {
      StoryTurn next{event.amount, event.side, {}, turns_.back().life, turns_.back().creatures};
      turns_.push_back(std::move(next));
      return;
    }
    StoryStep step{.side = event.side};
    std::vector<std::string> shown;
    for (const Event& part : events) {
      if (part.kind == Kind::life || part.kind == Kind::decked) continue;
      const bool played = part.play != Event::none;
      step.cards.push_back(played ? name_of(part.side, part.play) : card_name(part));
      shown.push_back(played ? described(part.side, part.play) : card_name(part));
      if (part.kind == Kind::dies) bury(part.side, part.play);
    }
    const auto [action, words] = in_words(event, shown);
    step.action = action;
    step.text = fmt::format("{} {}", sides_.label(event.side), words);
    turns_.back().steps.push_back(std::move(step));
  }

  [[nodiscard]] std::vector<StoryTurn> take() { return std::move(turns_); }

 private:
  [[nodiscard]] const duel::DuelPlay& play_of(std::size_t side, int play) const {
    return sides_.decks[side]->plays.at(static_cast<std::size_t>(play));
  }

  [[nodiscard]] std::string card_name(const Event& event) const {
    return sides_.decks[event.side]->sim.cards[event.card].entry.card.name_in(language_);
  }

  /// Of the face that was cast.
  [[nodiscard]] std::string name_of(std::size_t side, int play) const {
    const goldfish::Play& source = play_of(side, play).source;
    const SimCard& card = sides_.decks[side]->sim.cards[source.card];
    const Use& use = card.uses.at(source.use);
    const std::string& name = face_name(card, use, language_);
    return use.kind == Use::Kind::face_down ? "face-down " + name : name;
  }

  /// "Bear (2/2 trample)"
  [[nodiscard]] std::string described(std::size_t side, int play) const {
    const std::optional<duel::Body>& body = play_of(side, play).spell.body;
    if (!body) return name_of(side, play);
    std::vector<std::string> keywords;
    for (const auto& [bit, name] : duel::keyword_names) {
      if (body->has_any(bit)) keywords.emplace_back(name);
    }
    if (body->has_any(duel::keyword::cannot_block)) keywords.emplace_back("cannot block");
    return fmt::format("{} ({}/{}{}{})", name_of(side, play), body->power, body->toughness,
                       keywords.empty() ? "" : " ", join(keywords, ", "));
  }

  void bury(std::size_t side, int play) {
    std::vector<std::string>& creatures = turns_.back().creatures[side];
    const auto dead = std::ranges::find(creatures, described(side, play));
    if (dead != creatures.end()) creatures.erase(dead);
  }

  std::string cast(const Event& event) {
    const std::string spell = described(event.side, event.play);
    if (play_of(event.side, event.play).spell.body) turns_.back().creatures[event.side].push_back(spell);
    if (event.other == Event::none) return "casts " + spell;
    bury(1 - event.side, event.other);
    return fmt::format("casts {}, which removes {}", spell, described(1 - event.side, event.other));
  }

  std::string change_life(const Event& event) {
    const int change = event.amount - std::exchange(turns_.back().life[event.side], event.amount);
    return fmt::format("{} {} life, and is at {}", change < 0 ? "loses" : "gains", std::abs(change),
                       event.amount);
  }

  std::pair<std::string_view, std::string> in_words(const Event& event, std::span<const std::string> shown) {
    const std::string cards = counted_list(shown);
    switch (event.kind) {
      case Kind::keeps:
        return {"keeps",
                fmt::format("keeps {}{}: {}", shown.size(),
                            event.amount == 0
                                ? ""
                                : " after " + count_of(static_cast<std::size_t>(event.amount), "mulligan"),
                            cards)};
      case Kind::draws: return {"draws", "draws " + cards};
      case Kind::finds: return {"finds", "searches for " + cards};
      case Kind::cycles: return {"cycles", "cycles " + cards};
      case Kind::plays_land: return {"plays_land", "plays " + cards};
      case Kind::casts: return {"casts", cast(event)};
      case Kind::attacks: return {"attacks", "attacks with " + cards};
      case Kind::blocks:
        return {"blocks", fmt::format("blocks {} with {}", described(1 - event.side, event.other), cards)};
      case Kind::dies: return {"dies", "loses " + cards};
      case Kind::life: return {"life", change_life(event)};
      case Kind::decked: return {"decked", "has no card left to draw"};
      case Kind::turn: break;
    }
    return {};
  }

  const StorySides& sides_;
  Language language_;
  std::vector<StoryTurn> turns_{1};
};

}  // namespace

std::vector<StoryTurn> story_of(std::span<const Event> events, const StorySides& sides, Language language) {
  Narrator narrator(sides, language);
  while (!events.empty()) {
    std::size_t count = 1;
    while (count < events.size() && go_together(events.front(), events[count])) ++count;
    narrator.tell(events.first(count));
    events = events.subspan(count);
  }
  return narrator.take();
}

std::string StorySides::line_about(std::size_t side) const {
  return fmt::format("{}, on the {}, is {}", label(side), to_string(both_orders.at(side)),
                     deck_line(decks.at(side)->sim));
}

Fields step_fields(const StoryStep& step, const StorySides& sides) {
  return {{"player", "", Cell::text(sides.label(step.side))},
          {"action", "", Cell::text(step.action)},
          {"cards", "", Cell::text(join(step.cards, "; "))},
          {"text", "", Cell::text(step.text)}};
}

Json story_json(std::span<const StoryTurn> turns, const StorySides& sides) {
  Json story = Json::array();
  for (const StoryTurn& turn : turns) {
    Json steps = Json::array();
    for (const StoryStep& step : turn.steps)
      steps.emplace_back(record_json(step_fields(step, sides)))["cards"] = step.cards;
    story.push_back({{"turn", turn.number},
                     {"player", turn.number == 0 ? Json() : Json(sides.label(turn.side))},
                     {"steps", std::move(steps)},
                     {"life", {{"A", turn.life[sides.a]}, {"B", turn.life[sides.b()]}}},
                     {"creatures", {{"A", turn.creatures[sides.a]}, {"B", turn.creatures[sides.b()]}}}});
  }
  return story;
}

Tone tone_of(const StoryStep& step) {
  if (step.action == "attacks" || step.action == "blocks") return Tone::yellow;
  return step.action == "dies" || step.action == "life" || step.action == "decked" ? Tone::red : Tone::plain;
}

}  // namespace ninthpick
