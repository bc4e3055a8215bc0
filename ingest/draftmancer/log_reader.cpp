#include "ingest/draftmancer/log_reader.hpp"

#include <fmt/chrono.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <ctime>

#include "core/drafts/draft_id.hpp"
#include "core/drafts/draft_shape.hpp"
#include "core/support/display_text.hpp"
#include "core/support/problem_kinds.hpp"
#include "ingest/draftmancer/pod.hpp"
#include "ingest/event_kind.hpp"
#include "ingest/hand_over.hpp"
#include "ingest/has_any.hpp"
#include "ingest/log_time.hpp"

namespace ninthpick {
namespace {

using namespace draftmancer;

/// A pod of eight writes about 1.5 MB.
constexpr std::size_t log_bytes = 64 * limits::megabyte;
constexpr std::size_t sniffed_bytes = 65536;
constexpr std::size_t most_seats = 100;
/// In seconds since 1970. No time between them can be read both as seconds and as milliseconds.
constexpr double year_1993 = 725'846'400;
constexpr double year_2200 = 7'258'118'400;

bool looks_like_card_data(std::string_view start) {
  return !has_any(start, {R"("carddata")", R"("sessionID")", R"("userName")"}) &&
         has_any(start, {R"("oracle_id")", R"("mana_cost")", R"("manaCost")", R"("baseSetSize")",
                         R"("scryfall_uri")"});
}

/// Draftmancer writes milliseconds, and other tools' copies may have seconds. The fraction is dropped so that
/// both give the same IDs.
std::int64_t start_of(const JsonValue& log) {
  const double time = json_number(log, "time").value_or(parse_double(json_string(log, "time")).value_or(0));
  const double seconds = time > year_2200 ? time / 1000 : time;
  const bool is_date = seconds >= year_1993 && seconds <= year_2200;
  if (!is_date) throw Error(R"(its "time" is no date in seconds or milliseconds since 1970)");
  return static_cast<std::int64_t>(seconds);
}

std::vector<std::string> sets_in_settings(const JsonValue& log) {
  std::vector<std::string> codes;
  for (const char* key : {"setRestriction", "customBoosters"}) {
    for (const auto& code : json_strings(log, key))
      codes.push_back(code.starts_with("random") ? "RANDOM" : to_upper(code));
  }
  return codes;
}

/// Throws Error, with cause and remedy, unless this is the log of a booster draft.
void check_kind(const JsonValue& log) {
  if (!json_member(log, "users").is_object() || !(log.contains("sessionID") || log.contains("carddata"))) {
    throw Error(
        R"(is JSON but no Draftmancer log: it lacks "users" or "sessionID"; check that it is the right file)",
        kinds::not_a_log);
  }
  if (const std::string& type = json_string(log, "type"); !type.empty() && type != "Draft") {
    throw Error(
        quoting({.reason = "is Draftmancer's log of a {}, where no packs are passed round a table, so its "
                           "picks cannot be compared with a booster draft's; leave this log out",
                 .kind = kinds::not_booster_draft},
                {{type, "game"}}));
  }
  if (!json_member(log, "carddata").is_object()) {
    throw Error(
        "is a Draftmancer log without \"carddata\", so its cards have no names; use a log of version 2.0 "
        "or later, or export it from Draftmancer in MTGO's format",
        kinds::bad_log);
  }
}

/// What all the seats' drafts have in common.
Draft pod_of(const JsonValue& log) {
  const JsonValue& session = json_member(log, "sessionID");
  if (session.is_null() || json_member(log, "time").is_null())
    throw Error(R"(it lacks the "sessionID" and "time" that tell one draft from another)");
  const std::int64_t start = start_of(log);
  return {.source = std::string(sources::draftmancer),
          .pod = fmt::format(
              "{}@{}", printable(session.is_string() ? session.get<std::string>() : session.dump()), start),
          .time = parse_log_time(
              fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(static_cast<std::time_t>(start))))};
}

/// A fault in any part loses the whole log.
Problem of_whole_log(Problem fault) {
  const auto extend = [](std::string& cause) {
    cause = fmt::format("no seat of this Draftmancer log was imported: {}; download the log again", cause);
  };
  extend(fault.reason);
  if (fault.quotation) extend(fault.quotation->reason_without);
  if (fault.kind != kinds::over_limit) fault.kind = kinds::damaged_file;
  return fault;
}

class LogVisitor : public JsonVisitor {
 public:
  LogVisitor(const std::string& path, DraftReceiver& receiver) : path_(path), receiver_(receiver) {}

