#include "app/filter_key.hpp"

#include <fmt/core.h>

namespace ninthpick {
namespace {

/// With its length in front, so that no text can pass for two fields.
template <class Value>
std::string key_part(const Value& value) {
  const std::string text = fmt::format("{}", value);
  return fmt::format("{}:{}", text.size(), text);
}

template <class Value>
std::string key_part(const std::optional<Value>& value) {
  return value ? key_part(*value) : "-";
}

std::string key_part(const std::vector<std::string>& values) {
  std::string text;
  for (const std::string& value : values) text += key_part(value);
  return key_part(text);
}

}  // namespace

std::string filter_key(const DraftFilter& filter) {
  // This stops compiling when DraftFilter gains a field, so that none can be forgotten.
  const auto& [set, from, events, ranks, since, until, min_win_rate, max_win_rate, contributor, other_than,
               most_each, bot_seats, removed, pod, id] = filter;
  const auto joined = [](const auto&... fields) { return (key_part(fields) + ...); };
  return joined(set, from, events, ranks, since, until, min_win_rate, max_win_rate, contributor, other_than,
                most_each, bot_seats, removed, pod, id);
}

}  // namespace ninthpick
