#include "tests/support/seventeen_lands_csv.hpp"

#include <fmt/core.h>

#include "core/support/text.hpp"

namespace ninthpick::test {
namespace {

std::string quoted_if_needed(const std::string& cell) {
  return cell.find(',') == std::string::npos ? cell : "\"" + cell + "\"";
}

/// No count passes 9.
void add_counts(std::string& counts, Pack cards) {
  for (const NameId card : cards) counts[2 * card] = std::min(static_cast<char>(counts[2 * card] + 1), '9');
}

}  // namespace

std::string csv_header(const NameTable& names) {
  std::string header =
      "expansion,event_type,draft_id,draft_time,rank,event_match_wins,pack_number,pick_number,pick,";
  for (const char* prefix : {"pack_card_", "pool_"}) {
    for (NameId card = 0; card < names.size(); ++card) header += quoted_if_needed(prefix + names[card]) + ",";
  }
  return header + "user_game_win_rate_bucket\n";
}

std::vector<std::string> csv_rows(const Draft& draft) {
  std::string zeros;
  for (std::size_t i = 0; i < draft.names->size(); ++i) zeros += "0,";
  std::string pool = zeros;
  std::vector<std::string> rows;
  for (const Pick pick : draft.picks) {
    std::string pack = zeros;
    add_counts(pack, pick.cards);
    rows.push_back(fmt::format("{},{},{},{} {},{},3.0,{},{},{},{}{}{}\n", draft.set.name(),
                               draft.event.empty() ? "PremierDraft" : draft.event, draft.id,
                               draft.time.value.substr(0, 10), draft.time.value.substr(11), draft.rank,
                               pick.pack - 1, pick.number - 1, quoted_if_needed(draft.name_of(pick.taken[0])),
                               pack, pool, draft.win_rate.value_or(0.5)));
    add_counts(pool, pick.taken);
  }
  return rows;
}

std::string csv_file(const std::vector<Draft>& drafts) {
  std::string file = csv_header(*drafts.at(0).names);
  for (const Draft& draft : drafts) file += join(csv_rows(draft), "");
  return file;
}

}  // namespace ninthpick::test
