#include "reports/drafts/draft_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/support/display_text.hpp"
#include "core/support/text.hpp"
#include "reports/format/json_text.hpp"
#include "reports/format/table.hpp"

namespace ninthpick {
namespace {

std::string as_json(std::span<const DraftSummary> drafts) {
  Json list = Json::array();
  for (const DraftSummary& draft : drafts) {
    list.push_back({{"id", draft.id},
                    {"set", text_or_null(draft.set)},
                    {"picks", draft.picks},
                    {"complete", draft.complete},
                    {"time", text_or_null(draft.time)},
                    {"time_guessed", draft.time_guessed},
                    {"source", draft.source},
                    {"event", text_or_null(draft.event)},
                    {"bot", draft.bot},
                    {"contributor", text_or_null(draft.contributor)}});
  }
  return json_text({{"drafts", std::move(list)}});
}

}  // namespace

std::string draft_sentence(std::string_view verb, const DraftSummary& draft) {
  return fmt::format("{} draft {} ({}, {}).\n", verb, draft.id, set_text(draft.set),
                     count_of(draft.picks, "pick"));
}

std::string set_text(std::string_view set) {
  return set.empty() ? "unknown set" : printable(set);
}

std::string time_text(std::string_view iso_time, bool guessed) {
  std::string text(iso_time.substr(0, 16));
  std::ranges::replace(text, 'T', ' ');
  return guessed ? text + "?" : text;
}

std::string draft_list_report(std::span<const DraftSummary> drafts, const OutputStyle& style) {
  if (style.format == OutputFormat::json) return as_json(drafts);
  Table table({{"ID", "id"},
               {"Set", "set"},
               {"Picks", "picks", Align::right},
               {"Complete", "complete"},
               {"Time", "time"},
               {"", "time_guessed"},
               {"Source", "source"},
               {"Event", "event"},
               {"Bot", "bot"},
               {"Contributor", "contributor"}});
  table.hide_empty_columns();
  std::size_t picks = 0;
  for (const DraftSummary& draft : drafts) {
    picks += draft.picks;
    table.add_row({Cell::text(draft.id).in(Tone::cyan),
                   Cell::text(draft.set).shown_as(draft.set.empty() ? "unknown" : draft.set),
                   Cell::count(draft.picks),
                   Cell::flag(draft.complete).in(draft.complete ? Tone::plain : Tone::yellow),
                   Cell::text(draft.time).shown_as(time_text(draft.time, draft.time_guessed)),
                   Cell::flag(draft.time_guessed), Cell::text(draft.source), Cell::text(draft.event),
                   Cell::flag(draft.bot).shown_as(draft.bot ? "yes" : ""),
                   Cell::text(draft.contributor).in(Tone::faint)});
  }
  table.add_note(fmt::format("{}, {}.", count_of(drafts.size(), "draft"), count_of(picks, "pick")));
  if (std::ranges::any_of(drafts, &DraftSummary::time_guessed))
    table.add_note("? The log's day and month could be the other way round.");
  return table.render(style);
}

}  // namespace ninthpick
