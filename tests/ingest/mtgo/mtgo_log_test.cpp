#include "reports/drafts/mtgo_log.hpp"

#include <algorithm>

#include "core/drafts/draft_shape.hpp"
#include "core/drafts/joining/draft_merge.hpp"
#include "core/support/limits.hpp"
#include "core/support/problem_kinds.hpp"
#include "ingest/log_time.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/dr4ft_log.hpp"
#include "tests/support/logs.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using Lines = std::vector<std::string>;

namespace {

/// As clients have written since 2023: wrong labels, echoed picks, and the set's name through pack 1 only.
std::string as_new_client(std::string log) {
  log = replaced(log, "^------.*\n\n", "");
  log = replaced(log, "pick (?:[3-9]|1\\d):", "pick 2:");
  log = replaced(log, "^(Pack.*\n(?:    .*\n)*--> (.*)\n(?:    .*\n)*\n)", "\\1Picked: \\2\n\n");
  return replaced(log, "^Pack 1 pick", "------ Pack 1: Some Set ------ \n\nPack 1 pick");
}

std::string without_block(const std::string& log, const std::string& label) {
  return replaced(log, "^" + label + ":\n(?:.+\n)+\n", "");
}

Problem rejection(const std::string& log) {
  const FoundDrafts found = read_bytes(log);
  REQUIRE(found.rejected.size() == 1);
  CHECK(found.drafts.empty());
  return found.rejected.front();
}

}  // namespace

TEST_CASE("every dialect and every way of pasting gives the same draft") {
  const Draft truth = invented_draft();
  const std::string log = invented_log();
  const std::vector<std::pair<const char*, std::string>> variants{
      {"plain", log},
      {"CRLF", replaced(log, "\n", "\r\n")},
      {"CR", replaced(log, "\n", "\r")},
      {"CRCRLF", replaced(log, "\n", "\r\r\n")},
      {"spaces at line ends", replaced(log, "\n", " \n")},
      {"foils", replaced(log, "^(--> .*[a-m])$", "\\1 (FOIL)")},
      {"clicks", replaced(log, "^(Pack|------)", "--: Some Card\n\n\\1")},
      {"2023", as_new_client(log)},
      {"2023 without arrows", replaced(as_new_client(log), "^--> ", "    ")},
      {"printings", replaced(log, "^(    .*[a-z])$", "\\1 (ABC) 12a")},
      {"no indentation", replaced(log, "^ +", "")},
      {"no-break spaces", replaced(log, "^    ", "\u00A0 \u00A0 ")},
      {"no blank lines", replaced(log, "\n\n", "\n")},
      {"no header", log.substr(log.find("------"))},
      {"no header or banners", replaced(log.substr(log.find("Pack 1")), "^------.*\n", "")},
      {"no final line end", log.substr(0, log.size() - 2)},
      {"in a mail", "Hello,\n\nhere it is.\n\n" + log.substr(0, log.size() - 1) + "Thanks\n"},
      {"signed, with no line end", log.substr(0, log.size() - 1) + "Ann"},
      {"quoted in a reply", "Ann wrote:\n" + replaced(log, "^(.*)\n", "> > \\1\n")},
      {"in a forum's tags", "[code]" + log.substr(0, log.size() - 2) + "[/code]\n"},
      {"notes on the picks", replaced(log, "^(--> .*)$", "\\1 [a close one]")},
      {"double-spaced", replaced(log, "\n", "\n\n")},
      {"arrows with a dash", replaced(log, "^-->", "\u2014>")},
      {"arrows as one sign", replaced(log, "^-->", "\u2192")},
      {"wide spaces", replaced(log, "^    ", "\u200B\u3000 \u3000")},
      {"labels with a comma", replaced(log, " pick ", ", Pick ")},
      {"a byte-order mark", "\uFEFF" + log},
      {"a pack shown twice", replaced(log, "^(Pack 2 pick 4:\n(?:.+\n)+\n)", "\\1\\1")},
      {"an empty block", replaced(log, "^Pack 2 pick 9:", "Pack 2 pick 16:\n\nPack 2 pick 9:")}};
  for (const auto& [name, text] : variants) {
    INFO(name);
    const Draft draft = read_one(text);
    CHECK(transcript(draft) == transcript(truth));
    CHECK(draft.id == truth.id);
    CHECK(is_complete(draft));
    CHECK(draft.lap == 8);
  }
}

