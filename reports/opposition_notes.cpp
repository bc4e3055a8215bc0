#include "reports/opposition_notes.hpp"

#include "reports/credit.hpp"
#include "reports/duel_notes.hpp"

namespace ninthpick {

void add_opposition_notes(Table& table, const duel::Opposition& opposition, std::span<const SimDeck> decks) {
  const duel::Field& field = opposition.field;
  if (opposition.mirror) {
    table.add_note("The opponent plays " + field.name +
                   " as it stands; --field SET gives a format's decks instead.");
  } else {
    for (const std::string& line : field_lines(field)) table.add_note(line);
  }
  for (const SimDeck& deck : decks) table.add_note(coverage_line(duel::DuelDeck(deck)));
  table.add_note(terms_line(opposition.terms) + " A stall is no win.");
  table.add_note(std::string(duel_caveat));
  if (const std::string_view credit = data_credit(field.sources); !credit.empty()) table.set_credit(credit);
}

Json opposition_json(const duel::Opposition& opposition, Language language) {
  Json json = terms_json(opposition.terms);
  json["field"] = opposition.mirror ? Json() : field_json(opposition.field);
  json["opponent"] =
      opposition.mirror ? duel_deck_json(*opposition.field.decks.front().deck, language) : Json();
  return json;
}

Json modelled_json(const SimDeck& deck, Language language) {
  return coverage_json(duel::DuelDeck(deck), language);
}

std::vector<Column> with_modelled(std::vector<Column> columns, const duel::Opposition* duels) {
  if (duels != nullptr) add_coverage_columns(columns);
  return columns;
}

ModelledCells::ModelledCells(const SimDeck& deck, const duel::Opposition* duels) {
  if (duels != nullptr) add_coverage_cells(cells_, duel::DuelDeck(deck).coverage());
}

std::vector<Cell> ModelledCells::after(std::vector<Cell> row) const {
  row.insert(row.end(), cells_.begin(), cells_.end());
  return row;
}

}  // namespace ninthpick
