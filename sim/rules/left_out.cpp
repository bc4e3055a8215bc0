#include "sim/rules/left_out.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "sim/rules/pattern.hpp"

namespace ninthpick::rules {
namespace {

/// Keywords that change a cost, give another way to use the card, or cast more cards.
constexpr std::string_view cost_keywords =
    "affinity,assist,awaken,bargain,bestow,blitz,bloodrush,buyback,cascade,casualty,cleave,conspire,convoke,"
    "cumulative upkeep,cycling,dash,delve,disturb,dredge,echo,embalm,emerge,encore,entwine,escalate,escape,"
    "eternalize,evoke,firebending,flashback,foretell,freerunning,fuse,harmonize,impending,improvise,"
    "jump-start,kicker,madness,mayhem,miracle,more than meets the eye,multikicker,mutate,ninjutsu,"
    "offspring,overload,plot,prototype,prowl,rebound,recover,reinforce,replicate,retrace,sneak,spectacle,"
    "splice,spree,squad,surge,suspend,tiered,transmute,undaunted,unearth,warp,web-slinging";

void note_keywords(Reading& reading) {
  static const std::vector<std::string_view> keywords = split(cost_keywords, ',');
  static const Pattern rest(R"(^(?:$| ?—| \{| \d| for | onto | x\b))");
  for (const Ability& ability : reading.abilities) {
    if (ability.sentences.empty()) continue;
    for (const std::string_view field : split(ability.sentences.front(), ',')) {
      const std::string_view part = trim(field);
      for (const std::string_view keyword : keywords) {
        if (part.starts_with(keyword) && rest.in(part.substr(keyword.size())))
          reading.note(std::string(keyword) + " is left out");
      }
    }
  }
}

/// The expression is compiled and tried only if the text has one of the cues.
struct Topic {
  std::string_view cues;  ///< Parted by "|".
  const char* expression;
  const char* note;
};

constexpr std::string_view into_hand = "your hand";

constexpr auto topics = std::to_array<Topic>({
    {"cost", R"(~ costs? [^.\n]*(?:less|more))", "the change to its cost is left out"},
    {"to cast", R"((?:spells?|cast|turn) [^.~\n]*costs? [^.\n]*(?:less|more) to cast)",
     "its change to other spells' costs is left out"},
    {"convoke|delve|improvise|affinity", R"((?:have|has) (?:convoke|delve|improvise|affinity))",
     "its change to other spells' costs is left out"},
    {"additional cost to cast", "", "its additional cost is left out"},
    {"rather than pay|without paying| offering\n|you may cast ~ for", "",
     "casting for another cost is left out"},
    {"cast ~ only|can't cast ~|to cast ~|on x", R"(cast ~ only|can't cast ~|spend [^.\n]*(?:to cast ~|on x))",
     "the limit on casting it is left out"},
    {"discard ~|~ from your hand", R"((?m)^[^:"\n]*(?:discard ~|~ from your hand)[^:\n]*:)",
     "its ability from the hand is left out"},
    {"cycling", R"([a-z]cycling)", "its typecycling is left out"},
    {"treasure|gold token|powerstone", R"(\b(?:treasure|gold|powerstone) tokens?)",
     "mana from its tokens is left out"},
    {"eldrazi scion|eldrazi spawn", "", "mana from its tokens is left out"},
    {"investigate|clue token|blood token|map token|lander token|junk token", "",
     "cards from its tokens are left out"},
    {"draw", R"(\bdraws? )", "drawing that has a cost, a condition or a choice is left out"},
    {"scry", R"(\bscry\b)", "scry is left out"},
    {"surveil", R"(\bsurveils?\b)", "surveil is left out"},
    {"explore", R"(\bexplores?\b)", "explore is left out"},
    {"connive", "", "connive is left out"},
    {"learn", R"(\blearn\b)", "learn is left out"},
    {"discover", R"(\bdiscover\b)", "discover is left out"},
    {"manifest|cloak", R"(\b(?:manifests?|cloaks?)\b)", "cards put into play face down are left out"},
    {"the monarch|the initiative|venture into", "", "cards from the monarch or a dungeon are left out"},
    {"seek|conjure|draft a card", R"(\b(?:seeks?|conjures?|draft a card)\b)",
     "the cards that it seeks or conjures are left out"},
    {"search", R"(search(?:es)? (?:your|their) (?:\w+,? (?:\w+, )?(?:and/or |and |or )?)?library)",
     "its search is left out"},
    {"top|hideaway", R"((?:look at|reveal|exile|play)[^.\n]* top [^.\n]*of your library|\bhideaway\b)",
     "cards from the top of the library are left out"},
    {into_hand, R"((?:graveyard|milled|among them|those cards)[^.\n]* to your hand|into your hand)",
     "the cards that it puts into the hand are left out"},
    {"from your hand", R"(\bput [^.\n]*cards? [^.\n]*from your hand onto the battlefield)",
     "cards put into play without being cast are left out"},
    {"graveyard|exile",
     R"(\bmay (?:cast|play) [^.\n]*(?:graveyard|exile)|(?:graveyard|exile)[^\n]* you may (?:cast|play) (?:it|th)|gains flashback)",
     "playing cards from exile or the graveyard is left out"},
    {"produces", R"(\bproduces [^.\n]*instead)", "its change to the mana made is left out"},
    {"extra turn|skip|phasing|next untap step",
     R"(take an extra turn|skip your|(?m:^phasing)|lands you control don't untap)",
     "turns or untaps gained or lost are left out"},
    {"additional land|land card|number of lands",
     R"(additional lands?|play any number of lands|land cards? [^.\n]*(?:on)?to the battlefield)",
     "its extra lands are left out"},
    {"untap", R"(\buntap [^.\n]*\b(?:lands?|forests?)\b)", "untapping lands is left out"},
    {"land", R"(\bsacrifice (?:\w+ ){1,2}lands?\b|return \w+ lands? you control)",
     "the lands that it gives up are left out"},
    {"discard",
     R"((?m)(?:^|enters, |\. |then |and )(?:you )?discard (?:\w+ cards?|your hand)(?:$|\.| at| and))",
     "its discarding is left out"},
    {"basic land type|mana as though|in addition to it",
     R"((?:is|are) (?:every basic land type|an? (?:swamp|forest) in)|spend (?:\w+ )?mana as though)",
     "its fixing of colours is left out"},
});

