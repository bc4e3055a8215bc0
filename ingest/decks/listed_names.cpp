#include "ingest/decks/listed_names.hpp"

#include <fmt/core.h>
#include <re2/re2.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/cards/card_name.hpp"
#include "core/cards/memory_lookup.hpp"
#include "core/cards/set_codes.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"
#include "ingest/input/encoding.hpp"

namespace ninthpick {
namespace {

/// These go by name, since Draftmancer gives every basic land the number 1 and Arena accepts that.
std::optional<std::string> translated_basic(std::string_view name) {
  static const std::array<std::pair<const char*, RE2>, 5> basics{
      {{"Plains", "llanura|plaine|ebene|pianura|planicie|равнина|들|平原"},
       {"Island", "isla|ile|insel|isola|ilha|остров|섬|海[岛島]"},
       {"Swamp", "pantano|marais|sumpf|palude|болото|늪|沼[泽澤]"},
       {"Mountain", "montana|montagn[ea]|gebirge|montanha|гора|산|山[脉脈]"},
       {"Forest", "bosque|foret|wald|foresta|floresta|лес|숲|[树樹]林"}}};
  const std::string folded = fold_name(name);
  for (const auto& [english, others] : basics) {
    if (RE2::FullMatch(folded, others)) return english;
  }
  return std::nullopt;
}

class NameSettler {
 public:
  NameSettler(ListEntries& list, const CardLookup& cards, std::span<const std::string> drafted)
      : list_(list), cards_(cards) {
    for (const std::string& name : drafted) known_[fold_name(name)] = true;
    for (const ListEntry& entry : list.entries) {
      if (entry.card.defined) known_[fold_name(entry.card.name)] = true;
    }
  }

  void settle() {
    for (ListEntry& entry : list_.entries) {
      if (!knows(entry.card.name)) take_off_marks(entry.card);
    }
    drop_titles();
    const bool translated = is_translated();
    for (ListEntry& entry : list_.entries) settle_name(entry.card, translated);
  }

 private:
  bool knows(std::string_view name) {
    const auto [found, is_new] = known_.try_emplace(fold_name(name));
    if (is_new) found->second = cards_.find(name).has_value();
    return found->second;
  }

  void take_off_marks(DeckLine& card) {
    const std::string name = card.name;
    const auto known = [this](std::string_view text) { return knows(text); };
    const bool quoted = name.size() > 2 && name.starts_with('"') && name.ends_with('"');
    const std::array<std::string, 4> readings{
        std::string(name_before_comment(name, known).value_or(name)),
        quoted ? name.substr(1, name.size() - 2) : '"' + name + '"',  // "Ach! Hans, Run!" has its own.
        name.substr(0, name.find_last_not_of("+,;") + 1),             // Forge's foil, or a spare separator.
        fmt::format("{} ({})", name, card.set)};                      // hazmat suit (used)
    if (const auto reading = std::ranges::find_if(readings, known); reading != readings.end())
      card.name = *reading;
  }

  bool could_be_title(const ListEntry& entry) {
    const std::string& name = entry.card.name;
    if (!entry.bare || knows(name) || translated_basic(name)) return false;
    constexpr std::size_t letters_a_slip = 8;
    const auto nearest = cards_.suggest(name);
    return !nearest || edit_distance(fold_name(name), fold_name(*nearest)) > 1 + name.size() / letters_a_slip;
  }

  /// Lines that name no card, and either lead the groups of a list in which every card has a count, or stand
  /// apart above known names.
  void drop_titles() {
    constexpr std::size_t most_titles = 12;
    std::vector<ListEntry>& entries = list_.entries;
    std::vector<std::size_t> titles;
    for (std::size_t i = 0; i < entries.size(); ++i) {
      if (entries[i].bare) titles.push_back(i);
    }
    if (titles.empty()) return;
    const auto leads_group = [&](std::size_t i) {
      return i + 1 < entries.size() && (i == 0 || entries[i].parted || entries[i - 1].bare);
    };
    const auto is_title = [&](std::size_t i) { return could_be_title(entries[i]); };
    if (titles.size() > most_titles || 3 * titles.size() > entries.size() ||
        !std::ranges::all_of(titles, leads_group) || !std::ranges::all_of(titles, is_title)) {
      if (entries.size() < 2 || !entries[1].parted || cards_.empty() || !knows(entries[1].card.name) ||
          !is_title(0))
        return;
      titles = {0};
    }
    for (const std::size_t i : titles) {
      list_.warnings.push_back(
          {list_.path, entries[i].card.line,
           fmt::format("{} was taken for a title; if it is a card, put a count before it",
                       excerpt(entries[i].card.name))});
      entries[i + 1].parted = entries[i + 1].parted || entries[i].parted;
    }
    std::ranges::reverse(titles);
    for (const std::size_t i : titles) entries.erase(entries.begin() + static_cast<std::ptrdiff_t>(i));
  }

