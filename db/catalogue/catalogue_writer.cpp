#include "db/catalogue/catalogue_writer.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/cards/card_name.hpp"
#include "core/cards/memory_lookup.hpp"
#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "db/catalogue/catalogue_format.hpp"
#include "db/catalogue/catalogue_listings.hpp"
#include "db/catalogue/catalogue_merge.hpp"
#include "db/catalogue/catalogue_staging.hpp"
#include "db/catalogue/kept_cards.hpp"
#include "db/catalogue/statements.hpp"

namespace ninthpick {
namespace {

namespace format = catalogue_format;
using format::NameKind;
using CardId = std::int64_t;

// A set's date is the earliest given, since Scryfall gives only its cards' dates.
constexpr const char* upsert_set = R"(
  INSERT INTO sets VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT DO UPDATE SET
    name = iif(?2 = '', name, ?2), mtgo_code = iif(?3 = '', mtgo_code, ?3), type = iif(?5 = '', type, ?5),
    release_date = iif(?4 = '' OR (release_date <> '' AND release_date < ?4), release_date, ?4))";
// A foreign card's image only stands in until the English one is known.
constexpr const char* upsert_printing = R"(
  INSERT INTO printings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10) ON CONFLICT DO UPDATE SET
    rarity = iif(?4 = 0, rarity, ?4),
    scryfall_id = iif(?5 = '' OR (?10 AND scryfall_id <> ''), scryfall_id, ?5),
    scryfall_id_ja = iif(?6 = '', scryfall_id_ja, ?6),
    arena_id = coalesce(?7, arena_id), mtgo_id = coalesce(?8, mtgo_id),
    variant = max(variant, ?9), is_foreign = min(is_foreign, ?10))";
constexpr const char* printings_of_card = R"(
  SELECT set_code, number, rarity, iif(scryfall_id IN blank_images, '', scryfall_id),
         iif(scryfall_id_ja IN blank_images, '', scryfall_id_ja), arena_id, mtgo_id, variant, is_foreign, type,
         release_date, names
  FROM printings LEFT JOIN printed_names USING (card, set_code, number) LEFT JOIN sets ON code = set_code
  WHERE card = ?)";
constexpr const char* upsert_listing = R"(
  INSERT INTO listings VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, NULL, NULL) ON CONFLICT DO UPDATE SET
    key = ?2, name = ?3, set_code = ?4, rarity = ?5, in_booster = ?6, body = ?7)";
constexpr const char* listings_of_card =
    "SELECT set_code, rarity, id FROM listings WHERE card = ? ORDER BY in_booster DESC, id";
constexpr const char* all_printings_count = R"(
  SELECT (SELECT count(*) FROM printings) + (SELECT count(*) FROM (
    SELECT DISTINCT card, set_code FROM listings WHERE card NOT NULL AND NOT EXISTS (
      SELECT 1 FROM printings WHERE printings.card = listings.card AND printings.set_code = listings.set_code))))";

std::optional<int> optional_int(const SQLite::Column& column) {
  return column.isNull() ? std::nullopt : std::optional(column.getInt());
}

template <class Action>
auto writing(const std::filesystem::path& file, const Action& action) {
  const auto failure = [&](std::string_view cause) {
    return Error(fmt::format("cannot write the card catalogue {}: {}; check the disk's room and the folder's "
                             "permissions",
                             file.string(), cause),
                 kinds::unusable_home);
  };
  try {
    return action();
  } catch (const SQLite::Exception& error) {
    throw failure(error.what());
  } catch (const std::filesystem::filesystem_error& error) {
    throw failure(error.code().message());
  }
}

}  // namespace

class CatalogueWriter::Work {
 public:
  Work(const std::filesystem::path& file, const std::function<void()>& on_wait)
      : staged_(file, on_wait), kept_(file) {
    staged_.database().exec("CREATE TEMP TABLE touched (key TEXT PRIMARY KEY) WITHOUT ROWID");
    const bool had_kept_cards = kept_.exists();
    may_have_lost_cards_ = !kept_.rescue() && !had_kept_cards;
    for (KeptCard& kept : kept_.load())
      store_entry({.card = std::move(kept.card), .standing = kept.standing});
    cards_before_ = count_cards();
  }

  [[nodiscard]] const StagedCatalogue& staged() const { return staged_; }
  [[nodiscard]] bool may_have_lost_cards() const { return may_have_lost_cards_; }

  void add_card(const CardEntry& entry) {
    store_entry(entry);
    if (is_kept(entry.standing)) to_keep_.push_back({entry.card, entry.standing});
  }

  void add_listing(const ArenaListing& listing) {
    const Printing& printing = listing.card.printings.at(0);
    const Card card = basics_.find(listing.card.name).value_or(listing.card);
    sql_.run(upsert_listing, printing.arena_id, fold_name(card.name), card.name, to_upper(printing.set),
             card.printings.front().rarity, listing.in_booster, format::pack(card));
  }

  void add_set(const CardSet& set, const std::string& type) {
    sql_.run(upsert_set, to_upper(set.code), set.name, to_upper(set.mtgo_code), set.release_date, type);
  }

