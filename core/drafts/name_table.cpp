#include "core/drafts/name_table.hpp"

#include <functional>
#include <utility>

namespace ninthpick {
namespace {

std::uint32_t hash_of(std::string_view name) {
  return static_cast<std::uint32_t>(std::hash<std::string_view>{}(name)) | 0x80000000U;
}

}  // namespace

NameId NameTable::intern(std::string_view name) {
  const std::uint32_t hash = hash_of(name);
  Slot& slot = slots_[slot_of(name, hash)];
  if (slot.hash != 0) return slot.id;
  const auto id = static_cast<NameId>(names_.size());
  names_.emplace_back(name);
  slot = {hash, id};
  if (2 * names_.size() > slots_.size()) grow();
  return id;
}

std::optional<NameId> NameTable::find(std::string_view name) const {
  const Slot& slot = slots_[slot_of(name, hash_of(name))];
  return slot.hash != 0 ? std::optional(slot.id) : std::nullopt;
}

std::size_t NameTable::slot_of(std::string_view name, std::uint32_t hash) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t at = hash & mask;
  while (slots_[at].hash != 0 && (slots_[at].hash != hash || names_[slots_[at].id] != name))
    at = (at + 1) & mask;
  return at;
}

void NameTable::grow() {
  for (const Slot slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.hash != 0) slots_[slot_of(names_[slot.id], slot.hash)] = slot;
  }
}

}  // namespace ninthpick
