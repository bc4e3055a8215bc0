#include "tests/support/duel_boards.hpp"

#include <fmt/core.h>

#include <map>

#include "core/cards/memory_lookup.hpp"
#include "core/support/text.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/decks/resolve_deck.hpp"

namespace ninthpick::test {
namespace {

using namespace duel;

Creature creature_of(const Body& body) {
  return {.body = body, .worth = static_cast<std::uint16_t>(worth_of(body))};
}

void assign_blockers(const Battle& battle, Squad left, Blocks& blocks,
                     const std::function<void(const Blocks&)>& use) {
  if (left == 0) {
    if (is_legal(battle, blocks)) use(blocks);
    return;
  }
  const Squad blocker = only(first_of(left));
  assign_blockers(battle, left ^ blocker, blocks, use);
  for (const std::size_t attacker : Places{battle.attacking}) {
    blocks[attacker] ^= blocker;
    assign_blockers(battle, left ^ blocker, blocks, use);
    blocks[attacker] ^= blocker;
  }
}

}  // namespace

Body body(std::string_view text) {
  static const std::map<std::string_view, Keywords> keywords{{"flying", keyword::flying},
                                                             {"reach", keyword::reach},
                                                             {"first_strike", keyword::first_strike},
                                                             {"double_strike", keyword::double_strike},
                                                             {"deathtouch", keyword::deathtouch},
                                                             {"trample", keyword::trample},
                                                             {"lifelink", keyword::lifelink},
                                                             {"vigilance", keyword::vigilance},
                                                             {"haste", keyword::haste},
                                                             {"menace", keyword::menace},
                                                             {"defender", keyword::defender},
                                                             {"cannot_block", keyword::cannot_block}};
  const auto words = split(text, ' ');
  const auto size = [&](std::size_t part) {
    return static_cast<std::uint8_t>(parse_int(split(words[0], '/').at(part)).value_or(0));
  };
  Body made{size(0), size(1)};
  for (const std::string_view word : std::span(words).subspan(1)) made.keywords |= keywords.at(word);
  return made;
}

Army army(const std::vector<std::string>& bodies) {
  Army made;
  for (const std::string& text : bodies) made.push_back(creature_of(body(text)));
  return made;
}

Army random_army(Random& random, std::uint32_t most) {
  constexpr std::uint32_t keyword_count = 12;
  Army made;
  for (std::uint32_t left = random.below(most + 1); left > 0; --left) {
    Body next{static_cast<std::uint8_t>(random.below(6)), static_cast<std::uint8_t>(1 + random.below(5))};
    for (std::uint32_t more = random.below(3); more > 0; --more)
      next.keywords |= static_cast<Keywords>(1U << random.below(keyword_count));
    enlist(made, creature_of(made.empty() || random.below(5) > 0 ? next : made[0].body));
  }
  return made;
}

void for_each_block(const Battle& battle, const std::function<void(const Blocks&)>& use) {
  Blocks blocks{};
  assign_blockers(battle, battle.ready, blocks, use);
}

SimDeck listed_deck(const std::string& list) {
  std::vector<Problem> warnings;
  return make_sim_deck(
      resolve_deck(read_deck_file(*open_bytes("deck.txt", list), MemoryLookup()), MemoryLookup(), warnings));
}

SimDeck vanilla_deck(int lands) {
  constexpr std::array<int, 5> usual{5, 6, 5, 5, 2};
  std::array<int, 5> copies = usual;
  for (int step = 0; step < std::abs(lands - 17); ++step)
    copies[static_cast<std::size_t>(step % 5)] += lands < 17 ? 1 : -1;
  std::string list = fmt::format("{} Wastes\n", lands);
  for (std::size_t place = 0; place < copies.size(); ++place)
    list += fmt::format("{0} Size {1} | {{{1}}} | {1}/{1}\n", copies[place], place + 2);
  return listed_deck(list);
}

}  // namespace ninthpick::test
