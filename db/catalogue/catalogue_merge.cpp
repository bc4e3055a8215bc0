#include "db/catalogue/catalogue_merge.hpp"

#include <algorithm>
#include <limits>
#include <set>
#include <tuple>

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

template <class Value>
void fill(Value& value, const Value& other) {
  if (value == Value{}) value = other;
}

void fill_face(CardFace& face, const CardFace& other) {
  for (const auto field :
       {&CardFace::mana_cost, &CardFace::type_line, &CardFace::text, &CardFace::power, &CardFace::toughness,
        &CardFace::loyalty, &CardFace::name_ja, &CardFace::type_line_ja, &CardFace::text_ja}) {
    fill(face.*field, other.*field);
  }
  fill(face.colors, other.colors);
}

int set_rank(std::string_view type) {
  if (type == "expansion" || type == "core") return 0;
  if (type == "masters" || type == "draft_innovation") return 1;
  if (type == "commander" || type == "starter" || type == "duel_deck" || type.empty()) return 2;
  return 3;
}

/// Variants are numbered after the regular cards, or with a letter or a star.
int collector_order(std::string_view number) {
  const auto digits = static_cast<std::size_t>(std::ranges::find_if_not(number, is_digit) - number.begin());
  return parse_int(number.substr(0, digits)).value_or(std::numeric_limits<int>::max());
}

}  // namespace

Card merge_cards(Card preferred, const Card& other) {
  if (preferred.faces.size() < other.faces.size()) {
    preferred.layout = other.layout;
    for (std::size_t i = preferred.faces.size(); i < other.faces.size(); ++i) {
      preferred.faces.push_back(other.faces[i]);
    }
  }
  for (std::size_t i = 0; i < other.faces.size(); ++i) fill_face(preferred.faces[i], other.faces[i]);
  fill(preferred.name_ja, other.name_ja);
  fill(preferred.layout, other.layout);
  fill(preferred.mana_value, other.mana_value);
  fill(preferred.colors, other.colors);
  preferred.color_identity = preferred.color_identity | other.color_identity;
  return preferred;
}

bool same_card(const Card& a, const Card& b) {
  if (!a.known() || !b.known()) return false;
  const auto traits = [](const CardFace& face) {
    return std::tie(face.mana_cost, face.type_line, face.power, face.toughness);
  };
  return traits(a.faces.front()) == traits(b.faces.front());
}

std::vector<Printing> order_printings(std::vector<RankedPrinting> printings) {
  const auto key = [](const RankedPrinting& of, const RankedPrinting& rival) {
    // Comparing the rival's date puts the newest first.
    return std::tuple(of.foreign, of.variant, set_rank(of.set_type), std::string_view(rival.release_date),
                      std::string_view(of.printing.set), collector_order(of.printing.number),
                      std::string_view(of.printing.number));
  };
  std::ranges::sort(printings, [&](const auto& a, const auto& b) { return key(a, b) < key(b, a); });

  std::vector<Printing> ordered;
  ordered.reserve(printings.size());
  for (auto& ranked : printings) ordered.push_back(std::move(ranked.printing));
  const auto pictured = [](const Printing& printing) { return !printing.scryfall_id.empty(); };
  std::set<std::string_view> sets;
  auto best = ordered.begin();
  while (best != ordered.end() && !(sets.insert(best->set).second && pictured(*best))) ++best;
  if (best == ordered.end()) best = std::ranges::find_if(ordered, pictured);
  if (best != ordered.end()) std::rotate(ordered.begin(), best, best + 1);
  return ordered;
}

}  // namespace ninthpick
