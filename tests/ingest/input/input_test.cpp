#include "core/support/limits.hpp"
#include "ingest/decks/deck_reader.hpp"
#include "ingest/input/text.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/packing.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using namespace std::string_literals;

TEST_CASE("text is decoded however it was saved") {
  CHECK(decode_text("\xef\xbb\xbfSéance") == "Séance");
  CHECK(decode_text("S\xe9\x61nce, \xc6ther, Gaea\x92s Cradle\n") == "Séance, Æther, Gaea’s Cradle\n");
  CHECK(decode_text("\xff\xfeS\0\xe9\0\n\0"s) == "Sé\n");
  CHECK(decode_text("\xfe\xff\0S\0\xe9"s) == "Sé");
  CHECK(decode_text("\xff\xfeO\0\0\xdcx\0"s) == "O\uFFFDx");
  CHECK(decode_text("--> \x88\xee\x8d\xc8\n") == "--> 稲妻\n");
  CHECK(decode_text("--> \x93\x87\n") == "--> 島\n");
  CHECK(decode_text("8 \x90\x58\r\n1 Opt\r\n") == "8 森\r\n1 Opt\r\n");
  CHECK(decode_text("Players:\n--> \x97\xe9\x96\xd8\n    Ann\n") == "Players:\n--> 鈴木\n    Ann\n");
  CHECK(decode_text("p1p1: \x94\x9a\x92\x65\n") == "p1p1: 爆弾\n");
  CHECK(decode_text("4 \x8b\xb0\x95\x7c\n17 Forest\n") == "4 恐怖\n17 Forest\n");
  CHECK(decode_text("\xc9lan \xa9 Gaea\x92s\n") == "Élan © Gaea’s\n");
  CHECK(decode_text("1 J\xf6tun Grunt\n1\xa0Opt\n") == "1 Jötun Grunt\n1 Opt\n");
  CHECK(decode_text("1 Jötun Grunt\n\uFEFF1\u00A0Opt\n") == "1 Jötun Grunt\n1 Opt\n");
  CHECK(decode_text("gg 😀 café") == "gg 😀 café");
  CHECK(decode_text("Séance S\xc3") == "Séance S");
}

TEST_CASE("a stream of UTF-16 keeps a pair of surrogates that two reads part") {
  std::string bytes = "\xfe\xff";
  std::string text;
  for (int i = 0; i < 40'000; ++i) {
    bytes += "\xd8\x3d\xde\0"s;
    text += "😀";
  }
  CHECK((open_utf16(*open_bytes("a", bytes))->read_all(limits::megabyte, "text") == text));
}

TEST_CASE("archives and compression are told by content") {
  const std::string log = invented_log();
  const std::string half = log.substr(0, log.size() / 2);
  for (const std::string& bytes :
       {compressed(log), compressed(log, "xz"), compressed(log, "bzip2"),
        compressed(half) + compressed(log.substr(half.size())), zip_of({{"a", log}}),
        compressed(tar_of({{"a", compressed(log)}})), zip_of({{"a", zip_of({{"b", log}})}})}) {
    CHECK(transcript(read_one(bytes)) == transcript(invented_draft()));
  }
}

TEST_CASE("a bad file in an archive is named, and the others are read") {
  const FoundDrafts found = read_bytes(zip_of({{"a.txt", invented_log(0)},
                                               {"in/notes.txt", "hello"},
                                               {"__MACOSX/._a.txt", "?"},
                                               {"b.txt", invented_log(1)}}),
                                       "logs.zip");
  CHECK(found.files == 4);
  CHECK(found.drafts.size() == 2);
  CHECK(found.warnings.size() == 1);
  REQUIRE(found.rejected.size() == 1);
  CHECK(found.rejected[0].path == "logs.zip/in/notes.txt");
}

TEST_CASE("cut, damaged and over-nested archives are refused") {
  const std::string log = invented_log();
  for (const std::string& whole :
       {compressed(log), compressed(log, "xz"), zip_of({{"a", log}}), tar_of({{"a", log}})}) {
    const FoundDrafts found = read_bytes(whole.substr(0, whole.size() / 2));
    CHECK(found.drafts.empty());
    CHECK(found.rejected.size() == 1);
  }
  std::string damaged = compressed(log);
  damaged[damaged.size() - 6] ^= 1;
  CHECK_THAT(read_bytes(damaged).rejected.at(0).reason, mentions("damaged"));
  CHECK_THAT(read_bytes(zip_of({{"a", zip_of({{"b", zip_of({{"c", log}})}})}})).rejected.at(0).reason,
             mentions("2 deep"));
  CHECK_THAT(read_bytes(compressed(log + std::string(limits::text_file_bytes, ' '))).rejected.at(0).reason,
             mentions("16 MB"));
}

TEST_CASE("deck lists of each shape are the same deck") {
  const Deck expected{{{"Séance", 2}, {"Fire // Ice", 1}, {"Island", 37}}, {{"Opt", 2}}};
  for (const char* text :
       {"2 Séance\n1 Fire // Ice\n37 Island\n\n2 Opt\n",
        "About\nName Mine\n\nDeck\n2 Séance (DKA) 20\n1 Fire // Ice (APC) 128\n37 Island\n\nSideboard\n2 Opt "
        "(XLN) 65\n",
        "\n// spells\n2x Séance\nFire // Ice\n\n30\tIsland\n7 Island\nSB: 2 Opt",
        R"(<Deck><Cards Quantity="2" Sideboard="false" Name="Séance"/><Cards Quantity="1" Name="Fire // Ice"/>
           <Cards Quantity="37" Name="Island"/><Cards Quantity="2" Sideboard="true" Name="Opt"/></Deck>)"}) {
    CHECK(names_and_counts(read_deck_file(*open_bytes("deck", text), MemoryLookup())) == expected);
  }
  CHECK_THROWS_WITH(read_deck_file(*open_bytes("deck", "200 Island\n51 Opt\n"), MemoryLookup()),
                    mentions("deck:2: this takes the deck past"));
}