  JsonChoice choose(JsonPath path, JsonKind kind) override {
    return path.empty() && kind == JsonKind::array ? JsonChoice::enter : JsonChoice::keep;
  }

  [[nodiscard]] bool ignores(std::string_view key) const override {
    return key == "image_uris" || key == "related_cards";
  }

  void value(JsonPath /*path*/, JsonValue& log, std::size_t line) override {
    try {
      check_kind(log);
    } catch (const Error& error) {
      // One message does for a file of other JSON, however many values it has.
      if (!log.contains("users")) throw InputError(placed(error.problem(), line));
      receiver_.reject(placed(error.problem(), line));
      return;
    }
    std::optional<CardPool> pool;
    Draft pod;
    std::vector<Seat> seats;
    try {
      pod = pod_of(log);
      pool.emplace(json_member(log, "carddata"));
      const JsonValue& users = json_member(log, "users");
      if (users.size() > most_seats)
        throw Error(fmt::format("it is past the limit of {} seats", most_seats), kinds::over_limit);
      for (const auto& [key, user] : users.items()) seats.push_back(read_seat(key, user, *pool));
    } catch (const Error& error) {
      receiver_.reject(placed(of_whole_log(error.problem()), line));
      return;
    }
    pod.names = pool->names();
    pod.claim = claim_of(seats, sets_in_settings(log));
    if (send(std::move(pod), std::move(seats), line) == 0) return;
    for (const Card& card : pool->described()) receiver_.take_card(card);
  }

 private:
  [[nodiscard]] Problem placed(Problem problem, std::size_t line) const {
    problem.path = path_;
    problem.line = line;
    return problem;
  }

  /// Says how many drafts there were.
  std::size_t send(Draft pod, std::vector<Seat> seats, std::size_t line) {
    const bool ordered = seat_in_order(seats);
    pod.set = pod.claim.set;
    std::vector<const PickList*> picks(seats.size());
    std::ranges::transform(seats, picks.begin(), [](const Seat& seat) { return &seat.picks; });
    pod.kind = kind_by_picks(picks);
    pod.seats = static_cast<int>(seats.size());
    for (std::size_t i = 0; ordered && i < seats.size(); ++i) pod.players.push_back(seats[i].player);
    std::size_t sent = 0;
    for (Seat& seat : seats) {
      if (seat.picks.empty()) continue;
      Draft draft = pod;
      ++sent;
      draft.id = draft_id_from_key(sources::draftmancer, pod.pod + "\n" + seat.key);
      if (ordered) draft.seat = static_cast<int>(sent);
      draft.bot = seat.bot;
      draft.picks = std::move(seat.picks);
      draft.lap = ordered ? pod.seats : find_lap(draft.picks, pod.seats);
      draft.deck = std::move(seat.deck);
      if (seat.deck_unreadable) {
        receiver_.warn({path_,
                        line,
                        fmt::format("the deck of draft {} has unnamed cards or more than {} and was left out",
                                    draft.id, limits::deck_cards),
                        kinds::deck_left_out,
                        {{"id", draft.id}}});
      }
      hand_over({std::move(draft), path_, line, {}}, receiver_);
    }
    if (sent == 0) {
      receiver_.warn(
          {path_, line, "this Draftmancer log shows nobody's picks, so it adds nothing", kinds::no_picks});
    } else if (sent < seats.size()) {
      receiver_.warn(
          {path_, line,
           fmt::format("this log hides the picks of {} of its {} seats; the session's owner can share "
                       "the full log, which adds them",
                       seats.size() - sent, seats.size()),
           kinds::hidden_seats});
    }
    return sent;
  }

  const std::string& path_;
  DraftReceiver& receiver_;
};

}  // namespace

bool looks_like_json(std::string_view start) {
  start = trim(start);
  if (start.starts_with('[')) start = trim(start.substr(1));
  return start.starts_with('{') && trim(start.substr(1)).starts_with('"');
}

void read_draftmancer_log(ByteStream& file, DraftReceiver& receiver) {
  if (looks_like_card_data(file.peek(sniffed_bytes))) {
    throw InputError(file.name(), 0, "holds card data, not drafts", kinds::cards_not_log);
  }
  LogVisitor visitor(file.name(), receiver);
  scan_json(file, visitor, log_bytes);
}

}  // namespace ninthpick
