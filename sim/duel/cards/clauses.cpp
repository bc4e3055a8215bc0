#include "sim/duel/cards/clauses.hpp"

#include <algorithm>

#include "core/support/text.hpp"
#include "sim/duel/cards/body.hpp"
#include "sim/duel/cards/victims.hpp"
#include "sim/rules/pattern.hpp"

namespace ninthpick::duel::cards {
namespace {

using rules::contains;
using rules::contains_any;
using rules::Pattern;

/// Each reader of a clause changes the casting only if it returns true.
class Clauses {
 public:
  Clauses(std::string ability, Casting& casting) : ability_(std::move(ability)), casting_(casting) {}

  /// Says whether all of it was read.
  bool read_sentence(std::string_view sentence) {
    static const Pattern opening(R"(^(?:then |you may have |you may |if the gift wasn't promised, ))");
    // These may govern the clauses before them too.
    static const Pattern condition(R"(\b(?:if|unless|instead|where x)\b)");
    while (!sentence.empty()) {
      std::string_view rest = sentence;
      if (const auto found = opening.find(rest)) rest.remove_prefix(found->front().size());
      if (read_clause(rest)) break;
      const auto after = condition.in(rest) ? std::nullopt : read_first_clause(rest);
      if (!after) {
        casting_.notes.quote(sentence);
        return false;
      }
      sentence = *after;
    }
    return true;
  }

 private:
  /// Returns what follows it.
  std::optional<std::string_view> read_first_clause(std::string_view text) {
    for (const std::string_view joint : {", then ", ", and ", " and ", ", "}) {
      const std::size_t at = text.find(joint);
      if (at == std::string_view::npos) continue;
      const std::string_view rest = text.substr(at + joint.size());
      // A bare comma may be within a list of targets.
      if (joint == ", " && !rest.starts_with("you ")) continue;
      if (read_clause(text.substr(0, at))) return rest;
    }
    return std::nullopt;
  }

  bool read_clause(std::string_view clause) {
    return read_destruction(clause) || read_damage(clause) || read_shrinking(clause) || read_boost(clause) ||
           read_bite(clause) || read_life(clause) || read_cards(clause) || read_token(clause) ||
           read_face_down(clause) || read_aside(clause);
  }

  [[nodiscard]] std::optional<int> amount(std::string_view word) const { return amount_of(word, casting_.x); }

  bool remove(std::string_view target, Removal::Kind kind, int damage) {
    auto victims = read_target(target);
    if (!victims || casting_.spell.removal) return false;
    victims->removal.kind = kind;
    victims->removal.damage = damage;
    // Only plain damage can be sent to the opponent.
    victims->removal.or_player = victims->removal.or_player && kind == Removal::Kind::damage;
    casting_.spell.removal = victims->removal;
    casting_.notes.add(victims->notes);
    return true;
  }

  bool read_destruction(std::string_view clause) {
    static const Pattern destroy(R"(^(?:destroy|exile) (.+?)( until ~ leaves the battlefield)?$)");
    static const Pattern tuck(
        R"(^put (.+) on the bottom of its owner's library$|^(.+)'s owner shuffles it into their library$)");
    static const Pattern comes_back(
        R"(\breturns? (?:it|that card|them|those cards|the exiled cards?) to |\bowner may (?:cast|play) )");
    if (const auto found = tuck.find(clause))
      return remove((*found)[1] + (*found)[2], Removal::Kind::destroy, 0);
    const auto found = destroy.find(clause);
    if (!found || comes_back.in(ability_) || !remove((*found)[1], Removal::Kind::destroy, 0)) return false;
    if (casting_.creature && !(*found)[2].empty()) casting_.notes.add("the exiled creature's return");
    return true;
  }

  /// Whether "its controller" is the opponent, whenever the spell is cast.
  [[nodiscard]] bool has_victim() const {
    const auto& removal = casting_.spell.removal;
    return removal && !removal->or_player && !casting_.creature;
  }

