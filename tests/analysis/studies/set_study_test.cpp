#include "analysis/studies/set_study.hpp"

#include "analysis/sets/rated_table.hpp"
#include "app/demo/invented/bot_league.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/planted_pair.hpp"
#include "tests/support/shuffled_dates.hpp"
#include "tests/support/written_drafts.hpp"

using namespace ninthpick;
using namespace ninthpick::test;

namespace {

SetStudy study_of(const FittedDrafts& fitted, const DraftList& drafts, const CardLookup& cards) {
  const DraftSet& set = drafts.drafts().front().set;
  const DraftSubset all = fitted.choices.all();
  RatedCrowd rated{{set, fitted.model, WheelModel::fit(fitted.model, fitted.choices, all),
                    OpenColors::fit(fitted.model, fitted.choices, all)},
                   make_set_table(set, drafts, cards)};
  add_ratings(rated.table, fitted.model);
  return make_set_study(std::move(rated), fitted.choices);
}

}  // namespace

TEST_CASE("a share of wheels has Wilson's interval") {
  const WheelAtPick half{.passed = 10, .returned = 5};
  CHECK(half.share().low == Approx(0.2366).margin(1e-4));
  CHECK(half.share().high == Approx(0.7634).margin(1e-4));
  const WheelAtPick never{.passed = 20};
  CHECK(never.share().low == Approx(0).margin(1e-12));
  CHECK(never.share().high == Approx(0.1611).margin(1e-4));
}

TEST_CASE("wheels are counted copy by copy, at the pick that passed them, at the usual lap") {
  const DraftList drafts(
      {written_draft({{1, 1, "Ant,Bee,Bee,Cat", "Ant"},
                      {1, 2, "Bee,Cat,Dog", "Dog"},
                      {1, 3, "Bee,Cat", "Cat"},
                      {1, 4, "Bee", "Bee"}},
                     2),
       written_draft({{1, 1, "Ant,Dog", "Dog"}}, 2),
       written_draft({{1, 3, "Ant,Bee,Cat,Dog,Elk", "Elk"}, {1, 6, "Ant,Bee", "Ant"}}, 3)});
  const MemoryLookup cards;
  const FittedDrafts fitted(drafts, cards);
  const SetStudy study = study_of(fitted, drafts, cards);
  const auto wheels_of = [&](const char* name) {
    std::string text;
    const auto& rows = study.rated.table.rows;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (rows[row].card.name != name) continue;
      for (const WheelAtPick& at : study.cards[row].wheel)
        text += std::to_string(at.pick) + ": " + std::to_string(at.returned) + "/" +
                std::to_string(at.passed) + " ";
    }
    return text;
  };
  CHECK(wheels_of("Bee") == "1: 1/2 2: 1/1 ");
  CHECK(wheels_of("Cat") == "1: 1/1 2: 0/1 ");
  CHECK(wheels_of("Ant").empty());
  CHECK(study.rated.table.wheels == WheelLap{2, 1});
  CHECK(study.undated == 3);
  CHECK_FALSE(study.dated);
  CHECK(study.weeks.empty());
}

TEST_CASE("a set's study agrees with the table's wheels and with each card's own search for pairs") {
  const InventedSet set = invent_set(5);
  std::vector<NameId> commons;
  for (NameId card = 0; card < set.cards.size(); ++card) {
    if (set.cards[card].rarity() == Rarity::common) commons.push_back(card);
  }
  auto seats = BotLeague(set).drafts(600);
  Random random(1);
  for (Draft& draft : seats) plant_pair(draft, commons[0], commons[1], random);
  const DraftList drafts(seats);
  const FittedDrafts fitted(drafts, set.lookup());
  const SetStudy study = study_of(fitted, drafts, set.lookup());

  double modelled = 0;
  std::size_t all_returned = 0;
  for (std::size_t row = 0; row < study.cards.size(); ++row) {
    WheelAtPick sum;
    for (const WheelAtPick& at : study.cards[row].wheel) {
      sum.passed += at.passed;
      sum.returned += at.returned;
      modelled += at.modelled * static_cast<double>(at.passed);
    }
    CHECK(sum.passed == study.rated.table.rows[row].counts.could_wheel);
    CHECK(sum.returned == study.rated.table.rows[row].counts.wheeled);
    all_returned += sum.returned;
  }
  CHECK(modelled == Approx(all_returned).epsilon(0.001));

  const auto slot = fitted.model.cards().find(set.cards[commons[1]].card.name);
  const CardPairs alone = find_pairs(fitted.model, fitted.choices, slot);
  const CardStudy& card = study.cards.at(study.rows.at(slot.value_or(0)).value_or(0));
  REQUIRE_FALSE(alone.pairs.empty());
  REQUIRE(card.partners.pairs.size() == alone.pairs.size());
  CHECK(card.partners.tested == alone.tested);
  CHECK(card.partners.pairs[0].partner == alone.pairs[0].partner);
  CHECK(card.partners.pairs[0].q_value == alone.pairs[0].q_value);
  CHECK(study.weeks.size() > 1);
  CHECK(card.history.size() == study.weeks.size());
}
