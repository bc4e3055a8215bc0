#include "reports/sets/pairs_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "reports/format/counted_words.hpp"
#include "reports/format/credit.hpp"
#include "reports/sets/study_json.hpp"

namespace ninthpick {
namespace {

struct KindWords {
  std::string_view key;
  std::string_view label;
  std::string_view meaning;
  Tone tone;
};

const KindWords& words_for(PairKind kind) {
  static constexpr std::array<KindWords, pair_kinds.size()> words{{
      {"taken_together", "taken together",
       "Taken together: a drafter who holds one takes the other more often.", Tone::green},
      {"passed_together", "passed together",
       "Passed together: a drafter who turned one down takes the other less often.", Tone::yellow},
      {"kept_apart", "kept apart", "Kept apart: a drafter who holds one takes the other less often.",
       Tone::red},
  }};
  return words[static_cast<std::size_t>(kind)];
}

Table pairs_table(const std::vector<CardPair>& rows, const StudyFrame& frame, Language language) {
  constexpr Align right = Align::right;
  Table out({{"Kind", "kind"},
             {frame.card ? "" : "Card", "name"},
             {"", "colors"},
             {"Partner", "partner_name"},
             {"", "partner_colors"},
             {"Colours", ""},
             {"Offers", "offers", right},
             {"Taken", "taken", right},
             {"Expected", "expected", right},
             {"Points", "difference", right},
             {"95%", "", right},
             {"", "difference_low"},
             {"", "difference_high"},
             {"", "q_value"}});
  for (const CardPair& pair : rows) {
    const KindWords& words = words_for(pair.kind);
    const Estimate& difference = pair.difference;
    const Cell colors = frame.colors_cell(pair.card);
    const Cell partner_colors = frame.colors_cell(pair.partner);
    const bool both_known = frame.cards[pair.card].known() && frame.cards[pair.partner].known();
    const Cell both = both_known ? Cell::text(colors.shown() + " + " + partner_colors.shown()) : Cell();
    out.add_row(
        {Cell::text(words.key).shown_as(words.label).in(words.tone),
         Cell::text(frame.cards[pair.card].name_in(language)), colors,
         Cell::text(frame.cards[pair.partner].name_in(language)), partner_colors,
         frame.card ? partner_colors : both, Cell::count(pair.offers), Cell::share(pair.taken),
         Cell::share(pair.expected()),
         Cell::number(difference.value, 2).shown_as(fmt::format("{:+.0f}", 100 * difference.value)),
         Cell::text(fmt::format("{:+.0f} to {:+.0f}", 100 * difference.low(), 100 * difference.high())),
         Cell::number(difference.low(), 2), Cell::number(difference.high(), 2),
         Cell::number(pair.q_value, 4)});
  }
  out.hide_empty_columns();
  return out;
}

std::string found_line(const CardPairs& found, std::size_t shown) {
  if (found.tested == 0) return "No pair met often enough to be judged; that takes more drafts.";
  const std::string tested =
      fmt::format("Of {} that met often enough to judge", count_of(found.tested, "pair"));
  if (found.pairs.empty())
    return tested + ", none stands out from noise. Weaker pairs need more drafts to show.";
  std::vector<std::string> counts;
  for (const PairKind kind : pair_kinds) {
    const auto count = static_cast<std::size_t>(std::ranges::count(found.pairs, kind, &CardPair::kind));
    counts.push_back(fmt::format("{} {}", with_commas(count), words_for(kind).label));
  }
  return fmt::format("{}: {}.{}", tested, join(counts, ", "),
                     shown < found.pairs.size() ? " Showing the strongest; --top shows more." : "");
}

}  // namespace

std::string_view to_string(PairKind kind) {
  return words_for(kind).key;
}

std::vector<CardPair> shown_pairs(const CardPairs& found, const StudyFrame& frame) {
  std::array<std::size_t, pair_kinds.size()> counts{};
  std::vector<CardPair> rows;
  for (const CardPair& pair : found.pairs) {
    if (counts[static_cast<std::size_t>(pair.kind)]++ < frame.top.value_or(found.pairs.size()))
      rows.push_back(pair);
  }
  return rows;
}

std::string pairs_report(const CardPairs& found, const StudyFrame& frame, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return pairs_json(found, frame, style.language);
  const std::vector<CardPair> rows = shown_pairs(found, frame);
  Table out = pairs_table(rows, frame, style.language);
  out.add_heading(
      fmt::format("{} in {}, beyond what colours explain",
                  frame.card ? "Partners of " + frame.cards[*frame.card].name_in(style.language) : "Pairs",
                  set_in_words(frame.set)));
  out.add_heading(frame.counted_line());
  if (found.inferred_colors > 0) {
    out.add_heading(
        fmt::format("The colours of {} are inferred from the pools, so some pairs may only share a colour.",
                    count_of(found.inferred_colors, "card")));
  }
  if (found.cards_left_out > 0)
    out.add_heading(fmt::format("Left out the {} seen least.", count_of(found.cards_left_out, "card")));
  out.add_heading(found_line(found, rows.size()));
  for (const PairKind kind : pair_kinds) {
    if (std::ranges::count(rows, kind, &CardPair::kind) > 0) out.add_note(words_for(kind).meaning);
  }
  if (!rows.empty()) {
    out.add_note(
        "Offers: packs that showed such a drafter the other card. Expected: from strength and colours "
        "alone.");
    out.add_note("Points: Taken less Expected. Intervals cover sampling error only.");
    out.add_note("Allowing for the number of pairs, at most about 1 in 20 of those found is chance.");
  }
  out.set_credit(data_credit(frame.counted.sources));
  return out.render(style);
}

}  // namespace ninthpick