  /// Nothing where a year of Alchemy has the number in several sets.
  [[nodiscard]] std::optional<std::string> name_by_number(const DeckLine& card) const {
    if (card.number.empty()) return std::nullopt;
    std::set<std::string> names;
    for (const std::string_view set : sets_of_arena_code(card.set)) {
      auto found =
          card.name.starts_with("A-") ? cards_.find_by_number(set, "A-" + card.number) : std::nullopt;
      if (!found) found = cards_.find_by_number(set, card.number);
      if (found) names.insert(found->name);
    }
    return names.size() == 1 ? std::optional(*names.begin()) : std::nullopt;
  }

  /// Its basic lands are in another language, or most of the numbered cards are known only by their numbers.
  bool is_translated() {
    int balance = 0;
    for (const ListEntry& entry : list_.entries) {
      const DeckLine& card = entry.card;
      if (!knows(card.name) && translated_basic(card.name)) return true;
      if (!card.number.empty()) balance += knows(card.name) ? -1 : name_by_number(card) ? 1 : 0;
    }
    return balance > 0;
  }

  void settle_name(DeckLine& card, bool translated) {
    const bool known = knows(card.name);
    if (known && !translated) return;
    // In a translated list the number beats a known name too: one language's name may be another card's in
    // English.
    auto name = known ? std::nullopt : translated_basic(card.name);
    if (!name && !(known && is_basic_or_own(card))) name = name_by_number(card);
    if (name && !translated) {
      list_.warnings.push_back({list_.path, card.line,
                                fmt::format("no card is named {}, so its set and number were read: {}",
                                            excerpt(card.name), excerpt(*name))});
    }
    if (name) {
      card.name = *name;
    } else if (!known) {
      refuse_if_no_name(card, translated);
    }
  }

  [[nodiscard]] bool is_basic_or_own(const DeckLine& card) const {
    return card.defined || std::ranges::count(basic_lands(), card.name, &Card::name) > 0;
  }

  void refuse_if_no_name(const DeckLine& card, bool translated) {
    // A few such names in a cube may be its own cards, which only its drafts know.
    constexpr std::size_t lines_an_odd_name = 10;
    if (const auto fault = format_fault(card.name);
        fault && list_.kind == ListKind::cube && ++odd_names_ * lines_an_odd_name > list_.entries.size()) {
      throw InputError(list_.path, card.line, *fault);
    }
    if (!translated) return;
    const std::string cause = excerpt(card.name) + " is in a language that is read by set and number, and ";
    if (card.number.empty())
      throw InputError(list_.path, card.line,
                       cause + "this line has none; export the list from Arena, or in English");
    throw InputError(
        list_.path, card.line,
        cause + "the catalogue has no one card at " + excerpt(fmt::format("({}) {}", card.set, card.number)),
        kinds::unknown_printing, {{"name", card.name}});
  }

  ListEntries& list_;
  const CardLookup& cards_;
  std::size_t odd_names_ = 0;
  StringMap<bool> known_;  ///< By folded name.
};

}  // namespace

void settle_names(ListEntries& list, const CardLookup& cards, std::span<const std::string> drafted) {
  NameSettler(list, cards, drafted).settle();
}

std::optional<std::string_view> name_before_comment(std::string_view name,
                                                    const std::function<bool(std::string_view)>& is_known) {
  const std::size_t slashes = name.rfind(" //");
  if (slashes == std::string_view::npos || is_known(trim(name.substr(slashes + 3)))) return std::nullopt;
  const std::string_view before = trim(name.substr(0, slashes));
  return is_known(before) ? std::optional(before) : std::nullopt;
}

std::optional<std::string> format_fault(const std::string& name) {
  static const RE2 not_in_names(R"([\[\]<>{}=*^;\\]|://|\pL,\S|^\d+[,.]|^[^\pL_]*$)");
  if (!RE2::PartialMatch(name, not_in_names)) return std::nullopt;
  return fmt::format("{} is in no format that ninthpick reads; write lines such as \"2 Shock\"",
                     excerpt(name));
}

std::optional<std::string> ungarbled_name(std::string_view name, const CardLookup& cards) {
  const auto card = cards.find(reread_as_utf8(name));
  return card ? std::optional(card->name) : std::nullopt;
}

}  // namespace ninthpick
