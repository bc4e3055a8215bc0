#include "ingest/cards/card_data.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cctype>
#include <optional>

#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/cards/booster.hpp"
#include "ingest/cards/card_fields.hpp"
#include "ingest/cards/mtgjson.hpp"
#include "ingest/cards/scryfall.hpp"
#include "ingest/input/encoding.hpp"
#include "ingest/input/json_input.hpp"

namespace ninthpick {
namespace {

constexpr const char* not_card_data =
    "this is not card data; give MTGJSON's AllPrintings, one of its set files, a Scryfall bulk file or "
    "17Lands' cards.csv";
constexpr std::size_t most_warnings = 5;
/// Scryfall's card objects have under a hundred.
constexpr std::size_t most_card_members = 256;

/// The bulkiest members that nothing reads.
constexpr std::array<std::string_view, 14> unread_members{
    "all_parts", "artist",  "flavorText",   "image_uris",   "legalities",    "originalText",   "prices",
    "printings", "rulings", "purchaseUrls", "related_uris", "purchase_uris", "sourceProducts", "variations"};
/// The containers that are read in a Scryfall card.
constexpr std::array<std::string_view, 5> card_containers{"card_faces", "colors", "color_identity",
                                                          "frame_effects", "promo_types"};

/// An outermost object is MTGJSON's envelope, a Scryfall list or a Scryfall card. Its members tell which.
class CardDataReader : public JsonVisitor {
 public:
  CardDataReader(const std::string& name, CardSink& sink) : name_(name), sink_(sink) {}

  JsonChoice choose(JsonPath path, JsonKind kind) override {
    if (path.empty() || (path.size() == 1 && path[0] == "data")) {
      if (kind == JsonKind::array) list_depth_ = path.size() + 1;
      if (kind == JsonKind::object && !path.empty()) open_set(path, "");
      return JsonChoice::enter;
    }
    if (path.size() == list_depth_) return JsonChoice::keep;
    if (!set_) return std::ranges::count(card_containers, path[0]) > 0 ? JsonChoice::keep : JsonChoice::skip;
    if (path.size() > set_depth_ + 1) {
      const bool wanted = path[set_depth_] == "cards" || is_drafted_booster(path.back());
      return wanted ? JsonChoice::keep : JsonChoice::skip;
    }
    if (path.back() == "cards" || path.back() == "booster") return JsonChoice::enter;
    if (path.size() != 2 || kind != JsonKind::object || !is_set_code(path.back())) return JsonChoice::skip;
    open_set(path, path.back());
    return JsonChoice::enter;
  }

  void value(JsonPath path, JsonValue& value, std::size_t line) override {
    if (path.empty()) throw InputError(name_, line, not_card_data, kinds::not_card_data);
    if (path.size() == list_depth_) {
      add_scryfall(value, line);
    } else if (!set_) {
      if (outermost_.size() < most_card_members) outermost_[path[0]] = std::move(value);
    } else if (path.size() == set_depth_ + 1) {
      set_->add_field(path.back(), value);
    } else if (path[set_depth_] == "booster") {
      for (const auto& code : json_strings(value, "sourceSetCodes"))
        summary_.booster_sets.insert(to_upper(code));
      boosters_[path.back()] = std::move(value);
    } else if (!set_->add_face(value)) {
      pass_over(line);
    }
  }

  void leave(JsonPath path, std::size_t line) override {
    if (path.size() + 1 == list_depth_) {
      list_depth_ = 0;
      had_data_ = !path.empty();
    } else if (path.empty()) {
      if (!std::exchange(had_data_, false)) add_scryfall(outermost_, line);
      outermost_.clear();
    } else if (path.size() == set_depth_) {
      set_->add_boosters(boosters_);
      summary_.printings += set_->finish();
      set_.reset();
      had_data_ = true;
      if (path.size() > 1) open_set(path.first(1), "");
    }
  }

  [[nodiscard]] bool ignores(std::string_view key) const override {
    return std::ranges::find(unread_members, key) != unread_members.end();
  }

  CardDataSummary finish() {
    if (summary_.printings + game_aids_ == 0) {
      throw InputError(name_, 0, fmt::format("no cards were found, so {}", not_card_data),
                       kinds::not_card_data);
    }
    if (passed_over_ > most_warnings) {
      summary_.warnings.push_back(
          {name_, 0, fmt::format("{} entries in all were passed over", with_commas(passed_over_))});
    }
    return std::move(summary_);
  }

 private:
  /// A set's own members start with a small letter.
  static bool is_set_code(std::string_view key) { return !key.empty() && (key[0] < 'a' || key[0] > 'z'); }

  void open_set(JsonPath path, std::string_view code) {
    set_.emplace(sink_, code);
    set_depth_ = path.size();
    boosters_.clear();
  }

  void add_scryfall(const JsonValue& object, std::size_t line) {
    if (!is_scryfall_card(object)) return pass_over(line);
    if (is_game_aid(json_string(object, "layout"), json_string(object, "type_line"))) {
      ++game_aids_;
      return;
    }
    const auto entry = scryfall_entry(object);
    if (!entry) return pass_over(line);
    if (const CardSet set = scryfall_set(object); !set.code.empty()) {
      sink_.add_set(set, json_string(object, "set_type"));
    }
    sink_.add_card(*entry);
    ++summary_.printings;
  }

  void pass_over(std::size_t line) {
    if (++passed_over_ > most_warnings) return;
    summary_.warnings.push_back({name_, line, "an entry that is not a card with a name was passed over"});
  }

  const std::string& name_;
  CardSink& sink_;
  CardDataSummary summary_;
  std::size_t passed_over_ = 0;
  std::size_t game_aids_ = 0;
  JsonValue outermost_ = JsonValue::object();
  bool had_data_ = false;
  std::size_t list_depth_ = 0;  ///< The length of the path to a Scryfall list's elements; 0 outside one.
  std::optional<MtgjsonSet> set_;
  std::size_t set_depth_ = 0;  ///< The length of the path to `set_`.
  JsonValue boosters_ = JsonValue::object();
};

bool starts_like_json(ByteStream& input) {
  constexpr std::size_t sniffed_bytes = 4096;
  const std::string start(trim(decode_text(std::string(input.peek(sniffed_bytes)))));
  // Arena's log starts with a bracket too.
  const bool array = start.starts_with('[') &&
                     (start.size() == 1 || std::isalpha(static_cast<unsigned char>(start[1])) == 0);
  return start.empty() || start.starts_with('{') || array;
}

}  // namespace

CardDataSummary read_card_data(ByteStream& input, CardSink& sink) {
  if (const auto decoded = open_utf16(input)) return read_card_data(*decoded, sink);
  if (!starts_like_json(input)) throw InputError(input.name(), 1, not_card_data, kinds::not_card_data);
  CardDataReader reader(input.name(), sink);
  scan_json(input, reader);
  return reader.finish();
}

}  // namespace ninthpick
