#include "core/support/limits.hpp"

#include <functional>

#include "tests/support/catch.hpp"
#include "tests/support/logs.hpp"
#include "tests/support/packing.hpp"
#include "tests/support/sandbox.hpp"

using namespace ninthpick;
using namespace ninthpick::test;
using limits::megabyte;

namespace {

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  all.reserve(text.size() * times);
  for (std::size_t done = 0; done < times; ++done) all += text;
  return all;
}

/// Gzip's members may follow each other, so this is small, and quick to make.
std::string bomb(const std::string& start, std::string_view filling, std::size_t gigabytes) {
  return compressed(start) +
         repeated(compressed(repeated(filling, 4 * megabyte / filling.size())), 256 * gigabytes);
}

std::string pack_of(std::size_t cards) {
  return "Pack 1 pick 1:\n--> First\n" + repeated("    Card\n", cards - 1) + "\nPack 1 pick 2:\n--> Card\n\n";
}

/// The caps are far above what a refusal needs, and far below what reading on would.
struct Capped : Sandbox {
  Capped() {
    launcher = {"/usr/bin/prlimit", "--cpu=20"};
#ifndef NINTHPICK_SANITIZED  // A sanitizer reserves terabytes.
    launcher.push_back("--data=" + std::to_string(400 * megabyte));
#endif
  }

  [[nodiscard]] std::string refusal(std::vector<std::string> command, const std::string& bytes) const {
    command.push_back(write("input", bytes).string());
    const Run refused = run(command);
    INFO(refused.err.substr(0, 300));
    CHECK(refused.status == 1);
    return refused.err;
  }
};

const std::vector<std::string> import_words{"import"};
const std::vector<std::string> deck{"deck", "export"};
const std::vector<std::string> cards_import{"cards", "import"};

}  // namespace

TEST_CASE_METHOD(Capped, "a log or a deck file is refused past 16 MB") {
  CHECK_THAT(refusal(import_words, invented_log() + repeated("\n", 16 * megabyte)), mentions("16 MB"));
  CHECK_THAT(refusal(deck, "40 Plains\n" + repeated("\n", 16 * megabyte)), mentions("16 MB"));
}

TEST_CASE_METHOD(Capped, "a line is refused past 1 MB") {
  const std::string line(megabyte + 1, 'x');
  CHECK_THAT(refusal(import_words, invented_log() + line + "\n"), mentions("1 MB"));
  CHECK_THAT(refusal(import_words,
                     "expansion,event_type,draft_id,pack_number,pick_number,pick,pack_card_A\n" + line),
             mentions("1 MB"));
  CHECK_THAT(refusal(deck, "40 Plains\n1 " + line), mentions("1 MB"));
}

TEST_CASE_METHOD(Capped, "a pack is refused past 100 cards, and a deck past 250") {
  CHECK(run({"import", write("full.txt", pack_of(100)).string()}).status == 0);
  CHECK_THAT(refusal(import_words, pack_of(101)), mentions("100"));
  CHECK_THAT(refusal(import_words,
                     "expansion,event_type,draft_id,pack_number,pick_number,pick,pack_card_A\nX,PremierDraft,"
                     "1,0,0,A,101\n"),
             mentions("100"));
  CHECK(run({"deck", "export", write("full.txt", "250 Plains").string()}).status == 0);
  CHECK_THAT(refusal(deck, "251 Plains"), mentions("250"));
  CHECK_THAT(refusal(deck, repeated("1 Plains\n", megabyte)), mentions("250"));
}

TEST_CASE_METHOD(Capped, "JSON is refused past 64 levels") {
  const std::string deep = repeated("[", 4 * megabyte);
  CHECK_THAT(refusal(import_words, R"({"version": "2.1", "sessionID": "s", "users": )" + deep),
             mentions("64"));
  CHECK_THAT(refusal(cards_import, R"({"meta": {}, "data": {"cards": )" + deep), mentions("64"));
}

TEST_CASE_METHOD(Capped, "archives are refused past 2 deep") {
  const std::string twice = zip_of({{"inner.tar", tar_of({{"log.txt", invented_log()}})}});
  CHECK(run({"import", write("twice.zip", twice).string()}).status == 0);
  CHECK_THAT(refusal(import_words, zip_of({{"twice.zip", twice}})), mentions("2"));
}

TEST_CASE_METHOD(Capped, "archive bombs are refused long before they are unpacked") {
  constexpr std::size_t gigabytes = 40;
  CHECK_THAT(refusal(import_words, bomb(invented_log(), "\n", gigabytes)), mentions("16 MB"));
  CHECK_THAT(refusal(import_words, zip_of({{"log.txt.gz", bomb(invented_log(), "x", gigabytes)}})),
             mentions(" MB"));
  CHECK_THAT(refusal(import_words, bomb("", std::string_view("\0", 1), gigabytes)), mentions("input"));
  CHECK_THAT(refusal(deck, bomb("40 Plains\n", "\n", gigabytes)), mentions("input"));
  // JSON has no limit of size, but one value of it has.
  CHECK_THAT(
      refusal(import_words, bomb(R"({"version": "2.1", "sessionID": "s", "users": ")", "x", gigabytes)),
      mentions(" MB"));
  CHECK_THAT(refusal(cards_import, bomb(R"({"meta": {}, "data": ")", "x", gigabytes)), mentions(" MB"));
}
