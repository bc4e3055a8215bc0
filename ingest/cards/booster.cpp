#include "ingest/cards/booster.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

namespace ninthpick {
namespace {

/// Each in order of preference.
constexpr std::array<std::string_view, 4> paper_kinds{"draft", "play", "default", "mtgo"};
constexpr std::array<std::string_view, 2> arena_kinds{"play-arena", "arena"};
/// "arena-1", "arena-2", ...: one booster whose bonus sheet changed from week to week.
constexpr std::string_view rotating_kind = "arena-";

using Copies = std::map<std::string, double>;

/// Weights run to 64 bits, and their sums beyond.
double weight_of(const JsonValue& value) {
  return value.is_number() ? std::max(0.0, value.get<double>()) : 0;
}

const JsonValue::object_t& members(const JsonValue& object, std::string_view key) {
  static const JsonValue::object_t none;
  const JsonValue& member = json_member(object, key);
  return member.is_object() ? member.get_ref<const JsonValue::object_t&>() : none;
}

/// The expected number of cards drawn from each sheet.
Copies sheet_draws(const JsonValue& booster, bool allow_foil) {
  Copies draws;
  double total = 0;
  for (const JsonValue& layout : json_member(booster, "boosters")) {
    const auto& slots = members(layout, "contents");
    const bool foil = std::ranges::any_of(slots, [&](const auto& slot) {
      return weight_of(slot.second) > 0 &&
             json_flag(json_member(json_member(booster, "sheets"), slot.first), "foil");
    });
    const double weight = weight_of(json_member(layout, "weight"));
    if (weight == 0 || (foil && !allow_foil)) continue;
    total += weight;
    for (const auto& [sheet, count] : slots) draws[sheet] += weight * weight_of(count);
  }
  for (auto& [sheet, count] : draws) count /= total;
  return draws;
}

void add_copies(const JsonValue& booster, double share, Copies& copies) {
  Copies draws = sheet_draws(booster, /*allow_foil=*/false);
  if (draws.empty()) draws = sheet_draws(booster, /*allow_foil=*/true);
  for (const auto& [name, count] : draws) {
    const JsonValue& sheet = json_member(json_member(booster, "sheets"), name);
    double listed = 0;
    for (const auto& [uuid, weight] : members(sheet, "cards")) listed += weight_of(weight);
    // A stated total also counts cards that were left off the list.
    const double total = std::max(listed, weight_of(json_member(sheet, "totalWeight")));
    for (const auto& [uuid, weight] : members(sheet, "cards")) {
      const double expected = share * count * weight_of(weight) / total;
      if (std::isfinite(expected) && expected > 0) copies[uuid] += expected;
    }
  }
}

}  // namespace

bool is_drafted_booster(std::string_view kind) {
  return std::ranges::count(paper_kinds, kind) > 0 || std::ranges::count(arena_kinds, kind) > 0 ||
         kind.starts_with(rotating_kind);
}

std::vector<PrintingOdds> read_booster(const JsonValue& kinds, Platform platform) {
  using Kinds = std::span<const std::string_view>;
  Copies copies;
  for (const auto kind : platform == Platform::arena ? Kinds(arena_kinds) : Kinds(paper_kinds)) {
    if (copies.empty()) add_copies(json_member(kinds, kind), 1, copies);
  }
  if (copies.empty() && platform == Platform::arena) {
    std::vector<const JsonValue*> weeks;
    for (const auto& kind : kinds.items()) {
      if (kind.key().starts_with(rotating_kind)) weeks.push_back(&kind.value());
    }
    for (const JsonValue* week : weeks) add_copies(*week, 1 / static_cast<double>(weeks.size()), copies);
  }
  std::vector<PrintingOdds> odds;
  odds.reserve(copies.size());
  for (const auto& [uuid, expected] : copies) odds.push_back({.uuid = uuid, .copies = expected});
  return odds;
}

}  // namespace ninthpick
