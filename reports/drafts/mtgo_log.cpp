#include "reports/drafts/mtgo_log.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/drafts/draft_id.hpp"
#include "core/drafts/mtgo_format.hpp"
#include "core/support/display_text.hpp"
#include "reports/format/credit.hpp"

namespace ninthpick {
namespace {

void add_entry(std::string& log, bool marked, std::string_view text) {
  log.append(marked ? "--> " : "    ").append(text) += '\n';
}

std::string event_of(const Draft& draft) {
  const PickList& first = draft.picks.empty() ? draft.pending : draft.picks;
  const bool pack_identifies = !first.empty() && draft.id == draft_id_from_pack(first[0].cards, *draft.names);
  if (!pack_identifies) {
    const std::string_view credit = data_credit(draft);
    return fmt::format("{}{}{}{}", mtgo::id_prefix, draft.id, credit.empty() ? "" : " - ", credit);
  }
  return draft.pod.empty() ? "0" : draft.pod;
}

void add_header(std::string& log, const Draft& draft, const MtgoLogOptions& options) {
  log += fmt::format("Event #: {}\nTime:    {}\nPlayers:\n", printable(event_of(draft)),
                     printable(draft.time.raw.empty() ? draft.time.value : draft.time.raw));
  for (int seat = 1; seat <= (draft.seats > 0 ? draft.seats : draft.lap); ++seat) {
    const auto index = static_cast<std::size_t>(seat - 1);
    const bool named = options.player_names && index < draft.players.size();
    add_entry(log, draft.seat == seat,
              named ? printable(draft.players[index]) : fmt::format("{}{}", mtgo::seat_prefix, seat));
  }
  log += '\n';
}

std::string banner_of(const DraftSet& set, int pack) {
  if (set.is_cube()) return std::string(mtgo::cube_prefix) + set.cube;
  const std::string_view booster = set.booster(pack);
  // Without a catalogue, a set may be known by its name alone.
  return booster.empty() || DraftSet::parse(booster) ? std::string(booster)
                                                     : fmt::format("Pack {}: {}", pack, booster);
}

void add_block(std::string& log, const Draft& draft, const Pick& pick) {
  log += fmt::format("Pack {} pick {}:\n", pick.pack, pick.number);
  std::vector<NameId> unmarked(pick.taken.begin(), pick.taken.end());
  for (const NameId card : pick.pack_known() ? pick.cards : pick.taken) {
    const auto taken = std::ranges::find(unmarked, card);
    add_entry(log, taken != unmarked.end(), draft.name_of(card));
    if (taken != unmarked.end()) unmarked.erase(taken);
  }
  if (!pick.pack_known()) add_entry(log, false, mtgo::unknown_pack);
  log += '\n';
}

}  // namespace

std::string write_mtgo_log(const Draft& draft, const MtgoLogOptions& options) {
  std::string log;
  add_header(log, draft, options);
  int round = 0;
  for (const PickList* list : {&draft.picks, &draft.pending}) {
    for (const Pick pick : *list) {
      const std::string banner = pick.pack != round ? banner_of(draft.set, pick.pack) : "";
      if (!banner.empty()) log += "------ " + printable(banner) + " ------\n\n";
      round = pick.pack;
      add_block(log, draft, pick);
    }
  }
  return log;
}

}  // namespace ninthpick
