#include "ingest/decks/custom_card.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>

#include "core/cards/card_name.hpp"
#include "core/cards/mana_cost.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr std::string_view types =
    "basic|legendary|snow|kindred|artifact|enchantment|land|creature|planeswalker|battle|instant|sorcery";
constexpr std::string_view land_types = "plains|island|swamp|mountain|forest";
constexpr std::string_view keywords =
    "flying|first strike|double strike|deathtouch|defender|flash|haste|hexproof|indestructible|lifelink|"
    "menace|reach|trample|vigilance|prowess|shroud|fear|intimidate|shadow|infect|wither|convoke|delve|"
    "changeling|exalted|persist|undying";
constexpr std::string_view keywords_with_cost =
    "morph|megamorph|disguise|cycling|basic landcycling|plainscycling|islandcycling|swampcycling|"
    "mountaincycling|forestcycling|kicker|flashback|equip|ward";
constexpr std::string_view rarities = "common|uncommon|rare|mythic";
constexpr std::string_view symbols = R"((?:\{[^{}]*\})+)";
constexpr std::size_t longest_definition = 2000;

std::string capitalised(std::string_view word) {
  return to_upper(word.substr(0, 1)) + to_lower(word.substr(1));
}

/// Throws at a symbol that is not mana.
std::string checked_mana(std::string_view written) {
  std::string mana = to_upper(written);
  std::erase(mana, ' ');
  static const RE2 slip(R"((\{\d{3,}\}))");  // Only a joke card costs a hundred.
  if (std::string unread = ManaCost(mana).unread; !unread.empty() || RE2::PartialMatch(mana, slip, &unread)) {
    throw Error(excerpt(unread) +
                " is no mana symbol; write symbols such as {2}, {G}, {W/U}, {2/W}, {B/P}, {C}, {S} or {X}");
  }
  return mana;
}

class Definition {
 public:
  explicit Definition(std::string_view text) : rest_(text.data(), text.size()) {
    static const RE2 cost(R"(\s*((?:\{[^{}]*\}\s*)+))");
    static const RE2 gap(R"([\s|,;.]*)");
    if (take(cost)) face_.mana_cost = checked_mana(word_);
    while (RE2::Consume(&rest_, gap) && !rest_.empty()) {
      if (!read_kind() && !read_ability() && !read_duel_effect()) refuse();
    }
  }

  Card card(std::string_view name) {
    const bool land = has_type("Land");
    if (land && !face_.mana_cost.empty())
      throw Error("a land has no cost; say what it makes, as in \"Dual | land | add {W} or {U}\"");
    if (!land && face_.mana_cost.empty())
      throw Error("this card has no cost; write it after the name, as in \"Bear | {1}{G} | 2/2\", or {0}");
    if (has_type("Creature") && face_.power.empty())
      throw Error("this creature has no power and toughness; add them, as in \"2/2\"");
    if (!face_.power.empty() && !has_type("Creature") && subtypes_.find("Vehicle") == std::string::npos)
      types_.emplace_back("Creature");
    face_.name = name;
    face_.type_line =
        join(types_, " ") + (subtypes_.empty() ? "" : (types_.empty() ? "—" : " —") + subtypes_);
    face_.colors = ManaCost(face_.mana_cost).colors();
    face_.text = rules_text(land);
    Card card{.name = face_.name,
              .layout = "normal",
              .mana_value = static_cast<double>(ManaCost(face_.mana_cost).mana_value),
              .colors = face_.colors,
              .color_identity = face_.colors | ManaCost(join(makes_, "")).colors(),
              .faces = {face_}};
    if (rarity_) card.printings.push_back({.rarity = *rarity_});
    return card;
  }

 private:
  static std::string any_of(std::string_view words) { return fmt::format(R"((?i)({})\b)", words); }

  bool take(const RE2& pattern) { return RE2::Consume(&rest_, pattern, &word_); }
  [[nodiscard]] bool has_type(std::string_view type) const { return std::ranges::count(types_, type) > 0; }

  void add_type(const std::string& type) {
    if (!has_type(type)) types_.push_back(type);
  }

  void add_subtypes(const std::string& words) {
    const auto basics = split(land_types, '|');
    for (const std::string_view word : split(words, ' ')) {
      if (word.empty()) continue;
      subtypes_ += " " + capitalised(word);
      const auto basic = std::ranges::find(basics, to_lower(word));
      if (basic == basics.end()) continue;
      add_type("Land");
      makes_.push_back(
          fmt::format("{{{}}}", color_letters[static_cast<std::size_t>(basic - basics.begin())]));
    }
  }

  bool read_kind() {
    static const RE2 body(R"((\d{1,3}|\*)/(\d{1,3}|\*))");
    static const RE2 type(fmt::format(R"((?i)({})(?:\s+|$|\b))", types));
    static const RE2 landcycling(R"((?i)basic landcycling)");
    static const RE2 land_type(any_of(land_types));
    static const RE2 subtypes(R"((?:—|–|-)\s*(\pL[\pL' -]*))");
    static const RE2 rarity(any_of(rarities));
    if (re2::StringPiece ahead = rest_; RE2::Consume(&ahead, landcycling)) return false;
    if (face_.power.empty() && RE2::Consume(&rest_, body, &face_.power, &face_.toughness)) return true;
    if (take(type)) {
      add_type(capitalised(word_));
    } else if (take(land_type) || take(subtypes)) {
      add_subtypes(word_);
    } else if (take(rarity)) {
      rarity_ = parse_rarity(word_);
    } else {
      return false;
    }
    return true;
  }