TEST_CASE("a missing pick leaves a gap, whatever the labels say") {
  for (const auto& [label, index] :
       {std::pair{"Pack 2 pick 7", 21}, {"Pack 2 pick 1", 15}, {"Pack 1 pick 1", 0}}) {
    Lines expected = transcript(invented_draft());
    expected.erase(expected.begin() + index);
    const std::string log = without_block(invented_log(), label);
    CHECK(transcript(read_one(log)) == expected);
    CHECK(transcript(read_one(as_new_client(log))) == expected);
    CHECK(missing_picks(read_one(log)) == 1);
    CHECK(is_complete(read_one(log)) == (index > 0));
  }
}

TEST_CASE("a draft is complete if its log reaches the last pick and lacks only a few") {
  const auto shape = [](const std::string& lost) {
    const Draft draft = read_one(without_block(invented_log(), lost));
    return std::pair(is_complete(draft), static_cast<int>(missing_picks(draft)));
  };
  CHECK(shape("Pack 1 pick 15") == std::pair(true, 1));
  CHECK(shape("Pack [12] pick 1[45]") == std::pair(true, 4));
  CHECK(shape("Pack 2 pick [1-9]") == std::pair(true, 9));
  CHECK(shape("Pack 2 pick (?:[1-9]|10)") == std::pair(false, 10));
  CHECK(shape("Pack 2 pick \\d+") == std::pair(false, 15));
  CHECK(shape("Pack 3 pick 15") == std::pair(false, 0));
  CHECK(shape("Pack [23] pick 15") == std::pair(false, 1));
  // A pod that discards each pack's last cards.
  CHECK(shape("Pack \\d pick 1[345]") == std::pair(true, 0));
}

TEST_CASE("dr4ft's picks of several cards are read as such") {
  const int each = GENERATE(2, 3, 4);
  const int burnt = GENERATE(0, 1);
  const int seats = GENERATE(2, 4, 8);
  const int size = GENERATE(14, 15);
  CAPTURE(each, burnt, seats, size);
  const auto [log, picks] = dr4ft_log({.each = each, .burnt = burnt, .seats = seats, .size = size});
  const FoundDrafts found = read_bytes(log);
  CHECK(found.warnings.empty());
  REQUIRE(found.drafts.size() == 1);
  const Draft& draft = found.drafts[0].draft;
  CHECK(transcript(draft) == picks);
  CHECK(draft.kind == EventKind::pick_two);
  CHECK(draft.lap == seats);
  CHECK(is_complete(draft));
  CHECK(transcript(read_one(write_mtgo_log(draft))) == picks);
}

TEST_CASE("dr4ft's single picks stay single, and a pick that is cut in two is left out") {
  for (const int seats : {1, 2, 8}) {
    const auto [log, picks] = dr4ft_log({.each = 1, .seats = seats});
    CHECK(transcript(read_one(log)) == picks);
  }
  const auto [log, picks] = dr4ft_log({});
  const FoundDrafts cut = read_bytes(up_to(log, "Pack 1 pick 6"));
  CHECK(transcript(cut.drafts.at(0).draft) == Lines(picks.begin(), picks.begin() + 2));
  CHECK(
      cut.warnings ==
      std::vector<Problem>{
          {"log.txt", 73, "the log has only some of the cards taken from this pack, so the pick was left out",
           kinds::pick_left_out}});
  CHECK(transcript(read_one(without_block(log, "Pack 1 pick [123]"))) ==
        Lines(picks.begin() + 2, picks.end()));
}

TEST_CASE("picks that were stored split, or half known, give way to the whole picks in either order") {
  const auto [log, picks] = dr4ft_log({});
  const Draft whole = read_one(log);
  Draft split = whole;
  split.kind = EventKind::human;
  split.picks.clear();
  for (const Pick pick : whole.picks) {
    for (std::size_t card = 0; card < pick.taken.size(); ++card) {
      split.picks.push_back({pick.pack, 2 * pick.number - 1 + static_cast<int>(card),
                             pick.cards.subspan(card), pick.taken.subspan(card, 1)});
    }
  }
  Draft half = whole;
  half.picks.clear();
  for (const Pick pick : whole.picks)
    half.picks.push_back(half.picks.empty() ? Pick{1, 1, {}, pick.taken.first(1)} : pick);
  for (const Draft& outdated : {split, half}) {
    for (const bool stored_first : {true, false}) {
      Draft stored = stored_first ? outdated : whole;
      const Merge merge = merge_into(stored, stored_first ? whole : outdated);
      CHECK_FALSE(merge.conflict);
      CHECK(merge.picks_changed == stored_first);
      CHECK(merge.picks_added == 0);
      CHECK(transcript(stored) == picks);
      CHECK(stored.kind == EventKind::pick_two);
    }
  }
}

