#include "ingest/draftmancer/seat.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <span>

#include "core/support/display_text.hpp"
#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"

namespace ninthpick::draftmancer {
namespace {

/// An array's elements. A lone value stands for a list of one, as in the oldest logs.
std::span<const JsonValue> list_of(const JsonValue& value) {
  if (value.is_array()) return value.get_ref<const JsonValue::array_t&>();
  return {&value, value.is_null() ? 0U : 1U};
}

class PickReader {
 public:
  PickReader(const CardPool& pool, Seat& seat) : pool_(pool), seat_(seat) {}

  void read(const JsonValue& entry) {
    ++entries_;
    const std::vector<const PoolCard*> booster = booster_of(entry);
    advance(entry, booster.size());
    std::vector<NameId> shown(booster.size());
    std::ranges::transform(booster, shown.begin(), &PoolCard::name);
    std::vector<bool> gone(shown.size());
    const std::vector<NameId> taken = remove(json_member(entry, "pick"), shown, gone);
    remove(json_member(entry, "burn"), shown, gone);
    if (!entry.contains("pick")) fail("does not say what was taken");
    left_ = static_cast<std::size_t>(std::ranges::count(gone, false));

    if (number_ == 1) seat_.opened.push_back({round_, booster});
    for (std::size_t i = 0; round_ == 1 && number_ == 1 && i < shown.size(); ++i) {
      if (!gone[i]) seat_.first_passed.push_back(shown[i]);
    }
    // Some cards make their owner pass a pack untouched.
    if (!taken.empty()) seat_.picks.push_back({round_, number_, shown, taken});
  }

 private:
  [[nodiscard]] Quote user() const { return {seat_.key, "(withheld)"}; }

  [[nodiscard]] Problem problem(std::string_view cause, ProblemKind kind = {}) const {
    return {.reason = fmt::format("pick {} of user {{}} {}", entries_, cause), .kind = kind};
  }

  [[noreturn]] void fail(std::string_view cause, ProblemKind kind = {}) const {
    throw Error(quoting(problem(cause, kind), {user()}));
  }

  [[nodiscard]] std::vector<const PoolCard*> booster_of(const JsonValue& entry) const {
    const auto ids = list_of(json_member(entry, "booster"));
    if (ids.empty()) fail("has no booster");
    if (ids.size() > limits::pack_cards)
      fail(fmt::format("has a pack over the limit of {} cards", limits::pack_cards), kinds::over_limit);
    std::vector<const PoolCard*> cards;
    for (const JsonValue& id : ids) {
      cards.push_back(pool_.find(id));
      if (cards.back() != nullptr) continue;
      const std::string card = id.is_string() ? id.get<std::string>() : id.dump();
      throw Error(quoting(problem("shows the card {}, which \"carddata\" does not name"),
                          {user(), {card, "(withheld)"}}));
    }
    return cards;
  }

  /// The round and the pick, from 0.
  std::pair<int, int> place_of(const JsonValue& entry, std::size_t size) {
    const auto round = json_int(entry, "packNum");
    const auto number = json_int(entry, "pickNum");
    if (!round || !number) {
      // Version 2.0 does not number its picks: a round starts with a pack larger than the last.
      return left_ == 0 || size > last_size_ ? std::pair(round_, 0) : std::pair(round_ - 1, number_);
    }
    if (*round < 0 || *number < 0) fail("is out of order");
    // Some logs count bots' picks from 1, also where a bot stands in for a player who lost the connection.
    // The pack's size tells that from a gap.
    const bool opens = *round >= round_;
    const int due = opens ? 0 : number_;
    const bool follows = opens ? seat_.bot || (full_size_ > 0 && size >= full_size_) : size == left_;
    if (opens) surplus_ = 0;
    if (follows && (*number == due || *number == due + 1)) surplus_ = *number - due;
    return {*round, *number - surplus_};
  }

  void advance(const JsonValue& entry, std::size_t size) {
    const std::pair from_zero = place_of(entry, size);
    if (from_zero.first >= limits::boosters || std::cmp_greater_equal(from_zero.second, limits::pack_cards)) {
      fail(fmt::format("is past the limit of {} rounds of {} picks", limits::boosters, limits::pack_cards),
           kinds::over_limit);
    }
    if (from_zero < std::pair(round_ - 1, number_)) fail("is out of order");
    round_ = from_zero.first + 1;
    number_ = from_zero.second + 1;
    last_size_ = size;
    if (number_ == 1) full_size_ = size;
  }

  std::vector<NameId> remove(const JsonValue& indexes, Pack shown, std::vector<bool>& gone) const {
    std::vector<NameId> cards;
    for (const JsonValue& index : list_of(indexes)) {
      const std::size_t at = index.is_number_unsigned() ? index.get<std::size_t>() : shown.size();
      if (at >= shown.size() || gone[at]) fail("takes or burns a card that is not in its pack");
      gone[at] = true;
      cards.push_back(shown[at]);
    }
    return cards;
  }

  const CardPool& pool_;
  Seat& seat_;
  std::size_t entries_ = 0;
  int round_ = 0;
  int number_ = 0;
  std::size_t last_size_ = 0;
  std::size_t full_size_ = 0;  // Of the latest pack that the seat opened.
  std::size_t left_ = 0;
  int surplus_ = 0;
};

/// False if the board would pass the limit.
bool add(std::vector<DeckEntry>& board, const std::string& name, int count) {
  int room = static_cast<int>(limits::deck_cards);
  for (const DeckEntry& entry : board) room -= entry.count;
  if (count < 0 || count > room) return false;
  if (const auto same = std::ranges::find(board, name, &DeckEntry::name); same != board.end()) {
    same->count += count;
  } else if (count > 0) {
    board.push_back({name, count});
  }
  return true;
}

bool add_all(std::vector<DeckEntry>& board, const JsonValue& ids, const CardPool& pool) {
  return std::ranges::all_of(list_of(ids), [&](const JsonValue& id) {
    const PoolCard* card = pool.find(id);
    return card != nullptr && add(board, (*pool.names())[card->name], 1);
  });
}

std::optional<Deck> read_deck(const JsonValue& list, const CardPool& pool) {
  constexpr std::array lands{std::pair{"W", "Plains"},   std::pair{"U", "Island"}, std::pair{"B", "Swamp"},
                             std::pair{"R", "Mountain"}, std::pair{"G", "Forest"}, std::pair{"C", "Wastes"}};
  Deck deck;
  if (!add_all(deck.main, json_member(list, "main"), pool)) return std::nullopt;
  if (!add_all(deck.sideboard, json_member(list, "side"), pool)) return std::nullopt;
  for (const auto& [letter, name] : lands) {
    if (!add(deck.main, name, json_int(json_member(list, "lands"), letter).value_or(0))) return std::nullopt;
  }
  return deck;
}

}  // namespace

Seat read_seat(const std::string& key, const JsonValue& user, const CardPool& pool) {
  Seat seat{
      .key = key, .player = printable(trim(json_string(user, "userName"))), .bot = json_flag(user, "isBot")};
  PickReader reader(pool, seat);
  for (const JsonValue& entry : list_of(json_member(user, "picks"))) reader.read(entry);
  // A hidden deck has only its hashes.
  if (const JsonValue& list = json_member(user, "decklist"); !list_of(json_member(list, "main")).empty()) {
    seat.deck = read_deck(list, pool);
    seat.deck_unreadable = !seat.deck;
  }
  return seat;
}

}  // namespace ninthpick::draftmancer
