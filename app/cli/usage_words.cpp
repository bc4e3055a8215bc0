#include "app/cli/usage_words.hpp"

#include <fmt/core.h>

#include <optional>
#include <utility>
#include <vector>

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

/// What stands before and after the first `mark`.
std::optional<std::pair<std::string_view, std::string_view>> sides_of(std::string_view text,
                                                                      std::string_view mark) {
  const std::size_t at = text.find(mark);
  if (at == std::string_view::npos) return std::nullopt;
  return std::pair(text.substr(0, at), text.substr(at + mark.size()));
}

/// "a, b or c", from "a,b,c}".
std::string choices_in_words(std::string_view list) {
  std::vector<std::string> choices;
  for (const std::string_view choice : split(list.substr(0, list.find('}')), ','))
    choices.emplace_back(choice);
  std::string last = std::move(choices.back());
  choices.pop_back();
  return choices.empty() ? last : join(choices, ", ") + " or " + last;
}

}  // namespace

std::string in_plain_words(std::string_view parser_message) {
  const auto parts = sides_of(parser_message, ": ");
  if (!parts) {
    const auto rivals = sides_of(parser_message, " excludes ");
    return rivals ? fmt::format("{} and {} cannot be used together", rivals->first, rivals->second)
                  : std::string(parser_message);
  }
  const auto [subject, detail] = *parts;
  if (const auto given = sides_of(detail, " = "); given && subject == "Could not convert") {
    return fmt::format("{} takes a {}number, not {}", given->first,
                       parse_double(given->second) ? "whole " : "", excerpt(given->second));
  }
  if (const auto given = sides_of(detail, " not in {"))
    return fmt::format("{} takes {}, not {}", subject, choices_in_words(given->second),
                       excerpt(given->first));
  if (detail.ends_with(" missing")) return fmt::format("{} needs a value after it", subject);
  if (to_lower(detail).starts_with("at most 1 ")) return fmt::format("{} can be given only once", subject);
  return std::string(parser_message);
}

}  // namespace ninthpick
