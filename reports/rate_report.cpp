#include "reports/rate_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/deck_colors.hpp"
#include "core/text.hpp"
#include "reports/credit.hpp"
#include "reports/table.hpp"

namespace ninthpick {
namespace {

using Rows = std::vector<const CardRow*>;

std::string source_name(const std::string& source) {
  if (source == sources::mtgo) return "MTGO logs";
  if (source == sources::seventeen_lands) return "17Lands";
  if (source == sources::arena) return "Arena logs";
  if (source == sources::draftmancer) return "Draftmancer";
  return source;
}

/// "2WW" for {2}{W}{W}, and "1(W/U)" for {1}{W/U}.
std::string short_cost(std::string_view cost) {
  std::string text;
  for (const auto piece : split(cost, '}')) {
    const auto open = std::min(piece.find('{'), piece.size());
    const auto symbol = piece.substr(std::min(open + 1, piece.size()));
    text += piece.substr(0, open);
    text += symbol.find('/') == std::string_view::npos ? std::string(symbol) : fmt::format("({})", symbol);
  }
  return text;
}

Tone tone_of(Colors colors) {
  constexpr std::array tones{Tone::strong, Tone::blue, Tone::magenta, Tone::red, Tone::green};
  if (colors.count() > 1) return Tone::yellow;
  for (const Color color : all_colors) {
    if (colors.has(color)) return tones.at(static_cast<std::size_t>(color));
  }
  return Tone::plain;
}

Tone tone_of(Rarity rarity) {
  constexpr std::array tones{Tone::plain,  Tone::faint, Tone::plain,  Tone::cyan,
                             Tone::yellow, Tone::red,   Tone::magenta};
  return tones.at(static_cast<std::size_t>(rarity));
}

std::vector<Column> columns() {
  return {{"#", "rank", Align::right},
          {"Card", "name"},
          {"Cost", "mana_cost"},
          {"", "colors"},
          {"Rarity", "rarity"},
          {"Score", "score", Align::right},
          {"", "thin"},
          {"Passed", "times_passed", Align::right},
          {"Seen", "seen", Align::right},
          {"ALSA", "alsa", Align::right},
          {"Taken", "taken", Align::right},
          {"ATA", "ata", Align::right},
          {"Wheel", "wheel_rate", Align::right}};
}

std::vector<Cell> cells_of(const CardRow& row, std::size_t rank, Language language) {
  const Colors colors = deck_colors(row.card);
  const std::string cost = row.card.mana_cost();
  const Tone figures = row.thin ? Tone::faint : Tone::plain;
  Cell score = Cell::number(row.score, 1);
  if (row.score && row.thin) score = score.shown_as("~" + score.shown());
  return {row.score ? Cell::count(rank).in(Tone::faint) : Cell(),
          Cell::text(row.card.name_in(language)),
          Cell::text(cost).shown_as(short_cost(cost)).in(tone_of(colors)),
          Cell::text(colors.letters()),
          row.rarity == Rarity::unknown ? Cell() : Cell::text(to_string(row.rarity)).in(tone_of(row.rarity)),
          score.in(row.thin ? Tone::faint : Tone::strong),
          Cell::flag(row.thin),
          Cell::count(row.counts.times_passed).in(figures),
          Cell::count(row.counts.seen).in(figures),
          Cell::number(row.counts.alsa(), 2).in(figures),
          Cell::count(row.counts.taken).in(figures),
          Cell::number(row.counts.ata(), 2).in(figures),
          Cell::share(row.counts.wheel_rate()).in(figures)};
}

std::string title_of(const SetTable& table) {
  const std::string name = table.set.known() ? table.set.name() : "drafts of an unknown set";
  return "Pick order for " + (table.title.empty() ? name : fmt::format("{} ({})", table.title, name));
}

std::string odds_line(const SetTable& table) {
  if (table.odds == OddsSource::booster) return "Odds: from the catalogue's booster sheets.";
  if (table.odds == OddsSource::observed)
    return "Odds: observed, from each rarity's share of the unopened packs.";
  if (!table.set.is_cube())
    return "Odds: uniform, for want of rarities, so rare cards look better than they are.";
  if (table.part_time_cards == 0) return "Odds: uniform, as in any cube.";
  return fmt::format("Odds: uniform, allowing for {} that seem{} to have joined or left the cube.",
                     count_of(table.part_time_cards, "card"), table.part_time_cards == 1 ? "s" : "");
}

/// Empty without a list.
std::string list_line(const SetTable& table) {
  if (!table.list) return {};
  return fmt::format("List: {} in {}, {} of them never seen; {} left out.",
                     count_of(table.rows.size(), "card"), table.list->path,
                     with_commas(table.list->never_seen),
                     count_of(table.list->left_out, "other drafted card"));
}

/// Empty when every row is shown.
std::string showing_line(const SetTable& table, const CardFilter& filter, std::size_t shown) {
  if (shown == table.rows.size()) return {};
  std::vector<std::string> rarities;
  rarities.reserve(filter.rarities.size());
  for (const Rarity rarity : filter.rarities) rarities.emplace_back(to_string(rarity));
  std::vector<std::string> parts;
  if (!rarities.empty()) parts.push_back(join(rarities, " or "));
  if (filter.colors) parts.push_back("colours " + filter.colors->letters());
  if (filter.hide_thin) parts.emplace_back("no thin samples");
  return fmt::format("Showing {}{} of {}{}{}.", filter.top == shown ? "the best " : "", with_commas(shown),
                     count_of(table.rows.size(), "card"), parts.empty() ? "" : ": ", join(parts, ", "));
}

/// Thin samples crowd the top of the table, so they are explained above it. Empty when there are none.
std::string thin_line(const Rows& rows) {
  const auto thin = std::ranges::count_if(rows, [](const CardRow* row) { return row->score && row->thin; });
  if (thin == 0) return {};
  const bool all = std::ranges::all_of(rows, &CardRow::thin);
  return fmt::format("~ marks {} from too few copies to trust; {}.",
                     count_of(static_cast<std::size_t>(thin), "score"),
                     all ? "more drafts will firm these up" : "--hide-thin leaves these out");
}

void add_notes(Table& out, const Rows& rows) {
  out.add_note("Score: times passed, divided by the copies expected in a booster. Lower is better.");
  out.add_note("ALSA: average pick last seen at. ATA: average pick taken at. Wheel: share that came back.");
  if (std::ranges::any_of(rows, [](const CardRow* row) { return !row->score; })) {
    out.add_note("No score: the card was never seen, or the odds expect no copies of it.");
  }
}

}  // namespace

std::string drafts_counted(const SetTable& table, const RateView& view) {
  std::vector<std::string> names;
  for (const auto& source : table.sources) {
    if (!source.empty()) names.push_back(source_name(source));
  }
  std::string text = fmt::format("{} ({})", count_of(table.drafts, "draft"), count_of(table.picks, "pick"));
  if (!names.empty()) text += " from " + join(names, " and ");
  if (!view.draft_filters.empty()) text += ": " + join(view.draft_filters, ", ");
  return text;
}

std::string catalogue_advice(const SetTable& table) {
  if (!table.has_catalogue && table.unknown_cards == 0) {
    return fmt::format(
        "costs and rarities are the logs' own; \"ninthpick cards update\" fetches the card catalogue{}",
        table.set.is_cube() ? "" : ", with booster odds");
  }
  if (!table.has_catalogue) {
    return fmt::format("there is no card catalogue; \"ninthpick cards update\" adds costs, rarities{}",
                       table.set.is_cube() ? " and colours" : " and booster odds");
  }
  if (table.unknown_cards > 0) {
    const auto first = std::ranges::find_if(table.rows, [](const CardRow& row) { return !row.card.known(); });
    return fmt::format("the catalogue lacks {} of these drafts, such as {}; try \"ninthpick cards update\"",
                       count_of(table.unknown_cards, "card"), excerpt(first->card.name));
  }
  if (table.odds == OddsSource::observed) {
    return "the catalogue lacks booster odds for these drafts; \"ninthpick cards update\" adds those that "
           "MTGJSON has";
  }
  return {};
}

std::string rate_report(const SetTable& table, const RateView& view, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return rate_json(table, view, style.language);

  const Rows rows = filter_rows(table, view.cards);
  Table out(columns());
  out.hide_empty_columns();
  out.add_heading(title_of(table));
  out.add_heading("Counted " + drafts_counted(table, view) + ".");
  out.add_heading(odds_line(table));
  for (const auto& line : {list_line(table), showing_line(table, view.cards, rows.size()), thin_line(rows)}) {
    if (!line.empty()) out.add_heading(line);
  }
  for (std::size_t i = 0; i < rows.size(); ++i) out.add_row(cells_of(*rows[i], i + 1, style.language));
  if (!rows.empty()) add_notes(out, rows);
  out.set_credit(data_credit(table.sources));
  return out.render(style);
}

}  // namespace ninthpick
