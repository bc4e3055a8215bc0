#include "ingest/arena/log_reader.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/arena_card.hpp"
#include "core/draft_id.hpp"
#include "core/draft_shape.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "ingest/arena/draft_tracker.hpp"
#include "ingest/arena/event_name.hpp"
#include "ingest/event_kind.hpp"
#include "ingest/has_any.hpp"
#include "ingest/input/json_input.hpp"
#include "ingest/input/line_stream.hpp"
#include "ingest/log_time.hpp"

namespace ninthpick {
namespace {

using namespace arena;

/// A catalogue that has a set may still lack its bonus sheet and its lands, but never a third of its cards.
constexpr std::size_t cards_per_unknown = 3;
/// In a log of one or two picks, so few unknown cards say nothing about the catalogue.
constexpr std::size_t few_unknown = 3;
constexpr std::size_t ids_listed = 5;
constexpr std::string_view detailed_logs_remedy =
    "in Arena, tick Options > Account > Detailed Logs (Plugin Support) and restart it before you draft";

/// Among people the key is Arena's id, with no seat since the log gives none; see core/draft_parts.hpp. Among
/// bots it is the first pack, in ids so that it depends on no catalogue.
std::string key_of(const LoggedDraft& logged) {
  if (!logged.among_bots()) return logged.draft_id;
  for (const auto& [place, step] : logged.steps) {
    if (!step.pool) continue;
    std::string key = fmt::format("bots {}.{}", place.pack, place.number);
    for (Ids ids : {step.cards, *step.pool}) {
      std::ranges::sort(ids);
      key += ':';
      for (const int id : ids) key += fmt::format(" {}", id);
    }
    return key;
  }
  return {};
}

std::set<int> ids_of(const LoggedDraft& logged) {
  std::set<int> ids;
  for (const auto& [place, step] : logged.steps) {
    ids.insert(step.cards.begin(), step.cards.end());
    ids.insert(step.taken.begin(), step.taken.end());
  }
  return ids;
}

/// Turns ids into names, and logged drafts into drafts.
class DraftMaker {
 public:
  DraftMaker(const std::string& path, const CardLookup& cards, DraftReceiver& receiver)
      : path_(path), cards_(cards), receiver_(receiver) {}

  void send(const LoggedDraft& logged) {
    const std::string key = key_of(logged);
    const std::set<int> ids = ids_of(logged);
    if (key.empty() || ids.empty()) {
      receiver_.warn({path_, logged.line, "this draft has no whole pack in the log, so it adds nothing"});
      return;
    }
    const EventName event = parse_event_name(logged.event);
    if (auto reason = catalogue_fault(logged, event, ids)) {
      receiver_.reject({path_, logged.line, std::move(*reason)});
      return;
    }
    FoundDraft found{.path = path_, .line = logged.line};
    Draft& draft = found.draft;
    draft.id = draft_id_from_key(sources::arena, key);
    draft.source = sources::arena;
    draft.event = event.type;
    draft.pod = logged.draft_id;
    draft.names = names_;
    if (logged.takes_two()) {
      draft.kind = EventKind::pick_two;
      draft.seats = pick_two_seats;
    }
    if (logged.among_bots()) draft.kind = EventKind::bot;
    if (!logged.player.empty()) {
      draft.players = {logged.player};
      draft.seat = 1;
    }
    draft.time = parse_log_time(logged.time);
    draft.claim = claim_of(event, ids);
    draft.set = draft.claim.set;
    add_picks(logged, found);
    draft.lap = find_lap(draft.picks, draft.seats);
    add_decks_and_past(logged, draft);
    warn_of_stand_ins(logged, ids);
    receiver_.take(std::move(found));
  }

 private:
  const Card& card(int id) {
    const auto [entry, is_new] = by_id_.try_emplace(id);
    if (is_new) entry->second = cards_.find_by_arena_id(id).value_or(Card{.name = arena_stand_in(id)});
    return entry->second;
  }

  bool is_unknown(int id) { return arena_id_in(card(id).name).has_value(); }

  std::vector<NameId> named(const Ids& ids) {
    std::vector<NameId> names;
    names.reserve(ids.size());
    for (const int id : ids) names.push_back(names_->intern(card(id).name));
    return names;
  }

  std::optional<std::string> catalogue_fault(const LoggedDraft& logged, const EventName& event,
                                             const std::set<int>& ids) {
    const std::string what = logged.event.empty() ? "this draft" : "the draft " + excerpt(logged.event);
    constexpr std::string_view remedy = "run \"ninthpick cards update\", then import the log again";
    if (cards_.empty()) {
      return fmt::format(
          "{} was not imported: Arena gives cards by number, and there is no card catalogue to name them; {}",
          what, remedy);
    }
    const auto unknown =
        static_cast<std::size_t>(std::ranges::count_if(ids, [&](int id) { return is_unknown(id); }));
    if (cards_per_unknown * unknown <= ids.size()) return std::nullopt;
    const auto in_catalogue = [&](const std::string& code) { return !cards_.names_in_set(code).empty(); };
    if (unknown <= few_unknown && std::ranges::any_of(event.codes, in_catalogue)) return std::nullopt;
    return fmt::format("{} was not imported: the card catalogue lacks {} of its {}; {}", what, unknown,
                       count_of(ids.size(), "card"), remedy);
  }

  /// A code in an event's name may be its sponsor's or its theme's, so most of the cards must bear it out.
  SetClaim claim_of(const EventName& event, const std::set<int>& ids) {
    if (!event.cube.empty()) return {.set = {.cube = event.cube}, .authority = SetAuthority::source};
    for (const std::string& code : event.codes) {
      const auto printed = [&](int id) {
        return std::ranges::count(card(id).printings, code, &Printing::set) > 0;
      };
      if (2 * std::ranges::count_if(ids, printed) > std::ssize(ids)) {
        return {.set = {.boosters = {code}}, .authority = SetAuthority::source};
      }
    }
    return {};
  }

