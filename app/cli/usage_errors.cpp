// A mistyped command line, explained in plain words.
#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "app/cli/parser.hpp"
#include "core/cards/card_name.hpp"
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

/// What may have been meant by a word that `command` does not take; empty if nothing suggests itself.
std::string hint_for(const CLI::App& root, const CLI::App& command, const std::string& word) {
  std::vector<std::string> children;
  std::vector<std::string> deeper;
  for (const CLI::App* child : command.get_subcommands({})) {
    children.push_back(child->get_name());
    for (const CLI::App* grandchild : child->get_subcommands({})) {
      if (grandchild->get_name() == word) deeper.push_back('"' + full_name(*grandchild) + '"');
    }
  }
  std::vector<std::string> known = children;
  for (const CLI::App* app : {&command, &root}) {
    for (const CLI::Option* option : own_options(*app)) {
      for (const auto& name : option->get_lnames()) known.push_back("--" + name);
    }
  }
  const auto meant = deeper.empty() ? nearest_name(word, known) : join(deeper, " or ");
  if (meant) return fmt::format("; did you mean {}?", *meant);
  return children.empty() || word.starts_with('-') ? "" : "; its commands are " + join(children, ", ");
}

std::string not_taken(const CLI::App& root, const std::string& word) {
  const CLI::App& command = last_command(root);
  return fmt::format("{} does not take \"{}\"{}", full_name(command), word, hint_for(root, command, word));
}

}  // namespace

std::string explain(const CLI::App& root, const CLI::ParseError& error) {
  if (const auto left = root.remaining(true); !left.empty()) return not_taken(root, left.front());
  if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) {
    for (const CLI::Option* option : own_options(last_command(root))) {
      if (!option->get_required() || option->count() > 0) continue;
      const OptionOutline lacking = outline_of(*option);
      return fmt::format("{}{} is missing ({}{})", lacking.names.empty() ? "" : lacking.names.front() + " ",
                         lacking.value, to_lower(lacking.help.substr(0, 1)),
                         lacking.help.substr(std::min<std::size_t>(1, lacking.help.size())));
    }
  }
  return in_plain_words(error.what());
}

/// The parser gives "drafts show ID --set X" to `drafts`, which does not run, so it would go unheeded.
std::optional<std::string> unheeded_option(const CLI::App& root) {
  const CLI::App* parent = last_command(root).get_parent();
  if (parent == nullptr || parent == &root) return std::nullopt;
  for (const CLI::Option* option : own_options(*parent)) {
    if (option->count() == 0) continue;
    const std::string name = option->get_name();
    const bool misplaced = std::ranges::any_of(own_options(last_command(root)),
                                               [&](const CLI::Option* own) { return own->check_name(name); });
    return misplaced ? fmt::format("{} belongs after \"{}\"", name, full_name(last_command(root)))
                     : not_taken(root, name);
  }
  return std::nullopt;
}

}  // namespace ninthpick
