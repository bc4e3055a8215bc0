#include "sim/goldfish/deck_check.hpp"

#include <nlohmann/json.hpp>

#include <map>

#include "core/support/text.hpp"
#include "sim/goldfish/opening_odds.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"
#include "tests/support/sim_decks.hpp"

namespace ninthpick {
namespace {

using Row = std::map<std::string, std::string>;

std::vector<Row> reference_rows(const std::string& file) {
  const std::string text = test::read_file(test::shared("reference/" + file));
  std::vector<std::string_view> keys;
  std::vector<Row> rows;
  for (const auto line : split(text, '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const auto cells = split(line, '\t');
    if (keys.empty()) {
      keys = cells;
      continue;
    }
    Row& row = rows.emplace_back();
    for (std::size_t index = 0; index < cells.size(); ++index) row.emplace(keys.at(index), cells[index]);
  }
  REQUIRE_FALSE(rows.empty());
  return rows;
}

Approx printed(const std::string& number, double margin) {
  return Approx(std::stod(number)).epsilon(0).margin(margin);
}

/// For a cost such as "1CC", with so many of 17 lands making its colour.
double karsten_figure(const std::string& shorthand, int sources) {
  std::string cost;
  for (const char symbol : shorthand) cost += {'{', symbol == 'C' ? 'W' : symbol, '}'};
  std::vector<test::Entry> entries{{23, "Spell", cost}, test::basic(sources, "Plains")};
  if (sources < 17) entries.push_back(test::basic(17 - sources, "Island"));
  const DeckCheck check = check_deck(test::sim_deck(entries), {}, {.games = 1, .threads = 1});
  return check.on(PlayOrder::play).spells.at(0).given_lands->p;
}

TEST_CASE("Without mulligans, castability matches the exact figures beside landlord's") {
  const test::Sandbox sandbox;
  test::copy_real_catalogue(sandbox);
  const auto json = nlohmann::json::parse(sandbox.output(
      {"deck", "check", test::shared("data/decks/red-white.txt").string(), "--mulligan", "none", "--json"}));
  for (const Row& row : reference_rows("landlord-nomulligan.tsv")) {
    CAPTURE(row.at("seat"), row.at("card"));
    const auto& spells = json.at(row.at("seat")).at("spells");
    const auto spell = std::find_if(spells.begin(), spells.end(),
                                    [&](const auto& it) { return it["name"] == row.at("card"); });
    REQUIRE(spell != spells.end());
    for (const auto* end : {"p", "low", "high"}) {
      CHECK(spell->at("castable").at(end).get<double>() == printed(row.at("exact_p_mana"), 1e-5));
      CHECK(spell->at("castable_given_lands").at(end).get<double>() ==
            printed(row.at("exact_p_mana_given_cmc"), 1e-5));
    }
  }
}

TEST_CASE("Karsten's grid of coloured sources is reproduced") {
  for (const Row& row : reference_rows("karsten-2022-grid-40-exact.tsv")) {
    for (int sources = 3; sources <= 17; ++sources) {
      CAPTURE(row.at("cost"), sources);
      CHECK(karsten_figure(row.at("cost"), sources) == printed(row.at("s" + std::to_string(sources)), 1e-6));
    }
  }
}

TEST_CASE("Karsten's table of the sources needed is reproduced") {
  for (const Row& row : reference_rows("karsten-2022-sources-40.tsv")) {
    CAPTURE(row.at("cost"));
    int sources = 1;
    while (100 * karsten_figure(row.at("cost"), sources) < std::stod(row.at("threshold_pct")) && sources < 17)
      ++sources;
    CHECK(sources == std::stoi(row.at("exact_min_sources")));
    CHECK(100 * karsten_figure(row.at("cost"), std::stoi(row.at("published_A"))) ==
          printed(row.at("exact_pct_at_A"), 1e-3));
  }
}

TEST_CASE("Arena's smoothed hands have the land counts of Lewis's model") {
  for (const Row& row : reference_rows("arena-bo1-smoother.tsv")) {
    if (row.at("model") == "coach") continue;
    const auto odds = seven_card_odds({std::stoi(row.at("lands_in_deck")), 40},
                                      row.at("model") == "lewis" ? Smoothing::arena : Smoothing::none);
    for (std::size_t lands = 0; lands < odds.size(); ++lands)
      CHECK(odds[lands] == printed(row.at("p" + std::to_string(lands)), 1e-6));
  }
}

TEST_CASE("Every real draft deck can be checked") {
  const test::Sandbox sandbox;
  test::copy_real_catalogue(sandbox);
  int decks = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(test::shared("data/decks"))) {
    if (file.path().extension() != ".txt" || file.path().parent_path().filename() == "mtgo") continue;
    CAPTURE(file.path());
    const auto json = nlohmann::json::parse(
        sandbox.output({"deck", "check", file.path().string(), "--games", "2000", "--json"}));
    CHECK(json["cards"] >= 40);
    CHECK(json["play"]["curve_value"]["value"] > 25);
    CHECK(json["draw"]["screw"]["p"] < json["play"]["screw"]["p"]);
    CHECK_FALSE(json["play"]["spells"].empty());
    ++decks;
  }
  CHECK(decks >= 30);
}

}  // namespace
}  // namespace ninthpick
