#include "reports/drafts/review_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

#include "core/support/text.hpp"
#include "reports/format/counted_words.hpp"
#include "reports/format/credit.hpp"
#include "reports/format/table.hpp"

namespace ninthpick {
namespace {

/// A colour is named as open from odds of three to one.
constexpr double looks_open = 0.75;
constexpr double likely = 0.5;

/// The colours with at least that chance, the likeliest first: "G 85%, W 77%".
std::string open_text(const ByColor& open, double least) {
  std::array<std::size_t, all_colors.size()> order{};
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, std::greater{}, [&](std::size_t color) { return open[color]; });
  std::vector<std::string> parts;
  for (const std::size_t color : order) {
    // No reading of a table is certain, so none is rounded to 0 or 100.
    if (open[color] >= least)
      parts.push_back(
          fmt::format("{} {:.0f}%", color_letters[color], std::clamp(100 * open[color], 1.0, 99.0)));
  }
  return join(parts, ", ");
}

class ReviewTables {
 public:
  ReviewTables(const DraftReview& review, const ReviewView& view, Language language)
      : review_(review), view_(view), language_(language) {}

  [[nodiscard]] Table by_pick() const {
    std::vector<Column> columns{{"", "pack"},
                                {"Pick", "pick"},
                                {"Took", "card"},
                                {"Crowd", "crowd", Align::right},
                                {"Crowd's choice", "favorite"},
                                {"Its share", "favorite_crowd", Align::right},
                                {"Likely to wheel", "wheel_card"},
                                {"Chance", "wheel", Align::right},
                                {"Open", ""}};
    for (const char letter : color_letters) columns.push_back({"", std::string("open_") + letter});
    Table table(columns);
    for (std::size_t i = 0; i < review_.picks.size(); ++i) table.add_row(pick_row(i));
    if (!review_.departures.empty()) table.add_note("Furthest from the crowd, the widest gap first:");
    for (const std::size_t place : review_.departures) {
      const ReviewedPick& pick = review_.picks[place];
      table.add_note(fmt::format("! {}.{}: took {} ({:.0f}%) over {} ({:.0f}%).", pick.pack, pick.number,
                                 name(pick.taken), 100 * pick.taken_card()->crowd,
                                 name(pick.cards.front().card), 100 * pick.cards.front().crowd));
    }
    table.add_note("Likely to wheel: the crowd's best passed card that comes back more often than not.");
    if (std::ranges::any_of(review_.picks, [](const ReviewedPick& pick) {
          return pick.open && std::ranges::max(*pick.open) >= looks_open;
        })) {
      table.add_note(open_note());
    } else if (!review_.picks.empty() && review_.picks.front().open) {
      table.add_note(fmt::format("No colour looked open, with a chance of {:.0f}% or more, at any pick.",
                                 100 * looks_open));
    }
    return table;
  }

  [[nodiscard]] Table by_card() const {
    Table table({{"", "pack"},
                 {"Pick", "pick"},
                 {"Card", "name"},
                 {"", "copies"},
                 {"Took", "chosen"},
                 {"Crowd", "crowd", Align::right},
                 {"Rating", "rating", Align::right},
                 {"Wheel", "wheel", Align::right},
                 {"Came back", "wheeled"},
                 {"Late", "late"}});
    bool any_wheel = false;
    bool any_late = false;
    for (const ReviewedPick& pick : review_.picks) {
      if (!view_.shows(pick)) continue;
      for (const ReviewedCard& card : pick.cards) {
        table.add_row(card_row(pick, card));
        any_wheel = any_wheel || card.wheel;
        any_late = any_late || card.late;
      }
      if (view_.pick && pick.cards.empty())
        table.add_note(fmt::format("The log has the card taken, {}, but not the pack.", name(pick.taken)));
    }
    const auto shown =
        std::ranges::find_if(review_.picks, [&](const auto& pick) { return view_.shows(pick); });
    if (view_.pick && shown != review_.picks.end() && shown->open) {
      table.add_note(
          fmt::format("Open, from {}: {}.", count_of(shown->packs_read, "pack"), open_text(*shown->open, 0)));
      table.add_note(open_note());
    }
    if (any_wheel) table.add_note("Wheel: the chance that the card comes back if passed.");
    if (any_late) table.add_note("Late: strong, and usually gone by now.");
    return table;
  }

 private:
  [[nodiscard]] const std::string& name(std::size_t card) const {
    return review_.cards[card].name_in(language_);
  }