  void add_booster(const std::string& set, Platform platform, std::span<const PrintingOdds> odds) {
    const std::string code = to_upper(set);
    sql_.run("DELETE FROM odds WHERE set_code = ? AND platform = ?", code, platform);
    for (const auto& [uuid, copies] : odds) {
      sql_.run(
          "INSERT INTO odds VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE SET copies = copies + excluded.copies",
          code, platform, uuid, copies);
    }
  }

  bool knows(std::string_view name) {
    return basics_.find(name) || sql_.run("SELECT 1 FROM names WHERE key = ? AND standing <> ? LIMIT 1",
                                          fold_name(name), CardStanding::listed)
                                     .hasRow();
  }

  CatalogueTotals commit() {
    settle_listings(staged_.database());
    for (auto& keys = sql_.run("SELECT key FROM touched"); keys.hasRow(); keys.executeStep()) {
      choose_printings(keys.getColumn(0).getString());
    }
    CatalogueTotals totals{.cards = count_cards(),
                           .printings = count(all_printings_count),
                           .sets = count("SELECT count(*) FROM sets")};
    // Outlines of a card's faces go when the card comes.
    totals.cards_added = totals.cards - std::min(totals.cards, cards_before_);
    sql_.clear();
    kept_.save(to_keep_);
    totals.changed = staged_.publish();
    return totals;
  }

 private:
  std::size_t count(const char* sql) {
    return static_cast<std::size_t>(staged_.database().execAndGet(sql).getInt64());
  }
  std::size_t count_cards() { return count("SELECT count(DISTINCT key) FROM cards"); }

  void store_entry(const CardEntry& entry) {
    const CardId id = store_card(entry);
    for (const auto& alias : entry.aliases) add_name(alias, entry.standing, NameKind::alias, id);
    for (const int arena_id : entry.arena_ids) add_arena_id(arena_id, id);
    if (!entry.blank_image.empty())
      sql_.run("INSERT OR IGNORE INTO blank_images VALUES (?)", entry.blank_image);
    if (!entry.scanned_image.empty())
      sql_.run("DELETE FROM blank_images WHERE scryfall_id = ?", entry.scanned_image);
    if (is_kept(entry.standing)) sql_.run("DELETE FROM printings WHERE card = ?", id);
    for (const Printing& printing : entry.card.printings) {
      const std::string set = to_upper(printing.set);
      sql_.run(upsert_printing, id, set, printing.number, printing.rarity, printing.scryfall_id,
               printing.scryfall_id_ja, printing.arena_id, printing.mtgo_id, entry.variant, entry.foreign);
      if (!printing.printed_names.empty()) {
        sql_.run("REPLACE INTO printed_names VALUES (?, ?, ?, ?)", id, set, printing.number,
                 join(printing.printed_names, "\n"));
      }
      if (printing.arena_id) add_arena_id(*printing.arena_id, id);
      for (const auto& uuid : entry.uuids)
        sql_.run("REPLACE INTO uuids VALUES (?, ?, ?)", uuid, id, printing.rarity);
    }
  }

  CardId store_card(const CardEntry& entry) {
    const Card& card = entry.card;
    const std::string key = fold_name(card.name);
    sql_.run("INSERT OR IGNORE INTO touched VALUES (?)", key);
    auto& row = sql_.run("SELECT id, body FROM cards WHERE key = ? AND standing = ?", key, entry.standing);
    if (!row.hasRow()) {
      // Ids below one are for outlines.
      sql_.run("INSERT INTO cards VALUES (max(0, coalesce((SELECT max(id) FROM cards), 0)) + 1, ?, ?, ?, ?)",
               key, entry.standing, card.name, format::pack(card));
      const CardId id = staged_.database().getLastInsertRowid();
      add_names(card, entry.standing, id);
      return id;
    }
    const CardId id = row.getColumn(0).getInt64();
    const Card known = format::unpack_card(row.getColumn(1));
    row.reset();
    Card merged = is_kept(entry.standing) ? card
                  : entry.sketch          ? merge_cards(known, card)
                                          : merge_cards(card, known);
    merged.printings.clear();
    if (merged != known) {
      sql_.run("UPDATE cards SET name = ?, body = ? WHERE id = ?", merged.name, format::pack(merged), id);
    }
    // Names are only ever added, so that an older translation still finds the card.
    if (!has_names_of(known, card)) add_names(card, entry.standing, id);
    return id;
  }

  static bool has_names_of(const Card& known, const Card& card) {
    for (std::size_t i = 0; i < card.faces.size(); ++i) {
      if (i >= known.faces.size() || card.faces[i].name != known.faces[i].name) return false;
      if (!card.faces[i].name_ja.empty() && card.faces[i].name_ja != known.faces[i].name_ja) return false;
    }
    return true;
  }

  void add_names(const Card& card, CardStanding standing, CardId id) {
    add_name(card.name, standing, NameKind::whole, id);
    add_name(card.name_ja, standing, NameKind::whole, id);
    if (card.faces.size() < 2) return;
    for (const auto field : {&CardFace::name, &CardFace::name_ja}) {
      std::vector<std::string> names;
      for (const CardFace& face : card.faces) {
        add_name(face.*field, standing, NameKind::face, id);
        if (!(face.*field).empty()) names.push_back(face.*field);
      }
      if (names.size() == card.faces.size()) add_name(join(names, " // "), standing, NameKind::whole, id);
    }
  }

