#include "ingest/arena/log_syntax.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <re2/re2.h>

#include <algorithm>
#include <utility>

#include "core/support/limits.hpp"
#include "core/support/text.hpp"
#include "ingest/event_kind.hpp"
#include "ingest/has_any.hpp"
#include "ingest/input/json_input.hpp"
#include "ingest/input/text.hpp"

namespace ninthpick::arena {
namespace {

/// Times and names stand within so many bytes of a line's start.
constexpr std::size_t head_bytes = 400;

/// A message on drafts holds what no draft can.
struct Unreadable : std::exception {};

JsonValue parse(std::string_view text) {
  return JsonValue::parse(text, nullptr, false);
}

/// Takes off the envelopes, each of which holds JSON as a string.
JsonValue unwrap(JsonValue value) {
  for (const char* key : {"request", "Payload", "payload"}) {
    const auto found = value.find(key);
    if (found == value.end()) continue;
    JsonValue inner = found->is_string() ? parse(found->get_ref<const std::string&>()) : std::move(*found);
    if (inner.is_object()) value = std::move(inner);
  }
  return value;
}

void add_ids(const JsonValue& value, Ids& ids) {
  if (value.is_null()) return;
  if (!value.is_string() && !value.is_number_integer()) throw Unreadable();
  const std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  for (const std::string_view field : split(text, ',')) {
    if (trim(field).empty()) continue;
    const auto id = parse_int(trim(field));
    if (!id || *id < 0) throw Unreadable();
    if (*id > 0) ids.push_back(*id);
  }
}

/// From the first of `keys` that has any: a number, a string, a comma-joined string or an array.
Ids ids_in(const JsonValue& object, std::initializer_list<std::string_view> keys,
           std::size_t most = limits::pack_cards) {
  Ids ids;
  for (const std::string_view key : keys) {
    // Iterating over a plain value visits that value.
    for (const JsonValue& element : json_member(object, key)) add_ids(element, ids);
    if (!ids.empty()) break;
  }
  if (ids.size() > most) throw Unreadable();
  return ids;
}

Place place_in(const JsonValue& object, std::string_view pack_key, std::string_view pick_key, int first) {
  const auto counted = [&](std::string_view key, int most) {
    const int number = json_int(object, key).value_or(-1);
    if (number < first || number >= most + first) throw Unreadable();
    return number - first + 1;
  };
  return {counted(pack_key, limits::boosters), counted(pick_key, static_cast<int>(limits::pack_cards))};
}

std::string text_in(const JsonValue& object, std::initializer_list<std::string_view> keys) {
  for (const std::string_view key : keys) {
    const std::string& text = json_string(object, key);
    if (text.size() > limits::name_bytes) throw Unreadable();
    if (!text.empty()) return text;
  }
  return {};
}

void add_deck(const std::string& event, const JsonValue& lists, std::vector<Message>& messages) {
  SentDeck deck{.event = event};
  for (const auto& [key, copies] :
       {std::pair("MainDeck", &deck.main), std::pair("Sideboard", &deck.sideboard)}) {
    std::size_t total = 0;
    for (const JsonValue& entry : json_member(lists, key)) {
      const int id = json_int(entry, "cardId").value_or(0);
      // A card that was moved out stays listed, with a quantity of 0.
      const int quantity = json_int(entry, "quantity").value_or(0);
      if (id <= 0 || quantity <= 0) continue;
      total += static_cast<std::size_t>(quantity);
      if (total > limits::deck_cards) return;
      (*copies)[id] += quantity;
    }
  }
  if (!deck.main.empty()) messages.emplace_back(std::move(deck));
}

void add_course(const JsonValue& course, std::vector<Message>& messages) {
  const std::string event = text_in(course, {"InternalEventName"});
  if (event.empty()) return;
  if (json_string(course, "CurrentModule") == "PlayerDraft") messages.emplace_back(Joined{event});
  if (json_member(course, "CardPool").size() <= limits::deck_cards) {
    messages.emplace_back(
        Course{event, text_in(course, {"DraftId"}), ids_in(course, {"CardPool"}, limits::deck_cards)});
  }
  add_deck(event, json_member(course, "CourseDeck"), messages);
}

std::optional<HumanPick> human_pick(const JsonValue& body) {
  HumanPick pick{.draft_id = to_lower(text_in(body, {"draftId", "DraftId"}))};
  if (pick.draft_id.empty()) return std::nullopt;
  if (body.contains("PackCards")) {
    pick.place = place_in(body, "SelfPack", "SelfPick", 1);
    pick.cards = ids_in(body, {"PackCards"});
  } else if (body.contains("GrpId") || body.contains("GrpIds")) {
    pick.place = place_in(body, "Pack", "Pick", 1);
    pick.requested = ids_in(body, {"GrpIds", "GrpId"});
  } else if (body.contains("CardsInPack")) {
    pick.event = text_in(body, {"EventId"});
    if (is_bot_event(pick.event)) return std::nullopt;
    pick.place = place_in(body, "PackNumber", "PickNumber", 1);
    pick.cards = ids_in(body, {"CardsInPack"});
    pick.recorded = ids_in(body, {"PickGrpIds", "PickGrpId"});
  } else {
    return std::nullopt;
  }
  return pick;
}

/// Until 2021 a draft among bots had the id "player:QuickDraft_ZNR_20201002:Draft", and no event's name.
std::string event_in_draft_id(const JsonValue& object) {
  const std::string id = text_in(object, {"draftId", "DraftId"});
  const auto parts = split(id, ':');
  return parts.size() == 3 ? std::string(parts[1]) : std::string();
}

/// The clients of those years wrote requests as remote calls, with a method and its parameters.
std::vector<Message> messages_of_call(const std::string& method, const JsonValue& call) {
  if (method == "Draft.MakeHumanDraftPick") {
    HumanPick pick{.draft_id = to_lower(text_in(call, {"draftId"})),
                   .place = place_in(call, "packNumber", "pickNumber", 1),
                   .requested = ids_in(call, {"cardId"})};
    if (pick.draft_id.empty()) throw Unreadable();
    return {std::move(pick)};
  }
  if (method != "Draft.MakePick") return {};
  return {BotPick{event_in_draft_id(call), place_in(call, "packNumber", "pickNumber", 0),
                  ids_in(call, {"cardId"})}};
}

std::vector<Message> messages_of(const JsonValue& body) {
  if (const JsonValue& call = json_member(body, "params"); call.is_object())
    return messages_of_call(json_string(body, "method"), call);
  std::vector<Message> messages;
  const std::string event = text_in(body, {"EventName"});
  const JsonValue& info = json_member(body, "PickInfo");
  if (auto pick = human_pick(body)) {
    messages.emplace_back(std::move(*pick));
  } else if (json_member(body, "DraftPack").is_array()) {
    messages.emplace_back(BotPack{event.empty() ? event_in_draft_id(body) : event,
                                  place_in(body, "PackNumber", "PickNumber", 0), ids_in(body, {"DraftPack"}),
                                  ids_in(body, {"PickedCards"}, limits::deck_cards)});
  } else if (info.contains("CardId") || info.contains("CardIds")) {
    messages.emplace_back(BotPick{event.empty() ? text_in(info, {"EventName"}) : event,
                                  place_in(info, "PackNumber", "PickNumber", 0),
                                  ids_in(info, {"CardIds", "CardId"})});
  } else if (body.contains("IsPickSuccessful")) {
    if (!json_flag(body, "IsPickSuccessful")) messages.emplace_back(PickRefused{});
  } else if (body.contains("IsBotDraft")) {
    if (!json_flag(body, "IsBotDraft")) messages.emplace_back(HumanDraftOver{event});
  } else if (body.contains("EntryCurrencyType")) {
    if (has_any(to_lower(event), {"draft"})) messages.emplace_back(Joined{event});
  } else if (!event.empty()) {
    add_deck(event, json_member(body, "Deck"), messages);
  } else {
    add_course(body, messages);
    add_course(json_member(body, "Course"), messages);
    for (const JsonValue& course : json_member(body, "Courses")) add_course(course, messages);
  }
  return messages;
}

/// A copy of a tracker's copy has two times, of which the second is the older.
std::string tracker_time(std::string_view head) {
  static const RE2 month_first(R"(^(?:<[^<>]*>,?)*<(\d\d:\d\d:\d\d) (\d\d)/(\d\d)/(\d\d)>)", RE2::Latin1);
  static const RE2 day_first(R"(^(?:<[^<>]*>,?)*<(\d\d)(\d\d)20(\d\d) (\d\d:\d\d:\d\d)>)", RE2::Latin1);
  std::string clock;
  std::string year;
  std::string month;
  std::string day;
  const bool found = RE2::PartialMatch(head, month_first, &clock, &month, &day, &year) ||
                     RE2::PartialMatch(head, day_first, &day, &month, &year, &clock);
  return found ? fmt::format("20{}-{}-{} {}", year, month, day, clock) : std::string();
}

}  // namespace

bool mentions_a_pick(std::string_view line) {
  static const RE2 words(R"(Draft\.Notify|MakePick \{|DraftPick \{|"(?:DraftPack|CardsInPack)\\*")",
                         RE2::Latin1);
  return RE2::PartialMatch(line, words);
}

std::optional<std::vector<Message>> read_messages(std::string_view line) {
  static const RE2 members(R"("(?:[dD]raftId|EventName|InternalEventName|IsPickSuccessful)\\*")",
                           RE2::Latin1);
  const std::size_t open = line.find('{');
  if (open == std::string_view::npos || !RE2::PartialMatch(line, members)) return std::vector<Message>{};
  const std::size_t close = line.rfind('}');
  if (close == std::string_view::npos || close < open) return std::nullopt;
  JsonValue value = parse(line.substr(open, close - open + 1));
  if (!value.is_object()) return std::nullopt;
  try {
    return messages_of(unwrap(std::move(value)));
  } catch (const Unreadable&) {
    return std::nullopt;
  }
}

bool is_detail(std::string_view line) {
  return has_any(line.substr(0, head_bytes), {"DETAILED LOGS: ENABLED", "]==> ", "Draft.Notify {"});
}

std::string time_in(std::string_view line) {
  static const RE2 own(
      R"(\[UnityCrossThreadLogger\](\d{1,4}[-./] ?\d\d?[-./] ?\d[^{]{0,20}?\d[:.]\d\d[:.]\d\d[^:{=<]{0,8}))",
      RE2::Latin1);
  const std::string_view head = line.substr(0, head_bytes);
  std::string time;
  if (RE2::PartialMatch(head, own, &time)) return std::string(trim(decode_text(time)));
  return head.starts_with('<') ? tracker_time(head) : time;
}

std::string player_in(std::string_view line) {
  static const RE2 login(R"((?:Updated account\. DisplayName:|Logged in successfully\. Display Name: |)"
                         R"("authenticateResponse".*"screenName": ?")([^",#]{1,100})[",#])",
                         RE2::Latin1);
  const std::string_view head = line.substr(0, 2 * head_bytes);
  std::string name;
  return RE2::PartialMatch(head, login, &name) ? std::string(trim(decode_text(name))) : name;
}

}  // namespace ninthpick::arena
