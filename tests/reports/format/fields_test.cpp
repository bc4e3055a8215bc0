#include "reports/format/fields_json.hpp"
#include "tests/support/catch.hpp"

namespace ninthpick {
namespace {

struct Sighting {
  std::string name;
  std::optional<double> share;
  double gain = 0;
  bool late = false;
};

Fields sighting_fields(const Sighting& row) {
  return {{"name", "Card", Cell::text(row.name), in_json | in_csv},
          {"share", "Share", Cell::share(row.share, 1)},
          {"gain", "Gain", Cell::signed_number(row.gain, 2)},
          {"", "Margin", Cell::figure("±1")},
          {"late", "", Cell::flag(row.late), in_json | in_page}};
}

std::vector<Sighting> sightings() {
  return {{"Elk", 0.1234, 0.125, true}, {"=Imp", std::nullopt, -0.001, false}};
}

TEST_CASE("one list of fields makes the document and the tables") {
  CHECK(records_json(sightings(), sighting_fields).dump() ==
        R"([{"name":"Elk","share":0.1234,"gain":0.125,"late":true},)"
        R"({"name":"=Imp","share":null,"gain":-0.001,"late":false}])");
  const Table table = table_of(sightings(), sighting_fields);
  CHECK(table.render({}) ==
        "Card  Share   Gain  Margin\n"
        "Elk   12.3%  +0.12      ±1\n"
        "=Imp          0.00      ±1\n");
  CHECK(table.render({.format = OutputFormat::csv}) == "name,share,gain\nElk,0.1234,0.125\n'=Imp,,-0.001\n");
  CHECK(table_of(std::vector<Sighting>(), sighting_fields).render({.format = OutputFormat::csv}) ==
        "name,share,gain\n");
}

TEST_CASE("a page has the document's keys, with figures rounded as they are printed") {
  CHECK(records_json(sightings(), sighting_fields, in_page).dump() ==
        R"([{"share":0.123,"gain":0.12,"late":true},{"gain":0.0}])");
  CHECK(formats_json(known_if(false, sighting_fields({}))).dump() ==
        R"({"share":["share",1],"gain":["signed",2]})");
}

TEST_CASE("fields are chosen, reordered and made unknown by key") {
  const Fields fields = sighting_fields(sightings().front());
  CHECK(record_json(only({"late", "name"}, fields)).dump() == R"({"name":"Elk","late":true})");
  CHECK(record_json(known_if(false, led_by({"gain"}, fields))).dump() ==
        R"({"gain":null,"name":null,"share":null,"late":null})");
}

}  // namespace
}  // namespace ninthpick
