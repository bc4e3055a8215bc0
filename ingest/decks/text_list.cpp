#include "ingest/decks/text_list.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "core/support/text.hpp"
#include "ingest/decks/deck_line.hpp"
#include "ingest/decks/zones.hpp"

namespace ninthpick {
namespace {

/// XMage's title and layout, a total, a heading of someone's own such as "Removal:", or a rule.
bool is_remark(const std::string& text) {
  static const RE2 remark(
      R"((?i)(?:(?:deck ?)?name|author|format|layout \w+)\s*:.*|(?:\d+ )?(?:total|sum|合計)(?: cards)?:?(?: ?\d+)?(?: cards)?|)"
      R"(\d+ cards(?: total)?|\pL[^|]*:|[-=_*]{3,})");
  return is_comment(text) || RE2::FullMatch(text, remark);
}

/// Archidekt can head each group with its category, which is any word, even a card's name.
bool has_category_headings(std::span<const ListRow> rows) {
  static const RE2 counted(R"(\d+x .*)");
  std::size_t groups = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (rows[i].text.empty()) continue;
    const bool first = i == 0 || rows[i - 1].text.empty();
    if (first == RE2::FullMatch(rows[i].text, counted)) return false;
    if (first && (i + 1 == rows.size() || rows[i + 1].text.empty())) return false;
    groups += first ? 1 : 0;
  }
  return groups > 1;
}

class TextListReader {
 public:
  TextListReader(std::span<const ListRow> rows, ListEntries& list)
      : list_(list),
        forge_(std::ranges::any_of(
            rows, [](const ListRow& row) { return equal_ignoring_case(row.text, "[metadata]"); })),
        by_category_(has_category_headings(rows)) {}

  void read(const ListRow& row) {
    const bool starts_group = starts_group_;
    starts_group_ = row.text.empty();
    if (row.text.empty()) {
      parted_ = true;
      about_ = false;
      if (section_ == Zone::companion) section_ = Zone::unstated;
    } else if (by_category_ && starts_group) {
      enter(zone_named(row.text).value_or(Zone::main));
    } else if (equal_ignoring_case(row.text, "About")) {
      about_ = true;
    } else if (const auto zone = heading_of(row.text)) {
      enter(*zone);
    } else if (section_ != Zone::left_out && row.zone != Zone::left_out && !is_remark(row.text)) {
      about_ = about_ && !is_digit(row.text.front());
      if (!about_) add(row);
    }
  }

 private:
  /// Of the sections in brackets, Forge's others hold planes, schemes and the like, and Draftmancer's are a
  /// booster's slots.
  [[nodiscard]] std::optional<Zone> heading_of(const std::string& text) const {
    static const RE2 section(R"(\[[\pL\d][^\[\]]*\])");
    static const RE2 settings(R"((?i)\[(?:metadata|settings|customcards|layouts|tokens)\])");
    const auto zone = zone_of_heading(text);
    if (zone || !RE2::FullMatch(text, section)) {
      return zone == Zone::unstated && section_ == Zone::left_out && text.starts_with('[') ? Zone::main
                                                                                           : zone;
    }
    return forge_ || RE2::FullMatch(text, settings) ? Zone::left_out : Zone::main;
  }

  void enter(Zone zone) {
    about_ = false;
    if (zone == Zone::sideboard) list_.names_sideboard = true;
    headed_ = zone == Zone::main || zone == Zone::unstated;
    // After "Deck", a blank line may still start a sideboard that has no heading.
    if (zone != Zone::unstated) section_ = zone == Zone::main && !forge_ ? Zone::unstated : zone;
  }

  void add(const ListRow& row) {
    ListEntry entry = read_deck_line({.text = row.text, .number = row.line}, list_.path, list_.kind);
    if (entry.zone == Zone::left_out) return;
    if (entry.zone == Zone::unstated) entry.zone = row.zone == Zone::unstated ? section_ : row.zone;
    if (entry.zone == Zone::sideboard) list_.names_sideboard = true;
    if (entry.card.set.empty()) entry.card.set = row.set;
    entry.bare = entry.bare && row.zone == Zone::unstated && row.set.empty();
    entry.parted = std::exchange(parted_, false);
    entry.headed = std::exchange(headed_, false);
    list_.entries.push_back(std::move(entry));
  }

  ListEntries& list_;
  bool forge_;
  bool by_category_;
  Zone section_ = Zone::unstated;
  bool about_ = false;  ///< In Arena's section for the deck's name.
  bool starts_group_ = true;
  bool parted_ = false;
  bool headed_ = false;
};

}  // namespace

void read_text_list(std::span<const ListRow> rows, ListEntries& list) {
  TextListReader reader(rows, list);
  for (const ListRow& row : rows) reader.read(row);
}

}  // namespace ninthpick