TEST_CASE("a log with no pick is a draft only while it shows its first pack") {
  const std::string unmarked = replaced(invented_log(), "^--> (.*\n(?:    .*\n)*\nPack)", "    \\1");
  const Draft live = read_one(up_to(unmarked, "Pack 1 pick 2"));
  CHECK(live.picks.empty());
  CHECK(live.pending.size() == 1);
  CHECK(rejection(up_to(unmarked, "Pack 1 pick 3")).reason ==
        "no pack has a card marked \"-->\"; import the log as MTGO wrote it");
}

TEST_CASE("a draft may have 300 picks and no more") {
  const std::string log = dr4ft_log({.each = 1, .rounds = 21}).first;
  CHECK(read_one(up_to(log, "Pack 21 pick 1")).picks.size() == 300);
  CHECK(rejection(up_to(log, "Pack 21 pick 2")) ==
        Problem{"log.txt", 1,
                "this draft is over the limit of 300 picks; check that it is a real log of one draft",
                kinds::over_limit});
}

TEST_CASE("a log cut at any byte gives its first picks or an error") {
  const auto [size, new_client] = GENERATE(std::pair{15, false}, std::pair{15, true}, std::pair{14, true});
  const Draft truth = invented_draft(3, 8, size);
  const Lines picks = transcript(truth);
  const std::string log =
      new_client ? as_new_client(write_mtgo_log(truth)) : replaced(write_mtgo_log(truth), "\n", "\r\n");
  const Draft whole = read_one(log);
  std::size_t most = 0;
  for (std::size_t length = 0; length <= log.size(); ++length) {
    const FoundDrafts found = read_bytes(log.substr(0, length));
    if (found.drafts.empty()) {
      if (most > 0 || found.rejected.size() + found.warnings.size() == 0)
        FAIL("nothing from " << length << " bytes");
      continue;
    }
    const Draft& draft = found.drafts.front().draft;
    const Lines cut = transcript(draft);
    if (found.drafts.size() > 1 || !std::equal(cut.begin(), cut.end(), picks.begin()))
      FAIL("wrong at " << length);
    if (draft.id != whole.id && !(cut.empty() && draft.id == whole.cut_id)) FAIL("another ID at " << length);
    most = std::max(most, cut.size());
  }
  CHECK(most == picks.size());
}

TEST_CASE("a log that is joined to the next ends as a file does") {
  const Lines picks = transcript(invented_draft());
  const std::string log = invented_log();
  const Draft second = invented_draft(9);
  const auto first_of = [&](std::size_t length) {
    const FoundDrafts found = read_bytes(log.substr(0, length) + write_mtgo_log(second));
    REQUIRE(found.drafts.size() == 2);
    CHECK(transcript(found.drafts.back().draft) == transcript(second));
    return transcript(found.drafts.front().draft);
  };
  CHECK(first_of(log.size() - 2) == picks);
  const std::size_t label = log.find("Pack 2 pick 2:");
  for (std::size_t length = label; length + 1 < log.find("\n\n", label); ++length) {
    INFO(length);
    CHECK(first_of(length) == Lines(picks.begin(), picks.begin() + 16));
  }
}

TEST_CASE("a last name that could be the start of another does not count") {
  const std::string start =
      "Players:\n    A\n--> B\n\nPack 1 pick 1:\n    Fog\n    Fog Bank\n--> Shock\n    Opt\n\n"
      "Pack 1 pick 2:\n--> Ox\n    Elk\n    Cat\n\nPack 1 pick 3:\n    Opt\n--> ";
  CHECK(read_one(start + "Fog").picks.size() == 2);
  CHECK(read_one(start + "Fog\n").picks.size() == 3);
  CHECK(read_one(start + "Fog Bank").picks.size() == 3);
}