  bool read_ability() {
    static const RE2 keyword(any_of(keywords));
    static const RE2 costed(fmt::format(R"((?i)({})\s*({}))", keywords_with_cost, symbols));
    static const RE2 draw(R"((?i)draw\s+([1-9]\d?|a)\b(?:\s+cards?\b)?)");
    static const RE2 search(R"((?i)search\s+(#[^\s|,;]+|"[^"]+"|\pL+))");
    static const RE2 add(fmt::format(R"((?i)adds?\s+(any\b|{0}(?:\s*(?:,\s*or|,|or)\s*{0})*))", symbols));
    static const RE2 tapped(any_of("(?:enters )?tapped"));
    static const RE2 quoted(R"re("([^"]+)")re");
    if (std::string cost; RE2::Consume(&rest_, costed, &word_, &cost)) {
      abilities_.push_back(capitalised(word_) + " " + checked_mana(cost));
    } else if (take(keyword)) {
      keywords_.push_back(keywords_.empty() ? capitalised(word_) : to_lower(word_));
    } else if (take(draw)) {
      const int cards = parse_int(word_).value_or(1);
      abilities_.push_back(cards == 1 ? "Draw a card." : fmt::format("Draw {} cards.", cards));
    } else if (take(search)) {
      abilities_.push_back(fmt::format("Search your library for {} and put it into your hand.",
                                       word_.starts_with('#') ? to_lower(word_) : word_));
    } else if (take(add)) {
      add_mana();
    } else if (take(tapped)) {
      tapped_ = true;
    } else if (take(quoted)) {
      abilities_.push_back(word_);
    } else {
      return false;
    }
    return true;
  }

  bool read_duel_effect() {
    static const RE2 destroy(any_of("destroy"));
    static const RE2 counted(R"((?i)(damage|drain|gain)\s+([1-9]\d?)\b(?:\s+life\b)?)");
    if (take(destroy)) {
      abilities_.emplace_back("Destroy target creature.");
      return true;
    }
    int amount = 0;
    if (!RE2::Consume(&rest_, counted, &word_, &amount)) return false;
    if (equal_ignoring_case(word_, "damage")) {
      abilities_.push_back(fmt::format("This card deals {} damage to any target.", amount));
    } else if (equal_ignoring_case(word_, "drain")) {
      abilities_.push_back(fmt::format("Each opponent loses {0} life and you gain {0} life.", amount));
    } else {
      abilities_.push_back(fmt::format("You gain {} life.", amount));
    }
    return true;
  }

  void add_mana() {
    static const RE2 choice(fmt::format("({})", symbols));
    static const RE2 made(R"((?:\{[WUBRGC]\})+)");
    any_color_ = any_color_ || equal_ignoring_case(word_, "any");
    re2::StringPiece choices(word_);
    for (std::string mana; RE2::FindAndConsume(&choices, choice, &mana);) {
      makes_.push_back(to_upper(mana));
      if (!RE2::FullMatch(makes_.back(), made))
        throw Error(excerpt(mana) + " cannot be added; write {W}, {U}, {B}, {R}, {G}, {C} or \"add any\"");
    }
  }

  [[nodiscard]] std::string rules_text(bool land) const {
    std::vector<std::string> lines;
    if (!keywords_.empty()) lines.push_back(join(keywords_, ", "));
    if (tapped_) lines.push_back(face_.name + " enters tapped.");
    const std::string_view adds = has_type("Instant") || has_type("Sorcery") ? "Add" : "{T}: Add";
    if (any_color_) {
      lines.push_back(fmt::format("{} one mana of any color.", adds));
    } else if (makes_.size() > 2) {
      lines.push_back(fmt::format("{} {}, or {}.", adds,
                                  join(std::span(makes_).first(makes_.size() - 1), ", "), makes_.back()));
    } else if (!makes_.empty()) {
      lines.push_back(fmt::format("{} {}.", adds, join(makes_, " or ")));
    } else if (land && abilities_.empty()) {
      lines.emplace_back("{T}: Add {C}.");
    }
    lines.insert(lines.end(), abilities_.begin(), abilities_.end());
    return join(lines, "\n");
  }

  [[noreturn]] void refuse() const {
    const std::string_view rest(rest_.data(), rest_.size());
    const std::string_view word = rest.substr(0, rest.find_first_of(" \t|,;"));
    std::vector<std::string> words{"draw", "search", "add", "tapped", "destroy", "damage", "drain", "gain"};
    for (const std::string_view list : {types, land_types, keywords, keywords_with_cost, rarities}) {
      for (const std::string_view known : split(list, '|')) words.emplace_back(known);
    }
    const auto nearest = nearest_name(word, words);
    throw Error(fmt::format("{} is not understood in a card's definition; {}", excerpt(word),
                            nearest && !equal_ignoring_case(*nearest, word)
                                ? fmt::format("did you mean \"{}\"?", *nearest)
                                : "write a cost such as {1}{G} or \"land\", then 2/2, types, keywords, morph "
                                  "{2}, draw 2, destroy, damage 3, gain 2, search #tag, "
                                  "add {G} or tapped, and put other rules text in quotes"));
  }

  re2::StringPiece rest_;
  std::string word_;  ///< What take() last matched.
  CardFace face_;
  std::vector<std::string> types_;
  std::string subtypes_;  ///< Each after a space.
  std::vector<std::string> keywords_;
  std::vector<std::string> abilities_;
  std::vector<std::string> makes_;
  std::optional<Rarity> rarity_;
  bool any_color_ = false;
  bool tapped_ = false;
};

}  // namespace

Card custom_card(std::string_view name, std::string_view definition) {
  if (definition.size() > longest_definition)
    throw Error(fmt::format("this definition is past the limit of {} bytes; shorten it", longest_definition));
  return Definition(definition).card(name);
}

}  // namespace ninthpick
