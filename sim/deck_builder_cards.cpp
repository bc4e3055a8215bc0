#include "sim/deck_builder_cards.hpp"

#include <algorithm>
#include <cmath>

#include "core/deck_colors.hpp"
#include "core/memory_lookup.hpp"
#include "core/text.hpp"
#include "sim/mana.hpp"

namespace ninthpick::builder {
namespace {

constexpr Colors every_color = Colors::from_bits(any_color);
constexpr int face_down_turn = 3;
constexpr int usual_x = 2;
/// What delve, convoke and their kin take off a dear spell.
constexpr int usual_discount = 2;

bool has(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool has_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::ranges::any_of(parts, [text](std::string_view part) { return has(text, part); });
}

Colors colors_in(std::string_view symbols) {
  Colors colors;
  for (const char& letter : symbols) colors = colors | Colors::parse({&letter, 1}).value_or(Colors{});
  return colors;
}

Colors land_types_in(std::string_view lower_text) {
  Colors colors;
  for (const Card& basic : basic_lands()) {
    if (has(lower_text, to_lower(basic.name))) colors = colors | basic.color_identity;
  }
  return colors;
}

/// Mana with strings attached, or that costs mana, does not count.
void read_mana(std::string_view line, Candidate& candidate) {
  if (const std::size_t search = line.find("search your library for"); search != std::string_view::npos) {
    const std::string_view wanted = line.substr(search, line.find(" card", search) - search);
    const Colors types = land_types_in(wanted);
    if (types.empty() && !has(wanted, " land")) return;
    candidate.makes = candidate.makes | (types.empty() ? every_color : types);
    candidate.fetches = true;
  }
  const std::size_t add = line.find(": add ");
  if (add == std::string_view::npos || has_any(line, {"spend this", "activate only", "could produce"}))
    return;
  const std::string_view cost = line.substr(0, add);
  if (!has(cost, "{t}") || has_any(cost, {"sacrifice", "{1}", "{2}", "\"", "remove", "tap an"})) return;
  const std::string_view mana = line.substr(add, line.find('.', add) - add);
  if (has_any(mana, {"any color", "any one color", "chosen color"})) candidate.makes = every_color;
  for (const Color color : all_colors) {
    if (has(mana, to_lower("{" + Colors(color).letters() + "}")))
      candidate.makes = candidate.makes | Colors(color);
  }
  candidate.makes_colorless = candidate.makes_colorless || has(mana, "{c}");
}

int turn_of(const Card& card, std::string_view text) {
  const auto cost = ManaCost::parse(card.faces.front().mana_cost);
  int turn = cost ? cost->mana_value + (cost->x_count > 0 ? usual_x : 0) : static_cast<int>(card.mana_value);
  if (turn > face_down_turn + 1 &&
      has_any(text, {"delve", "convoke", "affinity for", "improvise", "emerge {"}))
    turn -= usual_discount;
  return has_any(text, {"morph {", "morph—", "disguise {"}) ? std::min(turn, face_down_turn) : turn;
}

/// Below this a land of one colour is no better than a basic land, and above the next a land of none is worth
/// a coloured source.
constexpr double useful_land = -0.5;
constexpr double strong_land = 0.3;
constexpr int most_colorless_lands = 2;
/// Fewer spells with {C} than this are a splash; this many get one source more.
constexpr int many_colorless_spells = 3;
constexpr int fewest_basics = 5;
constexpr double splash_sources = 3;
/// Sources go as this power of a colour's symbols, since the lesser colour's spells must be cast too: 18
/// symbols against 8 get 11 lands against 6.
constexpr double evenness = 0.6;
/// A spell for the first turns needs its colour sooner.
constexpr double early_weight = 1.3;

bool makes_useful_color(const Candidate& land, Colors deck) {
  const int colors = (land.makes & deck).count();
  return colors > 1 || (colors == 1 && deck_colors(land.card()).within(deck) && !land.fetches &&
                        land.makes.count() == 1 && land.value() > useful_land);
}

/// How many lands have to be played for their {C} alone.
long colorless_lands_needed(std::span<const Candidate> pool, std::span<const Candidate* const> spells,
                            Colors deck) {
  const long needy = std::ranges::count_if(spells, &Candidate::needs_colorless);
  if (needy == 0) return 0;
  return std::lround(splash_sources) + (needy >= many_colorless_spells ? 1 : 0) -
         free_colorless_sources(pool, deck) - std::ranges::count_if(spells, &Candidate::makes_colorless);
}

std::vector<const Candidate*> useful_lands(std::span<const Candidate> pool, Colors deck,
                                           long colorless_needed) {
  std::vector<const Candidate*> lands;
  int colorless = 0;
  for (const Candidate& land : pool) {
    if (!land.land || is_free_basic(land.card())) continue;
    const bool strong = deck_colors(land.card()).within(deck) && land.value() > strong_land;
    if (makes_useful_color(land, deck)) {
      lands.push_back(&land);
    } else if (land.makes_colorless && (colorless < colorless_needed ||
                                        (strong && colorless < most_colorless_lands + 1 - deck.count()))) {
      lands.push_back(&land);
      ++colorless;
    }
  }
  std::ranges::stable_sort(lands, std::greater{},
                           [deck](const Candidate* land) { return (land->makes & deck).count(); });
  return lands;
}

}  // namespace

Candidate read_candidate(const PoolCard& card) {
  Candidate candidate{.source = &card};
  if (!card.card.known()) return candidate;
  const CardFace& front = card.card.faces.front();
  const std::string type = to_lower(front.type_line);
  const std::string text = to_lower(front.text);
  candidate.land = has(front.type_line, "Land");
  candidate.spell = !candidate.land && (!front.mana_cost.empty() || has(text, "suspend"));
  candidate.creature =
      has(type, "creature") || has_any(text, {"living weapon", "manifest ", "amass "}) ||
      (has(text, "create") && has(text, "creature token") && !has(text, "controller creates"));
  candidate.land_on_back =
      !candidate.land && card.card.layout == "modal_dfc" && has(card.card.faces.back().type_line, "Land");
  candidate.turn = turn_of(card.card, text);
  if (candidate.land) candidate.makes = land_types_in(type);
  for (const std::string_view line : split(text, '\n')) read_mana(line, candidate);
  candidate.cheap_mana =
      candidate.spell && candidate.turn <= 2 && (candidate.makes_colorless || !candidate.makes.empty());
  candidate.needs_colorless = has(front.mana_cost, "{C}");
  candidate.needs_snow = has(front.mana_cost, "{S}");
  return candidate;
}

ByColor symbols_of(const Card& card, Colors deck) {
  ByColor symbols{};
  const std::string cost = card.mana_cost();
  for (const std::string_view symbol : split(cost, '}')) {
    const Colors payers = colors_in(symbol) & deck;
    if (payers.count() == 1) ++symbols.at(static_cast<std::size_t>(std::countr_zero(payers.bits())));
  }
  return symbols;
}

bool is_free_basic(const Card& card) {
  return std::ranges::any_of(basic_lands(), [&](const Card& basic) {
    return basic.name == card.name && !basic.color_identity.empty();
  });
}

long free_colorless_sources(std::span<const Candidate> pool, Colors deck) {
  return std::ranges::count_if(pool, [deck](const Candidate& card) {
    return card.land && card.makes_colorless && makes_useful_color(card, deck);
  });
}

std::vector<Card> choose_lands(std::span<const Candidate> pool, std::span<const Candidate* const> spells,
                               const ColorChoice& choice, int count) {
  const Colors deck = choice.colors | choice.splash;
  ByColor weights{};
  ByColor sources{};
  const auto add_source = [&](Colors colors, double share) {
    for (std::size_t i = 0; i < all_colors.size(); ++i)
      sources.at(i) += colors.has(all_colors.at(i)) ? share : 0;
  };
  for (const Candidate* spell : spells) {
    const ByColor symbols = symbols_of(spell->card(), deck);
    for (std::size_t i = 0; i < symbols.size(); ++i)
      weights.at(i) += symbols.at(i) * (spell->turn <= 2 ? early_weight : 1);
    add_source(spell->makes, 0.5);
  }

  auto chosen = useful_lands(pool, deck, colorless_lands_needed(pool, spells, deck));
  chosen.resize(std::min(chosen.size(), static_cast<std::size_t>(std::max(0, count - fewest_basics))));
  std::vector<Card> lands;
  for (const Candidate* land : chosen) {
    lands.push_back(land->card());
    add_source(land->makes, 1);
  }

  // Each basic land goes where it is needed most: first one of each colour, for whatever fetches them.
  const bool fetching =
      std::ranges::any_of(chosen, &Candidate::fetches) || std::ranges::any_of(spells, &Candidate::fetches);
  ByColor basics{};
  const auto need = [&](Color color) {
    const auto i = static_cast<std::size_t>(color);
    constexpr double urgent = 1000;
    if (!deck.has(color)) return -urgent;
    if (weights.at(i) > 0 && ((fetching && basics.at(i) == 0) || sources.at(i) < splash_sources))
      return urgent - basics.at(i);
    if (choice.splash.has(color)) return -1.0;
    // The small term spreads the lands of a deck with no coloured symbols.
    return (std::pow(weights.at(i), evenness) + 1 / urgent) / (sources.at(i) + 0.5);
  };
  while (std::ssize(lands) < count) {
    const Color color = std::ranges::max(all_colors, {}, need);
    lands.push_back(basic_lands().at(static_cast<std::size_t>(color)));
    ++basics.at(static_cast<std::size_t>(color));
    add_source(Colors(color), 1);
  }
  return lands;
}

}  // namespace ninthpick::builder
