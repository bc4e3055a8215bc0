#include "tests/support/logs.hpp"

#include <re2/re2.h>

#include <stdexcept>

#include "app/demo/invented/bot_league.hpp"
#include "core/support/text.hpp"
#include "ingest/read_drafts.hpp"
#include "reports/drafts/mtgo_log.hpp"

namespace ninthpick::test {

Draft invented_draft(std::size_t index, int seats, int booster_size) {
  static const InventedSet set = invent_set(1);
  return BotLeague(set, {.seats = seats, .booster_size = booster_size}).pod(index).front();
}

std::string invented_log(std::size_t index) {
  return write_mtgo_log(invented_draft(index), {.player_names = true});
}

FoundDrafts read_bytes(std::string bytes, std::string name, const CardLookup& cards) {
  FoundDrafts found;
  read_drafts(*open_bytes(std::move(name), std::move(bytes)), cards, found);
  return found;
}

Draft read_one(std::string bytes, std::string name, const CardLookup& cards) {
  FoundDrafts found = read_bytes(std::move(bytes), std::move(name), cards);
  if (!found.rejected.empty()) throw std::runtime_error(found.rejected.front().describe());
  if (found.drafts.size() != 1) throw std::runtime_error(count_of(found.drafts.size(), "draft"));
  return std::move(found.drafts.front().draft);
}

std::vector<std::string> transcript(const Draft& draft) {
  std::vector<std::string> lines;
  for (const Pick pick : draft.picks) {
    lines.push_back(std::to_string(pick.pack) + "." + std::to_string(pick.number) + " " +
                    join(draft.names_of(pick.taken), ", ") + " < " + join(draft.names_of(pick.cards), ", "));
  }
  return lines;
}

std::string replaced(std::string text, const std::string& pattern, const std::string& with) {
  if (RE2::GlobalReplace(&text, "(?m)" + pattern, with) == 0)
    throw std::runtime_error("nothing matches " + pattern);
  return text;
}

}  // namespace ninthpick::test
