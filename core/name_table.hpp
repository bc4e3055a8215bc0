// Card names as they were written, each stored once. Picks hold small numbers in place of names, which is
// what lets millions of them be read, stored and counted quickly.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

namespace ninthpick {

/// A name's place in one NameTable, from 0. Two spellings of one card have two.
using NameId = std::uint32_t;

class NameTable {
 public:
  NameTable() = default;
  NameTable(const NameTable& other) {
    for (const auto& name : other.names_) intern(name);
  }
  NameTable& operator=(const NameTable&) = delete;

  NameId intern(std::string_view name) {
    if (const auto found = ids_.find(name); found != ids_.end()) return found->second;
    const auto id = static_cast<NameId>(names_.size());
    ids_.emplace(names_.emplace_back(name), id);
    return id;
  }

  [[nodiscard]] const std::string& operator[](NameId id) const { return names_[id]; }
  [[nodiscard]] std::size_t size() const { return names_.size(); }

 private:
  std::deque<std::string> names_;  // A deque never moves the strings that the keys view.
  std::unordered_map<std::string_view, NameId> ids_;
};

}  // namespace ninthpick