TEST_CASE("a last pack with no mark is a pick not yet made") {
  const Draft draft =
      read_one("Pack 1 pick 1:\n    Foil\n--> Foil (FOIL)\n    Opt\n\nPack 1 pick 2:\n    Ox\n    Elk\n\n");
  CHECK(transcript(draft) == Lines{"1.1 Foil < Foil, Foil, Opt"});
  CHECK(draft.names_of(draft.pending[0].cards) == Lines{"Ox", "Elk"});
  CHECK(read_one(write_mtgo_log(draft)).pending.size() == 1);
}

TEST_CASE("two marks are two cards, unless they are XMage's copies of one") {
  CHECK(transcript(
            read_one("Pack 1 pick 1:\n--> Ox\n--> Ox\n    Elk\n\nPack 1 pick 2:\n--> Cat\n    Ape\n\n")) ==
        Lines{"1.1 Ox < Ox, Ox, Elk", "1.2 Cat < Cat, Ape"});
  const Draft two =
      read_one("Pack 1 pick 1:\n--> Ox\n    Ape\n--> Elk\n    Cat\n\nPack 1 pick 2:\n--> Bat\n--> Eel\n\n");
  CHECK(transcript(two) == Lines{"1.1 Ox, Elk < Ox, Ape, Elk, Cat", "1.2 Bat, Eel < Bat, Eel"});
  CHECK(two.kind == EventKind::pick_two);
}

TEST_CASE("a file may hold several drafts, under one header or more, and a bad one goes alone") {
  const std::string second = invented_log(1);
  const FoundDrafts found = read_bytes(invented_log(0) + second.substr(second.find("------")) +
                                       replaced(invented_log(2), "^Pack 2 pick 3:\n", "") + invented_log(3));
  REQUIRE(found.drafts.size() == 3);
  CHECK(transcript(found.drafts[1].draft) == transcript(invented_draft(1)));
  CHECK(found.drafts[1].draft.time == found.drafts[0].draft.time);
  CHECK(found.drafts[2].draft.id == invented_draft(3).id);
  CHECK(found.rejected.size() == 1);
}

TEST_CASE("the packs tell the lap better than the header") {
  for (const int seats : {4, 6, 8}) {
    const std::string log = write_mtgo_log(invented_draft(0, seats));
    CHECK(read_one(replaced(log, "^Players:\n", "Players:\n    A\n    B\n    C\n")).lap == seats);
    CHECK(read_one(replaced(log, "^Pack 1 pick 15:\n.*\n", "Pack 1 pick 15:\n--> Stray\n")).lap == seats);
    CHECK(read_one(log.substr(0, log.find("Pack 1 pick 3"))).lap == seats);
  }
}

TEST_CASE("the header gives the owner, without notes, even with a card's name") {
  const Draft draft =
      read_one("Event #: 77\nTime:\nPlayers:\n    Shock\n--> Opt [lost 0-2]\n\nPack 1 pick 1:\n--> Ox\n\n");
  CHECK(draft.owner() == "Opt");
  CHECK(draft.pod == "77");
  CHECK(transcript(draft) == Lines{"1.1 Ox < Ox"});
  CHECK_THAT(write_mtgo_log(draft), !mentions("Opt"));
  CHECK(read_one(write_mtgo_log(draft)).owner().empty());
}

TEST_CASE("a banner belongs to the next round, and the file's name stands in for it") {
  const std::string rounds =
      "Pack 1 pick 1:\n--> A\n    B\n\n------ BBB ------\n\nPack 1 pick 2:\n--> C\n\nPack 2 pick 1:\n--> D\n "
      "   E\n\n";
  CHECK(read_one("------ AAA ------\n\n" + rounds, "x-2023.9.28-1-2-CCCCCCCCC.txt").set.name() == "AAA-BBB");
  const Draft named =
      read_one(as_new_client(invented_log()), "logs/a-b.c-2023.9.28-7671-27275695-OGWOGWBFZ (1).txt");
  CHECK(named.set.name() == "OGW-OGW-BFZ");
  CHECK(read_one(as_new_client(invented_log()), "x-2023.9.28-1-2-UZULUD.txt").set.name() == "UZ-UL-UD");
  CHECK(named.claim.title == "Some Set");
  CHECK(read_one("------ Cube ------\n\n" + rounds).set.cube == "Cube");
}

