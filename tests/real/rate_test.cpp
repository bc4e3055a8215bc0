#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/support/text.hpp"
#include "db/catalogue/catalogue.hpp"
#include "ratings/counts/score.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/real_catalogue.hpp"

namespace ninthpick {
namespace {

constexpr double printed_precision = 1e-4;

struct ReferenceRow {
  std::string name;
  std::string rarity;
  int times_passed = 0;
  double score = 0;
};

std::vector<ReferenceRow> reference(const std::string& file) {
  const std::string text = test::read_file(test::shared("reference/" + file));
  std::vector<ReferenceRow> rows;
  for (const auto line : split(text, '\n')) {
    if (line.empty() || line.starts_with('#') || line.starts_with("name\t")) continue;
    const auto fields = split(line, '\t');
    rows.push_back({std::string(fields.at(0)), std::string(fields.at(1)), parse_int(fields.at(2)).value(),
                    parse_double(fields.at(3)).value()});
  }
  REQUIRE(rows.size() == 181);
  return rows;
}

/// Less their mean. Ties share the mean of their ranks.
std::vector<double> centred_ranks(const std::vector<double>& values) {
  std::vector<double> ranks;
  ranks.reserve(values.size());
  for (const double value : values) {
    const auto below = std::ranges::count_if(values, [&](double other) { return other < value; });
    const auto above = std::ranges::count_if(values, [&](double other) { return other > value; });
    ranks.push_back(static_cast<double>(below - above) / 2);
  }
  return ranks;
}

double rank_correlation(const std::vector<double>& a, const std::vector<double>& b) {
  const auto dot = [](const auto& x, const auto& y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
  };
  const auto x = centred_ranks(a);
  const auto y = centred_ranks(b);
  return dot(x, y) / std::sqrt(dot(x, x) * dot(y, y));
}

TEST_CASE("the BFZ logs give the reference's scores, and agree with a table published from other drafts") {
  const test::Sandbox sandbox;
  test::copy_real_catalogue(sandbox);
  sandbox.output({"import", test::shared("data/mtgo/2011-2016/BFZ-BFZ-BFZ").string()});
  const auto table =
      nlohmann::json::parse(sandbox.output({"rate", "--set", "BFZ", "--by", "score", "--json"}));
  CHECK(table["drafts"] == 27);
  CHECK(table["odds"] == "booster");
  std::map<std::string, nlohmann::json> cards;
  for (const auto& card : table["cards"]) cards[card["name"]] = card;

  for (const auto& row : reference("bfz-logs-score.tsv")) {
    CAPTURE(row.name);
    const auto& card = cards.at(row.name);
    CHECK(card["rarity"] == row.rarity);
    CHECK(card["times_passed"] == row.times_passed);
    CHECK(card["score"].get<double>() == Approx(row.score).epsilon(0).margin(printed_precision));
    CHECK(card["thin"] == false);
  }
  CHECK(cards.at("Planar Outburst")["thin"] == true);

  std::vector<double> ours;
  std::vector<double> published;
  for (const auto& row : reference("bfz-published-score.tsv")) {
    ours.push_back(cards.at(row.name)["score"]);
    published.push_back(row.score);
  }
  CHECK(rank_correlation(ours, published) == Approx(0.856).margin(0.0005));
}

TEST_CASE("published counts and the catalogue's odds give the published scores") {
  const std::string set = GENERATE("KTK", "BFZ");
  const auto odds = open_catalogue(test::real_catalogue())->booster_odds(set, Platform::paper);
  for (const auto& row : reference(to_lower(set) + "-published-score.tsv")) {
    CAPTURE(set, row.name);
    const auto card = std::ranges::find(odds, row.name, &BoosterOdds::name);
    REQUIRE(card != odds.end());
    CHECK(pass_score(row.times_passed, card->copies).value() ==
          Approx(row.score).epsilon(0).margin(printed_precision));
  }
}

}  // namespace
}  // namespace ninthpick