  bool read_damage(std::string_view clause) {
    static const Pattern deals(
        R"(^(~ deals? |(?:it|he|she) deals? )?(\w+) damage (?:to (.+)|divided as you choose among (.+))$)");
    static const Pattern opponent(
        R"(^(?:each opponent|target (?:player|opponent)(?: or (?:planeswalker|battle))?)$)");
    static const Pattern controller(R"(^(?:its|that (?:creature|permanent)'s) controller$)");
    static const Pattern shared(
        R"(^(?:one or two|one, two, or three|any number of) target(s|(?: [a-z]+)* creature)s?( .+)?$)");
    const auto found = deals.find(clause);
    const auto damage = found ? amount((*found)[2]) : std::nullopt;
    // "~ deals 4 damage to any target and 2 damage to you" names its source once.
    if (!damage || ((*found)[1].empty() && !dealt_)) return false;
    std::string target = (*found)[3];
    const auto among = shared.find((*found)[4]);
    if (among) target = (*among)[1] == "s" ? "any target" : "target" + (*among)[1] + (*among)[2];
    if (target == "you") {
      casting_.spell.life -= *damage;
    } else if (opponent.in(target) || (controller.in(target) && has_victim())) {
      casting_.spell.burn += *damage;
    } else if (!remove(target, Removal::Kind::damage, *damage)) {
      return false;
    }
    if (among) casting_.notes.add("all targets but one");
    dealt_ = true;
    return true;
  }

  bool read_shrinking(std::string_view clause) {
    static const Pattern shrinks(
        R"(^(.+?) (?:each )?gets? [-+]\w+/-(\w+) until end of turn$|^put (\w+) -1/-1 counters? on (.+)$)");
    const auto found = shrinks.find(clause);
    const int less = found ? amount((*found)[2] + (*found)[3]).value_or(0) : 0;
    if (less == 0 || !remove((*found)[1] + (*found)[4], Removal::Kind::damage, less)) return false;
    if (contains(clause, " +")) casting_.notes.add("its use on a creature of one's own");
    return true;
  }

  /// What comes before a bite.
  bool read_boost(std::string_view clause) {
    static const Pattern boost(
        R"(^(?:until end of turn, )?target creature you control gets \+(\d)/\+\d( and gains [a-z ]+?)?(?: until end of turn)?$|)"
        R"(^put (a|two) \+1/\+1 counters? on target creature you control$)");
    const auto found = boost.find(clause);
    if (!found || !contains_any(ability_, {" fights ", "damage equal to its power"})) return false;
    boost_ = amount((*found)[1] + (*found)[3]).value_or(0);
    casting_.notes.add("what its creature gains, apart from the bite");
    return true;
  }

  bool read_bite(std::string_view clause) {
    static const Pattern bite(
        R"(^(~|it|that creature|target creature you control) (?:(fights?)|deals? damage equal to (?:twice )?its power to) (.+)$)");
    const auto found = bite.find(clause);
    if (!found) return false;
    const bool chosen = (*found)[1] != "~" && contains(ability_, "target creature you control");
    const auto& body = casting_.spell.body;
    if (chosen ? !remove((*found)[3], Removal::Kind::bite, boost_)
               : !casting_.creature || !body || (*found)[1] == "that creature" ||
                     !remove((*found)[3], Removal::Kind::damage, body->power))
      return false;
    if (!(*found)[2].empty()) casting_.notes.add("the damage taken in its fight");
    if (contains(clause, " twice ")) casting_.notes.add("the doubling of its bite");
    if (chosen && (*found)[3].starts_with("any ")) casting_.notes.add("its damage to a player");
    return true;
  }

  bool read_life(std::string_view clause) {
    static const Pattern own(R"(^(?:(?:you )?gain|target player gains|(?:you )?(lose)) (\w+) life$)");
    static const Pattern theirs(
        R"(^(?:each opponent|target (?:player|opponent)|(its controller)) loses (\w+) life$)");
    const auto gained = own.find(clause);
    const auto found = gained ? gained : theirs.find(clause);
    const auto life = found ? amount((*found)[2]) : std::nullopt;
    if (!life) return false;
    const bool marked = !(*found)[1].empty();
    if (gained) {
      casting_.spell.life += marked ? -*life : *life;
    } else if (!marked || has_victim()) {
      casting_.spell.burn += *life;
    } else {
      return false;
    }
    return true;
  }

  /// The deck lab has read these already, so they are only checked against its effect.
  bool read_cards(std::string_view clause) {
    static const Pattern draw(
        R"(^(?:(?:you )?draw|target player draws) (\w+) cards?(?: and loses (\w+) life)?$)");
    static const Pattern search(
        R"(^search your library for (?:an? [a-z ,]+? card|#\S+|"[^"]+"|\w+)(?:, reveal (?:it|that card))?(?:,| and|, and) )"
        R"(put (?:it|that card) (?:into your hand|onto the battlefield(?: tapped)?)(?:, then shuffle(?: your library)?)?$)");
    if (search.in(clause)) return casting_.effect->searches.any();
    const auto found = draw.find(clause);
    const auto cards = found ? amount((*found)[1]) : std::nullopt;
    if (!cards) return false;
    casting_.draws += *cards;
    if (casting_.draws > casting_.effect->draws) {
      if (!casting_.discards && !contains(ability_, "discard")) return false;
      casting_.notes.add("the choice of cards to discard");
    }
    casting_.spell.life -= amount((*found)[2]).value_or(0);
    return true;
  }

