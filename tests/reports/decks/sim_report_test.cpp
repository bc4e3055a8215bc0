#include "reports/decks/sim_report.hpp"

#include "tests/support/catch.hpp"

using namespace ninthpick;

TEST_CASE("an estimate is an object in JSON, three columns in CSV, and has a margin for people") {
  const Cell mean = cell_of(Mean{2, 1.5, 2.25});
  const Fields row = with_bounds({{"win", "Win", cell_of(Proportion{0.5, 0.25, 0.75})},
                                  {"life", "Life", mean},
                                  {"lead", "", mean.when(false)}});
  CHECK(record_json(row).dump() ==
        R"({"win":{"p":0.5,"low":0.25,"high":0.75},"life":{"value":2.0,"low":1.5,"high":2.25},"lead":null})");
  const Table table = table_of({&row, 1});
  CHECK(
      table.render({.format = OutputFormat::csv}) ==
      "win,win_low,win_high,life,life_low,life_high,lead,lead_low,lead_high\n0.5,0.25,0.75,2,1.5,2.25,,,\n");
  CHECK(table.render({}) == "        Win        Life\n50.0% ±25.0  2.00 ±0.50\n");
}

TEST_CASE("a key with dots nests in JSON") {
  const Fields row{
      {"by_seat.play", "", Cell::count(1)}, {"by_seat.draw", "", Cell()}, {"turns.0.n", "", Cell::count(2)}};
  CHECK(record_json(row).dump() == R"({"by_seat":{"play":1,"draw":null},"turns":[{"n":2}]})");
}