  [[nodiscard]] std::string open_note() const {
    return fmt::format(
        "Open: the chance that this side passes more of the colour than usual. Even a late pack is {:.0f}% "
        "luck.",
        std::min(99.0, 100 * (1 - review_.signal_share)));
  }

  static std::vector<Cell> place_cells(const ReviewedPick& pick, bool marked) {
    return {Cell::count(static_cast<std::size_t>(pick.pack)),
            Cell::count(static_cast<std::size_t>(pick.number))
                .shown_as(fmt::format("{}.{}{}", pick.pack, pick.number, marked ? " !" : ""))};
  }

  [[nodiscard]] std::vector<Cell> pick_row(std::size_t place) const {
    const ReviewedPick& pick = review_.picks[place];
    const bool departure = std::ranges::count(review_.departures, place) > 0;
    std::vector<Cell> cells = place_cells(pick, departure);
    cells.push_back(Cell::text(name(pick.taken)).in(departure ? Tone::yellow : Tone::plain));
    const auto add_card = [&](const ReviewedCard* card, std::optional<double> share, bool shown) {
      for (const Cell& cell : {card != nullptr ? Cell::text(name(card->card)) : Cell(), Cell::share(share)})
        cells.push_back(shown ? cell : cell.shown_as(""));
    };
    if (pick.cards.empty()) {
      cells.emplace_back();
      add_card(nullptr, std::nullopt, true);
    } else {
      cells.push_back(Cell::share(pick.taken_card()->crowd));
      add_card(&pick.cards.front(), pick.cards.front().crowd, pick.cards.front().card != pick.taken);
    }
    const auto wheels = std::ranges::find_if(
        pick.cards, [&](const ReviewedCard& card) { return card.card != pick.taken && card.wheel > likely; });
    const bool found = wheels != pick.cards.end();
    add_card(found ? &*wheels : nullptr, found ? wheels->wheel : std::nullopt, found);
    cells.push_back(Cell::text(pick.open ? open_text(*pick.open, looks_open) : ""));
    for (std::size_t color = 0; color < all_colors.size(); ++color)
      cells.push_back(pick.open ? Cell::share((*pick.open)[color]) : Cell());
    return cells;
  }

  [[nodiscard]] std::vector<Cell> card_row(const ReviewedPick& pick, const ReviewedCard& card) const {
    const auto mark = [](bool value) { return Cell::flag(value).shown_as(value ? "yes" : ""); };
    const bool taken = card.card == pick.taken;
    const std::string copies = card.copies > 1 ? fmt::format(" x{}", card.copies) : "";
    std::vector<Cell> cells = place_cells(pick, false);
    cells.insert(cells.end(), {Cell::text(name(card.card))
                                   .shown_as(name(card.card) + copies)
                                   .in(taken ? Tone::strong : Tone::plain),
                               Cell::count(card.copies), mark(taken), Cell::share(card.crowd, 1),
                               Cell::number(card.rating, 2), Cell::share(card.wheel),
                               card.wheeled ? Cell::flag(*card.wheeled) : Cell(), mark(card.late)});
    return cells;
  }

  const DraftReview& review_;
  const ReviewView& view_;
  Language language_;
};

}  // namespace

std::string review_report(const DraftReview& review, const ReviewView& view, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return review_json(review, view, style.language);
  const ReviewTables tables(review, view, style.language);
  Table table = view.every_card || view.pick ? tables.by_card() : tables.by_pick();
  table.add_heading("Review of draft " + review.id);
  table.add_heading(
      fmt::format("The crowd is {} of {}{}.{}", count_of(view.crowd_drafts, "draft"),
                  set_in_words(review.set), narrowed_by(view.draft_filters),
                  view.in_small_crowd ? " This is one of them, which flatters its picks." : ""));
  table.add_heading(fmt::format("{} of {} took the crowd's choice; one of the crowd would average {:.0f}.",
                                review.agreed, count_of(review.choices, "unforced pick"),
                                review.expected_agreed));
  table.add_note(
      "Crowd: how often others take the card from this pack with this pool. Popular is not always best.");
  if (review.unrated_cards > 0) {
    table.add_note(fmt::format("{} that the crowd never saw count{} as average for the rarity.",
                               count_of(review.unrated_cards, "card"), review.unrated_cards == 1 ? "s" : ""));
  }
  table.set_credit(data_credit(view.sources));
  table.hide_empty_columns();
  return table.render(style);
}

}  // namespace ninthpick