  void add_name(std::string_view name, CardStanding standing, NameKind kind, CardId id) {
    const std::string key = fold_name(name);
    if (!key.empty()) sql_.run("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?)", key, standing, kind, id);
  }

  void add_arena_id(int arena_id, CardId id) {
    sql_.run("INSERT OR IGNORE INTO arena_ids VALUES (?, ?)", arena_id, id);
  }

  /// A real card is also shown with its reprints in novelty sets, but not with its namesakes there.
  void choose_printings(const std::string& key) {
    struct Namesake {
      CardId id;
      CardStanding standing;
      Card card;
    };
    std::vector<Namesake> namesakes;
    for (auto& row = sql_.run("SELECT id, standing, body FROM cards WHERE key = ? ORDER BY standing", key);
         row.hasRow(); row.executeStep()) {
      namesakes.push_back({row.getColumn(0).getInt64(), static_cast<CardStanding>(row.getColumn(1).getInt()),
                           format::unpack_card(row.getColumn(2))});
    }
    for (const auto& [id, standing, card] : namesakes) {
      std::vector<RankedPrinting> printings;
      read_printings(id, printings);
      for (const Namesake& other : namesakes) {
        if (standing == CardStanding::real && other.standing == CardStanding::novelty &&
            same_card(card, other.card))
          read_printings(other.id, printings);
      }
      std::vector<Printing> shown = order_printings(std::move(printings));
      add_listed_printings(shown, read_listed_printings(id));
      sql_.run("REPLACE INTO shown_printings VALUES (?, ?)", id, format::pack(shown));
    }
  }

  std::vector<Printing> read_listed_printings(CardId id) {
    std::vector<Printing> printings;
    for (auto& row = sql_.run(listings_of_card, id); row.hasRow(); row.executeStep()) {
      printings.push_back({.set = row.getColumn(0).getString(),
                           .rarity = static_cast<Rarity>(row.getColumn(1).getInt()),
                           .arena_id = row.getColumn(2).getInt()});
    }
    return printings;
  }

  void read_printings(CardId id, std::vector<RankedPrinting>& printings) {
    for (auto& row = sql_.run(printings_of_card, id); row.hasRow(); row.executeStep()) {
      printings.push_back({.printing = {.set = row.getColumn(0).getString(),
                                        .number = row.getColumn(1).getString(),
                                        .rarity = static_cast<Rarity>(row.getColumn(2).getInt()),
                                        .scryfall_id = row.getColumn(3).getString(),
                                        .scryfall_id_ja = row.getColumn(4).getString(),
                                        .arena_id = optional_int(row.getColumn(5)),
                                        .mtgo_id = optional_int(row.getColumn(6))},
                           .variant = row.getColumn(7).getInt() != 0,
                           .foreign = row.getColumn(8).getInt() != 0,
                           .set_type = row.getColumn(9).getString(),
                           .release_date = row.getColumn(10).getString()});
      if (row.getColumn(11).isNull()) continue;
      const std::string names = row.getColumn(11).getString();
      for (const auto name : split(names, '\n')) printings.back().printing.printed_names.emplace_back(name);
    }
  }

  StagedCatalogue staged_;
  KeptCards kept_;
  std::vector<KeptCard> to_keep_;
  bool may_have_lost_cards_ = false;
  Statements sql_{staged_.database()};
  std::size_t cards_before_ = 0;
  MemoryLookup basics_;
};

CatalogueWriter::CatalogueWriter(const std::filesystem::path& file, const std::function<void()>& on_wait)
    : file_(file), work_(writing(file, [&] { return std::make_unique<Work>(file, on_wait); })) {}

CatalogueWriter::~CatalogueWriter() = default;

const std::optional<std::string>& CatalogueWriter::discarded() const {
  return work_->staged().discarded();
}

bool CatalogueWriter::may_have_lost_cards() const {
  return work_->may_have_lost_cards();
}

void CatalogueWriter::add_card(const CardEntry& entry) {
  writing(file_, [&] { work_->add_card(entry); });
}

void CatalogueWriter::add_listing(const ArenaListing& listing) {
  writing(file_, [&] { work_->add_listing(listing); });
}

void CatalogueWriter::add_set(const CardSet& set, const std::string& type) {
  writing(file_, [&] { work_->add_set(set, type); });
}

void CatalogueWriter::add_booster(const std::string& set, Platform platform,
                                  std::span<const PrintingOdds> odds) {
  writing(file_, [&] { work_->add_booster(set, platform, odds); });
}

bool CatalogueWriter::add_missing(const Card& card) {
  if (trim(card.name).empty() || writing(file_, [&] { return work_->knows(card.name); })) return false;
  add_card({.card = card, .standing = CardStanding::carried});
  return true;
}

CatalogueTotals CatalogueWriter::commit() {
  return writing(file_, [&] { return work_->commit(); });
}

}  // namespace ninthpick
