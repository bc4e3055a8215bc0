#include "db/drafts/rows.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "core/draft_shape.hpp"
#include "db/drafts/pick_text.hpp"

namespace ninthpick::drafts_db {
namespace {

using nlohmann::json;
using ListMemo = std::pair<std::string, std::vector<std::string>>;

constexpr std::string_view fact_columns =
    "id, cut_id, source, event, kind, pod, seat, seats, bot, players, contributor, lap, time_raw, time, "
    "time_other, "
    "time_guessed, claim_boosters, claim_cube, claim_authority, claim_title, boosters, cube, rank, win_rate, "
    "notes, deck";
/// Written for queries' sake and never read back.
constexpr std::string_view derived_columns = "set_name, picks, complete, placed_with, settled";

/// In the order of fact_columns.
template <class AnyDraft, class Visit>
void visit_facts(AnyDraft& d, Visit& visit) {
  [&](auto&... field) {
    (visit(field), ...);
  }(d.id, d.cut_id, d.source, d.event, d.kind, d.pod, d.seat, d.seats, d.bot, d.players, d.contributor, d.lap,
    d.time.raw, d.time.value, d.time.other, d.time.guessed, d.claim.set.boosters, d.claim.set.cube,
    d.claim.authority, d.claim.title, d.set.boosters, d.set.cube, d.rank, d.win_rate, d.notes, d.deck);
}

/// `form` has {0} for the columns and {1} for as many parameters.
std::string over_columns(std::string_view form) {
  const std::string columns = fmt::format("{}, {}", fact_columns, derived_columns);
  std::string parameters = "?";
  for (const char c : columns) parameters += c == ',' ? ", ?" : "";
  return fmt::format(fmt::runtime(form), columns, parameters);
}

std::string dump(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

json board_to_json(const std::vector<DeckEntry>& board) {
  json entries = json::array();
  for (const DeckEntry& entry : board) entries.push_back(json::array({entry.count, entry.name}));
  return entries;
}

std::vector<DeckEntry> board_from_json(const json& entries) {
  std::vector<DeckEntry> board;
  for (const json& entry : entries) board.push_back({entry.at(1).get<std::string>(), entry.at(0).get<int>()});
  return board;
}

/// What is empty is stored as NULL.
struct Binder {
  SQLite::Statement& statement;
  ListMemo& memo;
  int index = 0;

  void null() { statement.bind(++index); }
  void operator()(const std::string& text) { text.empty() ? null() : statement.bind(++index, text); }
  void operator()(int number) { statement.bind(++index, number); }
  void operator()(double number) { statement.bind(++index, number); }
  void operator()(EventKind kind) { (*this)(std::string(to_string(kind))); }
  void operator()(SetAuthority authority) { (*this)(static_cast<int>(authority)); }
  void operator()(const Deck& deck) {
    (*this)(dump({{"main", board_to_json(deck.main)}, {"sideboard", board_to_json(deck.sideboard)}}));
  }
  void operator()(const std::vector<std::string>& list) {
    if (!list.empty() && list != memo.second) memo = {dump(list), list};
    list.empty() ? null() : (*this)(memo.first);
  }
  template <class Value>
  void operator()(const std::optional<Value>& value) {
    value ? (*this)(*value) : null();
  }
};

std::string_view text_of(const SQLite::Column& column) {
  const char* text = column.getText();
  return {text, static_cast<std::size_t>(column.getBytes())};
}

struct Loader {
  SQLite::Statement& statement;
  ListMemo& memo;
  int index = 0;

  SQLite::Column next() { return statement.getColumn(index++); }
  void operator()(std::string& text) { text = text_of(next()); }
  void operator()(int& number) { number = next().getInt(); }
  void operator()(double& number) { number = next().getDouble(); }
  void operator()(bool& flag) { flag = next().getInt() != 0; }
  void operator()(EventKind& kind) { kind = parse_event_kind(text_of(next())).value_or(EventKind::human); }
  void operator()(SetAuthority& authority) { authority = static_cast<SetAuthority>(next().getInt()); }
  void operator()(Deck& deck) {
    const json boards = json::parse(text_of(next()));
    deck = {board_from_json(boards.at("main")), board_from_json(boards.at("sideboard"))};
  }
  void operator()(std::vector<std::string>& list) {
    const std::string_view text = text_of(next());
    if (text.empty()) {
      list.clear();
      return;
    }
    if (text != memo.first) memo = {std::string(text), json::parse(text).get<std::vector<std::string>>()};
    list = memo.second;
  }
  template <class Value>
  void operator()(std::optional<Value>& value) {
    if (statement.isColumnNull(index)) {
      value.reset();
      ++index;
    } else {
      (*this)(value.emplace());
    }
  }
};

void run(SQLite::Statement& statement) {
  statement.exec();
  statement.reset();
}

}  // namespace

RowReader::RowReader(Connection& connection)
    : connection_(connection),
      names_(connection.names()),
      find_(connection.sql(), "SELECT key FROM draft WHERE id = ?"),
      read_(
          connection.sql(),
          fmt::format("SELECT {}, p.picks, p.pending FROM draft JOIN draft_picks p USING (key) WHERE key = ?",
                      fact_columns)) {}

std::optional<RowKey> RowReader::find(const std::string& id) {
  find_.bind(1, id);
  const auto key = find_.executeStep() ? std::optional(find_.getColumn(0).getInt64()) : std::nullopt;
  find_.reset();
  return key;
}

void RowReader::read(RowKey key, Draft& draft) {
  read_.bind(1, key);
  if (!read_.executeStep()) connection_.fail_damaged();
  Loader load{read_, last_list_};
  try {
    visit_facts(draft, load);
  } catch (const json::exception&) {
    connection_.fail_damaged();
  }
  draft.names = names_;
  for (PickList* list : {&draft.picks, &draft.pending}) {
    if (!read_picks(text_of(load.next()), names_->size(), *list) || draft.lap < 1) connection_.fail_damaged();
  }
  read_.reset();
}

RowWriter::RowWriter(Connection& connection)
    : connection_(connection),
      insert_(connection.sql(), over_columns("INSERT INTO draft ({0}) VALUES ({1})")),
      update_(connection.sql(), over_columns("UPDATE draft SET ({0}) = ({1}) WHERE key = ?")),
      picks_(connection.sql(), "INSERT OR REPLACE INTO draft_picks VALUES (?, ?, ?)") {}

void RowWriter::bind_facts(SQLite::Statement& statement, const Draft& draft, const Placement& placement) {
  Binder bind{statement, last_list_};
  visit_facts(draft, bind);
  statement.bind(++bind.index, draft.set.name());
  bind(static_cast<int>(draft.picks.size()));
  bind(static_cast<int>(is_complete(draft)));
  const bool needs_catalogue = draft.claim.authority < SetAuthority::source || !draft.time.other.empty();
  needs_catalogue ? statement.bind(++bind.index, placement.catalogue) : bind.null();
  bind(static_cast<int>(placement.settled));
}

void RowWriter::insert(const Draft& draft) {
  bind_facts(insert_, draft, {});
  run(insert_);
  update_picks(connection_.sql().getLastInsertRowid(), draft);
}

void RowWriter::update_facts(RowKey key, const Draft& draft, const Placement& placement) {
  bind_facts(update_, draft, placement);
  update_.bind(update_.getBindParameterCount(), key);
  run(update_);
}

void RowWriter::update_picks(RowKey key, const Draft& draft) {
  picks_.bind(1, key);
  write_picks(draft.pending, text_);
  picks_.bind(3, text_);
  write_picks(draft.picks, text_);
  picks_.bindNoCopy(2, text_);
  run(picks_);
}

void RowWriter::erase(RowKey key) {
  connection_.sql().exec(fmt::format(
      "DELETE FROM draft_picks WHERE key = {0}; DELETE FROM draft WHERE key = {0}; DELETE FROM cache", key));
}

}  // namespace ninthpick::drafts_db
