#include "tests/reports/pages/replay_fixture.hpp"

namespace ninthpick::test {
namespace {

/// A Scryfall id that starts with `start`, which is two characters.
std::string image(const char* start) {
  return std::string(start) + "000000-0000-4000-8000-000000000000";
}

Card card_of(const std::vector<CardFace>& faces, double mana_value, std::vector<Printing> printings) {
  return {.name = faces.front().name,
          .name_ja = faces.front().name_ja,
          .layout = faces.size() > 1 ? "transform" : "normal",
          .mana_value = mana_value,
          .colors = faces.front().colors,
          .faces = faces,
          .printings = std::move(printings)};
}

}  // namespace

Draft replay_draft(const std::vector<NamedPick>& picks) {
  Draft draft{.id = "0123456789abcdef", .source = std::string(sources::mtgo), .seat = 2};
  draft.players = {"Quillon", "Marigold"};
  draft.contributor = "Marigold";
  draft.time.value = "2015-04-03T23:30:00";
  draft.set.boosters = {"AAA", "AAA", "BBB"};
  const auto names = std::make_shared<NameTable>();
  for (const NamedPick& pick : picks) {
    std::vector<NameId> cards(pick.cards.size());
    std::vector<NameId> taken(pick.taken.size());
    for (std::size_t i = 0; i < cards.size(); ++i) cards[i] = names->intern(pick.cards[i]);
    for (std::size_t i = 0; i < taken.size(); ++i) taken[i] = names->intern(pick.taken[i]);
    (taken.empty() ? draft.pending : draft.picks).push_back({pick.pack, pick.number, cards, taken});
  }
  draft.names = names;
  return draft;
}

Draft tidy_replay_draft() {
  return replay_draft({{1, 1, {"Moss Bear", "Night Baker", "Moss Bear"}, {"Moss Bear"}},
                       {1, 2, {"Ebb/Blaze", "night baker"}, {"night baker"}},
                       {1, 3, {"Forest"}, {"Forest"}},
                       {2, 1, {"Moss Bear", "Ebb/Blaze"}, {"Ebb/Blaze"}},
                       {2, 2, {"Night Baker"}, {"Night Baker"}},
                       {3, 1, {"Moss Bear"}, {"Moss Bear"}}});
}

MemoryLookup replay_cards() {
  const Colors blue(Color::blue);
  const Colors red(Color::red);
  const CardFace bear{.name = "Moss Bear",
                      .mana_cost = "{1}{G}",
                      .type_line = "Creature — Bear",
                      .text = "Trample\n{T}: Add {G/U}, {2/W} or {B/P}.",
                      .power = "2",
                      .toughness = "3",
                      .colors = Colors(Color::green),
                      .name_ja = "苔の熊",
                      .type_line_ja = "クリーチャー — 熊",
                      .text_ja = "トランプル"};
  const CardFace baker{"Night Baker", "{2}{R}",    "Creature — Human", "At dawn, transform it.", "1", "1", "",
                       red,           "夜のパン屋"};
  const CardFace horror{"Oven Horror", "", "Creature — Horror", "Menace", "5", "5", "", red};
  const CardFace ebb{.name = "Ebb", .mana_cost = "{U}", .type_line = "Instant", .text = "Draw a card."};
  const CardFace blaze{.name = "Blaze", .mana_cost = "{X}{R}", .type_line = "Sorcery", .text = "Discard X."};
  Card split = card_of({ebb, blaze}, 2, {{"AAA", "3", Rarity::uncommon, image("e1")}});
  split.name = "Ebb // Blaze";
  split.layout = "split";
  split.colors = blue | red;

  MemoryLookup cards;
  cards.add(CardSet{.code = "AAA", .name = "Amber Atoll"});
  cards.add(CardSet{.code = "BBB", .name = "Basalt Bay"});
  cards.add(card_of({bear}, 2,
                    {{"CCC", "9", Rarity::rare, image("c1")},
                     {"AAA", "1", Rarity::common, image("a1"), image("f1")},
                     {"BBB", "1", Rarity::uncommon, image("b1")}}));
  cards.add(card_of({baker, horror}, 3, {{"AAA", "2", Rarity::mythic, image("d1")}}));
  cards.add(split);
  return cards;
}

}  // namespace ninthpick::test
