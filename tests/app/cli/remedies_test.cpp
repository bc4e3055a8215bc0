#include "app/cli/remedies.hpp"

#include "core/cards/memory_lookup.hpp"
#include "core/support/problem_kinds.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/decks/resolve_deck.hpp"
#include "tests/support/catch.hpp"

using namespace ninthpick;

TEST_CASE("the command line words a remedy by the problem's kind and details") {
  CHECK(with_remedy(Error("draft 3fa2 was removed", kinds::removed_draft, {{"id", "3fa2"}})) ==
        R"(draft 3fa2 was removed; "ninthpick drafts restore 3fa2" brings it back)");
  CHECK(with_remedy(Problem{"a.csv", 3, R"(expansion "{id}" is odd)", kinds::unknown_set_code}) ==
        R"(a.csv:3: expansion "{id}" is odd; if it means a set, give that with --set)");
  CHECK(with_remedy(InputError("a.txt", 0, "is empty; check it")) == "a.txt: is empty; check it");
  CHECK(with_remedy(std::runtime_error("out of luck")) == "out of luck");
}

TEST_CASE("a report's reasons get their remedies once") {
  std::vector<Problem> problems{{"a.json", 0, "holds card data, not drafts", kinds::cards_not_log}};
  add_remedies(problems);
  add_remedies(problems);
  CHECK(problems.at(0).reason == R"(holds card data, not drafts; "ninthpick cards import" takes it)");
}

TEST_CASE("an error has a line for each of its problems") {
  const MemoryLookup cards;
  std::vector<Problem> warnings;
  std::string message;
  try {
    const DeckFile file = read_deck_file(*open_bytes("deck", "1 Aaa\n1 Bbb\n1 Ccc\n1 Ddd\n"), cards);
    std::ignore = resolve_deck(file, cards, warnings);
  } catch (const Error& error) {
    message = with_remedy(error);
  }
  CHECK(message == R"(deck:1: no card is named "Aaa"
deck:2: no card is named "Bbb"
deck:3: no card is named "Ccc"
and 1 more
there is no card catalogue yet; get it with "ninthpick cards update", or define a card of your own, as in )"
                   R"("2 Bear | {1}{G} | 2/2")");
}
