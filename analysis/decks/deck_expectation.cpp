#include "analysis/decks/deck_expectation.hpp"

#include <fmt/core.h>

#include <cmath>

#include "core/cards/card_name.hpp"
#include "core/support/error.hpp"
#include "core/support/pointing_at.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

enum class Index : std::uint8_t { none, turn, spell };

using Seat = const CheckedSeat&;
using Value = std::optional<Mean>;

Value value_of(const std::optional<Proportion>& share) {
  return share ? Value({share->p, share->low, share->high}) : std::nullopt;
}

struct NamedFigure {
  std::string_view name;
  Index index;
  bool share;
  Value (*read)(Seat, std::size_t);
};

constexpr std::array<NamedFigure, 10> named_figures{{
    {"mulligan_rate", Index::none, true, [](Seat seat, std::size_t) { return value_of(seat.mulligan_rate); }},
    {"screw", Index::none, true, [](Seat seat, std::size_t) { return value_of(seat.screw); }},
    {"flood", Index::none, true, [](Seat seat, std::size_t) { return value_of(seat.flood); }},
    {"curve_value", Index::none, false, [](Seat seat, std::size_t) { return Value(seat.curve_value); }},
    {"land_drop", Index::turn, true,
     [](Seat seat, std::size_t at) { return value_of(seat.turns[at].land_drop); }},
    {"dead_turn", Index::turn, true,
     [](Seat seat, std::size_t at) { return value_of(seat.turns[at].dead_turn); }},
    {"mana_used", Index::turn, false,
     [](Seat seat, std::size_t at) { return Value(seat.turns[at].mana_used); }},
    {"spells_cast", Index::turn, false,
     [](Seat seat, std::size_t at) { return Value(seat.turns[at].spells_cast); }},
    {"castable", Index::spell, true,
     [](Seat seat, std::size_t at) { return value_of(seat.spells[at].castable); }},
    {"castable_given_lands", Index::spell, true,
     [](Seat seat, std::size_t at) { return value_of(seat.spells[at].given_lands); }},
}};

}  // namespace

class DeckExpectation::Parser {
 public:
  Parser(DeckExpectation& result, const SimDeck& deck, const std::string& source)
      : result_(result), deck_(deck), source_(source), text_(result.expression_), rest_(text_) {}

  void parse() {
    std::string_view name = word();
    if (take(".")) {
      const bool play = equal_ignoring_case(name, "play");
      if (!play && !equal_ignoring_case(name, "draw")) fail(name, "the seat is play or draw");
      result_.order_ = play ? PlayOrder::play : PlayOrder::draw;
      name = word();
    }
    const NamedFigure& figure = read_figure(name);
    read_index(figure);
    result_.below_ = take("<");
    if (!result_.below_ && !take(">")) fail(rest_, "<, <=, > or >= should come here");
    result_.or_equal_ = take("=");
    read_target(figure);
  }

 private:
  /// `place` is a part of the text.
  [[noreturn]] void fail(std::string_view place, std::string_view reason) const {
    const auto offset = static_cast<std::size_t>(place.data() - text_.data());
    throw UsageError(Problem{source_, 0, pointing_at(text_, offset, reason)});
  }

  void skip(std::size_t count) {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t", count), rest_.size()));
  }

  bool take(std::string_view token) {
    if (!rest_.starts_with(token)) return false;
    skip(token.size());
    return true;
  }

  std::string_view until(std::string_view stops) {
    const std::string_view part = rest_.substr(0, rest_.find_first_of(stops));
    skip(part.size());
    return part;
  }

  std::string_view word() { return until(" \t.[(<>=!"); }

  const NamedFigure& read_figure(std::string_view name) {
    std::vector<std::string> names;
    for (const NamedFigure& figure : named_figures) {
      result_.figure_ = names.size();
      if (equal_ignoring_case(figure.name, name)) return figure;
      names.emplace_back(figure.name);
    }
    const auto nearest = nearest_name(name, names);
    fail(name,
         fmt::format("{}; {}",
                     name.empty() ? "a figure should come here" : "no figure is called " + excerpt(name),
                     nearest ? "did you mean " + *nearest + "?" : "there are " + join(names, ", ")));
  }

