#include "reports/sets/pairs_report.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/text.hpp"
#include "reports/format/counted_words.hpp"
#include "reports/format/fields_json.hpp"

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

Fields pair_card_fields(const CardPair& pair, const StudyFrame& frame, Language language) {
  const std::string colors = frame.colors_cell(pair.card).shown();
  const std::string partner_colors = frame.colors_cell(pair.partner).shown();
  const std::string both = colors.empty() || partner_colors.empty() ? "" : colors + " + " + partner_colors;
  return frame.card_fields(pair.card, language, frame.card ? "" : "Card") +
         frame.card_fields(pair.partner, language, "Partner", "partner_") +
         Fields{{"", "Colours", Cell::text(frame.card ? partner_colors : both)}};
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

Fields pair_fields(const CardPair& pair, Fields cards) {
  const KindWords& words = words_for(pair.kind);
  const Estimate& difference = pair.difference;
  const auto points = [](double share) { return fmt::format("{:+.0f}", 100 * share); };
  return Fields{{"kind", "Kind", Cell::text(words.key).shown_as(words.label).in(words.tone)}} +
         std::move(cards) +
         Fields{{"offers", "Offers", Cell::count(pair.offers)},
                {"taken", "Taken", Cell::share(pair.taken)},
                {"expected", "Expected", Cell::share(pair.expected())},
                {"difference", "Points", Cell::share(difference.value).shown_as(points(difference.value))},
                {"", "95%", Cell::figure(points(difference.low()) + " to " + points(difference.high()))}} +
         bounds("difference", difference) +
         Fields{{"q_value", "", Cell::number(pair.q_value, 4), in_json | in_csv}};
}

Json pair_counts_json(const CardPairs& found) {
  return {{"pairs_tested", found.tested},
          {"pairs_found", found.pairs.size()},
          {"inferred_colors", found.inferred_colors},
          {"cards_left_out", found.cards_left_out}};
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
  const std::vector<CardPair> rows = shown_pairs(found, frame);
  const auto fields_of = [&](const CardPair& pair) {
    return pair_fields(pair, pair_card_fields(pair, frame, style.language));
  };
  if (style.format == OutputFormat::json) {
    Json json = frame.head_json();
    json["card"] = frame.card ? Json(frame.cards[*frame.card].name_in(style.language)) : Json();
    json.update(pair_counts_json(found));
    json["pairs"] = records_json(rows, fields_of);
    return json_text(json);
  }
  Table out = table_of(rows, fields_of);
  out.hide_empty_columns();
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
