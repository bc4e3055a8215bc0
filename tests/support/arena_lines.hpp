// The lines of an invented Arena log, whose cards have small numbers.
#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

#include "tests/support/logs.hpp"

namespace ninthpick::test::arena_lines {

inline constexpr std::string_view premier = "PremierDraft_TST_20260101";
inline constexpr std::string_view quick = "QuickDraft_TST_20260101";

/// JSON as a string within JSON.
inline std::string wrapped(std::string_view key, const std::string& json) {
  return fmt::format(R"({{"{}":"{}"}})", key, replaced(json, R"(["\\])", R"(\\\0)"));
}

inline std::string request(std::string_view name, const std::string& members) {
  return fmt::format("[UnityCrossThreadLogger]==> {} {}\r\n", name, wrapped("request", "{" + members + "}"));
}

inline std::string old_request(std::string_view name, const std::string& members) {
  return fmt::format("[UnityCrossThreadLogger]==> {} {}\n", name,
                     wrapped("request", wrapped("Payload", "{" + members + "}")));
}

inline std::string enter(std::string_view event) {
  return request("EventJoin", fmt::format(R"("EventName":"{}","EntryCurrencyType":"Gem")", event));
}

inline std::string notify(int pick, std::string_view cards, std::string_view draft = "a") {
  return fmt::format(
      R"([UnityCrossThreadLogger]Draft.Notify {{"draftId":"{}","SelfPick":{},"SelfPack":1,"PackCards":"{}"}}{})",
      draft, pick, cards, '\n');
}

inline std::string take(int pick, std::string_view cards, std::string_view draft = "a") {
  return request("EventPlayerDraftMakePick",
                 fmt::format(R"("DraftId":"{}","GrpIds":[{}],"Pack":1,"Pick":{})", draft, cards, pick));
}

inline std::string bot_pack(int pick, std::string_view cards, std::string_view pool) {
  return wrapped(
             "Payload",
             fmt::format(
                 R"({{"EventName":"{}","PackNumber":0,"PickNumber":{},"DraftPack":[{}],"PickedCards":[{}]}})",
                 quick, pick, cards, pool)) +
         "\n";
}

inline std::string bot_take(int pick, int card) {
  return request(
      "BotDraftDraftPick",
      fmt::format(R"("EventName":"{}","PickInfo":{{"CardIds":["{}"],"PackNumber":0,"PickNumber":{}}})", quick,
                  card, pick));
}

inline std::string deck(int main, int copies, int side, std::string_view event = premier) {
  return request(
      "EventSetDeckV2",
      fmt::format(R"("EventName":"{0}","Deck":{{"MainDeck":[{{"cardId":{1},"quantity":{2}}},)"
                  R"({{"cardId":{3},"quantity":0}}],"Sideboard":[{{"cardId":{3},"quantity":1}}]}})",
                  event, main, copies, side));
}

inline std::string human_log() {
  return enter(premier) + take(1, "1") + notify(2, "2,3,12") + take(2, "12") + notify(3, "5,6");
}

}  // namespace ninthpick::test::arena_lines