TEST_CASE("what cannot be one seat's picks is refused with its line and cause") {
  CHECK(
      rejection("Pack 1 pick 1:\n--> A\n    B\n\nPack 1 pick 2:\n--> C\n    D\n    E\n\n").describe() ==
      "log.txt:5: this pack has 3 cards but the one before left 1; look for a lost or added line in the two");
  CHECK(rejection("Pack 1 pick 1:\n    A\n\n--> B\n").line == 4);
  CHECK(rejection("Pack 1 pick 1:\n--> A\n\n    B\n").line == 4);
  CHECK_THAT(rejection("Pack 1 pick 1:\n--> A\n    B\n\nPicked: B\n").reason,
             mentions("\"Picked:\" names \"B\""));
  CHECK_THAT(rejection("Pack 3 pick 1:\n--> A\n\nPack 2 pick 1:\n--> B\n\n").reason,
             mentions("pack 2 comes after pack 3"));
  CHECK_THAT(rejection(replaced(invented_log(), "^--> ", "    ")).reason,
             mentions("no pack has a card marked"));
  CHECK_THAT(rejection("Pack 1 pick 1:\n" + replaced(std::string(101, 'x'), "x", "    Ox\n")).reason,
             mentions("limit of 100"));
  CHECK_THAT(rejection("Pack 1 pick 1:\n--> " + std::string(1100000, 'x')).reason, mentions("limit of 1 MB"));
  CHECK_THAT(rejection("Pack 1 pick 1:\n" + std::string(limits::text_file_bytes, '\n')).reason,
             mentions("limit of 16 MB"));
  CHECK_THAT(rejection("4 Shock\n").reason, mentions("is no draft log but a deck"));
  CHECK_THAT(rejection("2015 was a good year\n").reason, mentions("is no draft log of MTGO"));
  CHECK_THAT(rejection("").reason, mentions("is empty"));
}

TEST_CASE("times are read in any locale, and a guess is marked") {
  const std::vector<std::tuple<const char*, const char*, bool>> times{
      {"10/20/2016 9:02:57 PM", "2016-10-20T21:02:57", false},
      {"28/03/2015 10:43:36 PM", "2015-03-28T22:43:36", false},
      {"8/14/16 12:29:40 AM", "2016-08-14T00:29:40", false},
      {"4/08/2016 8:05:48 p.m.", "2016-08-04T20:05:48", true},
      {"1/12/2013 4:43:12 PM", "2013-01-12T16:43:12", true},
      {"25-Dec-12 20:58:38", "2012-12-25T20:58:38", false},
      {"02. 05. 2016 22:25:59", "2016-05-02T22:25:59", false},
      {"26-3-2016 21:07:11", "2016-03-26T21:07:11", false},
      {"2015-08-31 8:42:20 PM", "2015-08-31T20:42:20", false},
      {"2016.02.03 21:29:49", "2016-02-03T21:29:49", false},
      {"2016/10/12 下午 08:19:57", "2016-10-12T20:19:57", false},
      {"20210210_193000", "2021-02-10T19:30:00", false},
      {"Thu, 26 Jun 2026 00:00:00 GMT", "2026-06-26T00:00:00", false},
      {"25-déc.-12 20:58:38", "2012-12-25T20:58:38", false},
      {"03-Okt-16 10:11:12", "2016-10-03T10:11:12", false},
      {"25-gru-12 20:58:38", "", false},
      {"25/3/2016 8:05:48 μμ", "2016-03-25T20:05:48", false},
      {"yesterday", "", false},
      {"31/31/2016 1:00:00", "", false}};
  for (const auto& [raw, value, guessed] : times) {
    const DraftTime time = parse_log_time(raw);
    CHECK(std::tuple(time.raw, time.value, time.guessed) == std::tuple(raw, value, guessed));
  }
  CHECK(parse_log_time("10/4/2023 1:07:20 PM", "2023-04-10") ==
        DraftTime{"10/4/2023 1:07:20 PM", "2023-04-10T13:07:20"});
}

TEST_CASE("an ID is the hash of the first pack's folded names, for good") {
  // printf 'pack\naether vial\nfire/ice' | sha256sum
  CHECK(read_one("Pack 1 pick 1:\n--> Fire // Ice\n    Æther Vial\n\n").id == "7d9c3bf231598b7b");
}