  void add_picks(const LoggedDraft& logged, FoundDraft& found) {
    for (const auto& [place, step] : logged.steps) {
      const std::vector<NameId> cards = named(step.cards);
      const std::vector<NameId> taken = named(step.taken);
      const Pick pick{place.pack, place.number, cards, taken};
      const bool on_show = place == logged.steps.rbegin()->first && !logged.over;
      if (!taken.empty()) {
        found.draft.picks.push_back(pick);
        found.pick_lines.push_back(step.line);
      } else if (on_show && pick.pack_known()) {
        found.draft.pending.push_back(pick);
      } else if (pick.pack_known()) {
        receiver_.warn({path_, step.line,
                        fmt::format("pack {} pick {} was left out: {}", place.pack, place.number,
                                    step.requests.empty() ? "the log does not say what was taken"
                                                          : "the card asked for is not in the pack")});
      }
    }
  }

  /// Printings of one card become one entry.
  std::vector<DeckEntry> entries_of(const std::map<int, int>& copies_by_id) {
    std::map<std::string, int> by_name;
    for (const auto& [id, copies] : copies_by_id) by_name[card(id).name] += copies;
    std::vector<DeckEntry> entries;
    entries.reserve(by_name.size());
    for (const auto& [name, copies] : by_name) entries.push_back({name, copies});
    return entries;
  }

  void add_decks_and_past(const LoggedDraft& logged, Draft& draft) {
    for (const SentDeck& deck : logged.decks) {
      if (draft.deck) draft.past.decks.push_back(std::move(*draft.deck));
      draft.deck = Deck{entries_of(deck.main), entries_of(deck.sideboard)};
    }
    for (const auto& [place, step] : logged.steps) {
      if (!step.pool) continue;
      for (const int id : *step.pool) draft.past.taken.push_back(card(id).name);
      break;
    }
  }

  void warn_of_stand_ins(const LoggedDraft& logged, std::set<int> ids) {
    if (!logged.decks.empty()) {
      for (const auto* list : {&logged.decks.back().main, &logged.decks.back().sideboard}) {
        for (const auto& [id, copies] : *list) ids.insert(id);
      }
    }
    std::erase_if(ids, [&](int id) { return !is_unknown(id); });
    if (ids.empty()) return;
    std::vector<std::string> listed;
    for (const int id : ids) {
      if (listed.size() < ids_listed) listed.push_back(excerpt(arena_stand_in(id)));
    }
    receiver_.warn(
        {path_, logged.line,
         fmt::format("the card catalogue lacks {} of this draft, kept as {}{}; real names appear once "
                     "\"ninthpick cards update\" brings them",
                     count_of(ids.size(), "card"), join(listed, ", "),
                     ids.size() > ids_listed ? " and so on" : "")});
  }

  const std::string& path_;
  const CardLookup& cards_;
  DraftReceiver& receiver_;
  std::map<int, Card> by_id_;
  std::shared_ptr<NameTable> names_ = std::make_shared<NameTable>();
};

}  // namespace

bool looks_like_arena_log(std::string_view start) {
  return has_any(start, {"[UnityCrossThreadLogger]", "DETAILED LOGS: ", "Initialize engine version",
                         "Mono path[0]", "[UnityMemory]", "MTGA_Data", "Draft.Notify {", R"(\"DraftPack\")"});
}

bool becomes_arena_log(ByteStream& file) {
  constexpr std::size_t enough_to_tell_binary = 4096;
  return file.peek(enough_to_tell_binary).find('\0') == std::string_view::npos &&
         looks_like_arena_log(file.peek(limits::text_file_bytes));
}

void read_arena_log(ByteStream& file, const CardLookup& cards, DraftReceiver& receiver) {
  DraftTracker tracker;
  std::size_t switched_off_at = 0;
  std::string narrowed;
  LineStream lines(file, json_value_bytes);
  while (const auto line = lines.next()) {
    std::string_view text = line->text;
    // A crash can leave a run of zeros.
    if (text.find('\0') != std::string_view::npos) {
      narrowed = text;
      std::erase(narrowed, '\0');
      text = narrowed;
    }
    if (text.find("DETAILED LOGS: DISABLED") != std::string_view::npos) switched_off_at = line->number;
    if (std::string time = time_in(text); !time.empty()) tracker.note_time(std::move(time));
    if (std::string player = player_in(text); !player.empty()) tracker.note_player(std::move(player));
    const auto messages = line->shortened ? std::nullopt : read_messages(text);
    if (messages) {
      for (const Message& message : *messages) tracker.take(message, line->number);
    } else if (mentions_a_pick(text)) {
      receiver.warn(
          {file.name(), line->number,
           "this line about a pick is cut, damaged or past a limit, and was passed over; if Arena is "
           "still writing the log, import it again later"});
    }
  }

  const std::vector<LoggedDraft> drafts = tracker.finish();
  DraftMaker maker(file.name(), cards, receiver);
  for (const LoggedDraft& draft : drafts) maker.send(draft);
  if (!drafts.empty()) return;
  if (switched_off_at > 0) {
    throw InputError(
        file.name(), switched_off_at,
        fmt::format("Arena wrote this log with detailed logs switched off, so it holds no picks; {}",
                    detailed_logs_remedy));
  }
  receiver.warn(
      {file.name(), 0,
       fmt::format("this Arena log holds no draft; Arena starts a new log each time it opens, so try "
                   "Player-prev.log; if picks are never logged, then {}",
                   detailed_logs_remedy)});
}

}  // namespace ninthpick
