#include "sim/rules/pattern.hpp"

#include <re2/re2.h>

#include <stdexcept>

namespace ninthpick::rules {

Pattern::Pattern(const std::string& expression) : compiled_(std::make_unique<RE2>(expression, RE2::Latin1)) {
  if (!compiled_->ok()) throw std::logic_error(compiled_->error());
}

Pattern::~Pattern() = default;

bool Pattern::in(std::string_view text) const {
  return RE2::PartialMatch({text.data(), text.size()}, *compiled_);
}

std::optional<std::vector<std::string>> Pattern::find(std::string_view text) const {
  const int count = compiled_->NumberOfCapturingGroups() + 1;
  std::vector<re2::StringPiece> groups(static_cast<std::size_t>(count));
  if (!compiled_->Match({text.data(), text.size()}, 0, text.size(), RE2::UNANCHORED, groups.data(), count))
    return std::nullopt;
  std::vector<std::string> found;
  found.reserve(groups.size());
  for (const auto group : groups) found.emplace_back(group.begin(), group.end());
  return found;
}

void Pattern::replace_all(std::string& text, const std::string& replacement) const {
  RE2::GlobalReplace(&text, *compiled_, replacement);
}

}  // namespace ninthpick::rules