  /// A spell has one body at most.
  bool read_token(std::string_view clause) {
    static const Pattern token(
        R"(^(?:create|put) (\w+) (\d{1,2}|x)/(\d{1,2}|x) [a-z' -]+? creature tokens?(?: with ([a-z ,]+?))?(?: onto the battlefield)?$)");
    static const Pattern joint(R"(,? and |, )");
    static const Pattern brief(R"(\b(?:sacrifice|exile) (?:it|them|that token|those tokens)\b)");
    auto found = token.find(clause);
    if (!found || casting_.spell.body || brief.in(ability_)) return false;
    const int count = amount((*found)[1]).value_or(0);
    const auto power = amount((*found)[2]);
    const int toughness = amount((*found)[3]).value_or(0);
    if (count == 0 || !power || toughness == 0) return false;
    Body body{static_cast<std::uint8_t>(*power), static_cast<std::uint8_t>(toughness)};
    joint.replace_all((*found)[4], ",");
    Notes notes;
    for (const std::string_view name : split((*found)[4], ',')) {
      body.keywords |= keyword_named(name);
      if (name.empty() || keyword_named(name) != 0) continue;
      if (contains(name, " ")) return false;  // "with flying if ...", "with flying for each ..."
      notes.add("its token's " + std::string(name));
    }
    casting_.notes.add(notes);
    casting_.spell.body = body;
    if (count > 1) casting_.notes.add("all tokens but one");
    return true;
  }

  bool read_face_down(std::string_view clause) {
    static const Pattern manifest(R"(^(?:manifest dread|(?:manifest|cloak) the top card of your library)$)");
    if (casting_.spell.body || !manifest.in(clause)) return false;
    casting_.spell.body = face_down_body;
    casting_.notes.add("the card under its 2/2");
    return true;
  }

  /// Clauses that change nothing in a duel, and lesser ones after which reading may go on.
  bool read_aside(std::string_view clause) {
    static const Pattern idle(
        R"(^(?:(?:it|that creature|a creature (?:destroyed|dealt damage) this way) can't be regenerated(?: this turn)?|)"
        R"(if (?:that|a) (?:creature|permanent)(?: or planeswalker)?(?: dealt damage this way)? would die this turn, exile it instead|)"
        R"(~ can't be countered|(?:the )?damage can't be prevented(?: this turn)?|shuffle(?: your library)?|x can't be 0)$)");
    static const Pattern lesser(R"(^(scry|surveil) \d$)");
    static const Pattern discard(R"(^discard \w+ cards?$)");
    static const Pattern picks(
        R"(^look at the top \w+ cards of your library$|^put \w+ of (?:them|those cards) into your hand\b)");
    static const Pattern life_cost(R"(^as an additional cost to cast ~, pay (\d) life$)");
    if (const auto found = lesser.find(clause)) {
      casting_.notes.add((*found)[1]);
    } else if (const auto cost = life_cost.find(clause)) {
      casting_.spell.life -= amount((*cost)[1]).value_or(0);
    } else if (clause.starts_with("as an additional cost")) {
      casting_.discards = contains(clause, ", discard ") && casting_.effect->draws > 0;
      casting_.notes.add(casting_.discards ? "the choice of cards to discard" : "its additional cost");
    } else if (picks.in(clause) && casting_.effect->draws > 0) {
      casting_.notes.add("the choice of cards, which are drawn instead");
    } else if (discard.in(clause) && casting_.draws > casting_.effect->draws) {
      casting_.notes.add("the choice of cards to discard");
    } else {
      return idle.in(clause);
    }
    return true;
  }

  std::string ability_;
  Casting& casting_;
  int boost_ = 0;
  bool dealt_ = false;
};

}  // namespace

void read_sentences(const std::vector<std::string>& sentences, Casting& casting) {
  static const Pattern governs(
      R"(^(?:then )?(?:if|when|whenever|at|as|during|until|for each|otherwise|the next time)\b)");
  Clauses clauses(join(sentences, ". "), casting);
  for (const std::string& sentence : sentences) {
    // What follows a trigger or a condition may hang on it.
    if (!clauses.read_sentence(sentence) && governs.in(sentence)) return;
  }
}

}  // namespace ninthpick::duel::cards
