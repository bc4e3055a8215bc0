#include "app/cli/help/completion.hpp"

#include <algorithm>

namespace ninthpick {
namespace {

const OptionOutline* option_named(const std::string& word, const CommandOutline& command,
                                  const CommandOutline& program) {
  for (const CommandOutline* owner : {&command, &program}) {
    for (const OptionOutline& option : owner->options) {
      if (std::ranges::find(option.names, word) != option.names.end()) return &option;
    }
  }
  return nullptr;
}

}  // namespace

std::vector<std::string> completions(const CommandOutline& program, std::span<const std::string> words) {
  if (words.empty()) return {};
  const CommandOutline* command = &program;
  const OptionOutline* awaiting = nullptr;
  for (const std::string& word : words.first(words.size() - 1)) {
    const bool is_value = awaiting != nullptr;
    awaiting = is_value ? nullptr : option_named(word, *command, program);
    if (awaiting != nullptr && awaiting->value.empty()) awaiting = nullptr;
    if (const CommandOutline* inner = command->command(word); inner != nullptr && !is_value) command = inner;
  }
  std::vector<std::string> offers;
  if (awaiting != nullptr) {
    offers = awaiting->choices;
  } else if (words.back().starts_with('-')) {
    for (const CommandOutline* owner : {command, &program}) {
      for (const OptionOutline& option : owner->options) {
        if (!option.names.empty()) offers.push_back(option.names.back());
      }
    }
  } else {
    for (const CommandOutline& inner : command->commands) offers.push_back(inner.name);
  }
  std::erase_if(offers, [&](const std::string& offer) { return !offer.starts_with(words.back()); });
  std::ranges::sort(offers);
  offers.erase(std::ranges::unique(offers).begin(), offers.end());
  return offers;
}

}  // namespace ninthpick