bool is_about(std::string_view text, const Topic& topic) {
  if (std::ranges::none_of(split(topic.cues, '|'), [&](std::string_view cue) { return contains(text, cue); }))
    return false;
  thread_local std::array<std::optional<Pattern>, topics.size()> patterns;
  auto& pattern = patterns[static_cast<std::size_t>(&topic - topics.data())];
  if (!pattern) pattern.emplace(topic.expression);
  return pattern->in(text);
}

void note_mana(Reading& reading) {
  static const Pattern adds(R"(\badds? (?:\w+ )?(?:\{|[^.]*\bmana\b|an additional|an amount|that much))");
  for (const Ability& ability : reading.abilities) {
    const std::string text = ability.text();
    if (!adds.in(text) || contains_any(text, {"eldrazi scion", "eldrazi spawn"})) continue;
    if (contains_any(text, {"spend this mana only", "can't be spent"})) {
      reading.note("mana that is only for some spells is left out");
    } else if (!ability.cost.empty() && ability.cost != "{t}") {
      reading.note("mana that has a cost is left out");
    } else {
      reading.note("mana that varies, has a condition or comes once is left out");
    }
  }
}

}  // namespace

void note_left_out(Reading& reading) {
  if (reading.abilities.empty()) return;
  note_keywords(reading);
  note_mana(reading);
  // To respond to a draw is not to draw.
  static const Pattern on_draw(R"(\bwhen(?:ever)? [a-z ]+ draws? [^,\n]*,|\bdraw step)");
  std::string text = text_of(reading.abilities);
  if (contains(text, "draw")) on_draw.replace_all(text, "");
  for (const Topic& topic : topics) {
    // One note is enough for a card that digs or searches.
    if (topic.cues == into_hand && std::ranges::any_of(reading.notes, [](const std::string& note) {
          return contains_any(note, {"search", "top of the library"});
        }))
      continue;
    if (is_about(text, topic)) reading.note(topic.note);
  }
}

}  // namespace ninthpick::rules