  void read_index(const NamedFigure& figure) {
    const std::string_view start = rest_;
    if (!take("[")) {
      if (figure.index == Index::turn)
        fail(start, fmt::format("{0} needs a turn, as in {0}[2]", figure.name));
      const std::size_t count = figure.index == Index::spell ? checked_spells(deck_).size() : 1;
      if (count == 0) fail(text_, "the deck has no spells");
      for (std::size_t index = 0; index < count; ++index) result_.indices_.push_back(index);
      return;
    }
    if (figure.index == Index::none) fail(start, fmt::format("{} takes nothing in brackets", figure.name));
    const std::string_view inside = until("]");
    if (!take("]")) fail(start, "this [ has no ]");
    if (figure.index == Index::spell) {
      result_.indices_ = {find_spell(inside)};
      return;
    }
    const auto turn = parse_int(trim(inside));
    if (!turn || *turn < 1 || *turn > game_turns)
      fail(inside, fmt::format("the turn is 1 to {}", game_turns));
    result_.indices_ = {static_cast<std::size_t>(*turn - 1)};
  }

  [[nodiscard]] std::size_t find_spell(std::string_view place) const {
    std::string_view name = trim(place);
    if (name.size() > 1 && (name.front() == '"' || name.front() == '\'') && name.back() == name.front())
      name = name.substr(1, name.size() - 2);
    const std::string folded = fold_name(name);
    const auto spells = checked_spells(deck_);
    std::vector<std::string> names;
    for (std::size_t index = 0; index < spells.size(); ++index) {
      const SimCard& card = deck_.cards[spells[index].card];
      for (const std::string& known :
           {card.name(), card.entry.card.name_ja, card.uses[spells[index].use].name}) {
        if (known.empty()) continue;
        if (fold_name(known) == folded) return index;
        names.push_back(known);
      }
    }
    const auto nearest = nearest_name(name, names);
    fail(place, fmt::format("the deck has no spell called {}{}", excerpt(name),
                            nearest ? "; did you mean " + excerpt(*nearest) + "?" : ""));
  }

  void read_target(const NamedFigure& figure) {
    const std::string_view digits = until(" \t%");
    const auto number = parse_double(digits);
    if (!number || !std::isfinite(*number)) fail(digits, "a number should come here");
    const bool percent = take("%");
    if (percent && !figure.share) fail(digits, fmt::format("{} is no share, so it takes no %", figure.name));
    result_.target_ = percent ? *number / 100 : *number;
    if (figure.share && (result_.target_ < 0 || result_.target_ > 1))
      fail(digits, fmt::format("{} is a share from 0 to 1; write 0.3 or 30%", figure.name));
    if (!rest_.empty()) fail(rest_, "the target should end here; give each its own " + source_);
  }

  DeckExpectation& result_;
  const SimDeck& deck_;
  const std::string& source_;
  std::string_view text_;
  std::string_view rest_;
};

DeckExpectation::DeckExpectation(std::string_view expression, const SimDeck& deck, const std::string& source)
    : expression_(trim(expression)) {
  Parser(*this, deck, source).parse();
}

bool DeckExpectation::holds(double value) const {
  return value == target_ ? or_equal_ : (value < target_) == below_;
}

std::vector<ExpectationResult> DeckExpectation::test(const DeckCheck& check) const {
  const NamedFigure& figure = named_figures[figure_];
  std::vector<ExpectationResult> results;
  for (const PlayOrder order : both_orders) {
    if (order_ && order != *order_) continue;
    const auto read = [&](std::size_t index) { return figure.read(check.on(order), index); };
    const std::size_t worst = std::ranges::min(indices_, {}, [&](std::size_t index) {
      const Value value = read(index);
      return value ? std::optional(below_ ? -value->value : value->value) : std::nullopt;
    });
    const Value value = read(worst);
    results.push_back(
        {.expression = expression_,
         .order = order,
         .card = figure.index == Index::spell ? std::optional(check.spells[worst].card) : std::nullopt,
         .figure = value,
         .share = figure.share,
         .met = value && holds(value->value),
         .uncertain = value && holds(value->low) != holds(value->high)});
  }
  return results;
}

}  // namespace ninthpick
