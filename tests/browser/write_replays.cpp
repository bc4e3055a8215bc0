// Writes the pages that replay.test.js opens. Some show drafts that no MTGO log can hold.
#include <iostream>

#include "app/output_file.hpp"
#include "invented/bot_league.hpp"
#include "reports/replay_page.hpp"
#include "tests/reports/replay_fixture.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

namespace {

Draft patchy_draft() {
  Draft draft = replay_draft({{1, 1, {}, {"Night Baker"}},
                              {1, 2, {"Moss Bear", "Forest", "Moss Bear"}, {"Moss Bear", "Moss Bear"}},
                              {1, 5, {"Forest", "Lost Card"}, {"Lost Card"}},
                              {2, 1, {"Moss Bear", "Forest"}, {}}});
  draft.source = sources::seventeen_lands;
  draft.time.other = "2015-03-04T23:30:00";
  draft.time.guessed = true;
  return draft;
}

Draft hostile_draft() {
  const std::string name(hostile_name);
  Draft draft = replay_draft({{1, 1, {name, std::string(300, 'W')}, {name}}});
  draft.set = {.cube = name};
  draft.event = std::string(300, 'W');
  draft.players = {"Quillon", name};
  return draft;
}

void write_replays(const std::filesystem::path& folder) {
  const MemoryLookup cards = replay_cards();
  const InventedSet set = invent_set(1);
  const Draft whole = BotLeague(set).pod(0).front();
  write_output_file(folder / "tidy.html", replay_page(tidy_replay_draft(), cards));
  write_output_file(folder / "japanese.html",
                    replay_page(tidy_replay_draft(), cards, {.language = Language::japanese}));
  write_output_file(folder / "patchy.html", replay_page(patchy_draft(), cards));
  write_output_file(folder / "hostile.html", replay_page(hostile_draft(), cards, {.names = true}));
  write_output_file(folder / "empty.html", replay_page(Draft{}, cards));
  write_output_file(folder / "whole.html", replay_page(whole, set.lookup(), {.invented = true}));
  write_output_file(folder / "names-only.html", replay_page(whole, MemoryLookup()));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) throw std::invalid_argument("usage: write_replays FOLDER");
  write_replays(argv[1]);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << "\n";
  return 1;
}
