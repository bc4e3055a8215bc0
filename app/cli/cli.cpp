#include "app/cli/cli.hpp"

#include <fmt/core.h>

#include "app/cli/parser.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

constexpr const char* common_options_help =
    "See ninthpick --help for --db and --lang, and for results as --json, --csv or --markdown.";

/// CLI11 would wrap -1 round to the largest value.
template <class Value>
CLI::Option* guard_sign(CLI::Option* option) {
  if constexpr (std::is_unsigned_v<Value>)
    option->check(
        [](const std::string& text) { return text.starts_with('-') ? text + " is below 0" : std::string(); });
  return option;
}

template <class Value>
CLI::Option* add_option(CLI::App& app, const std::string& names, Value& value, const std::string& help) {
  return guard_sign<Value>(app.add_option(names, value, help));
}

template <class Value>
CLI::Option* add_option(CLI::App& app, const std::string& names, std::optional<Value>& value,
                        const std::string& help) {
  return guard_sign<Value>(
      app.add_option_function<Value>(names, [&value](const Value& given) { value = given; }, help));
}

}  // namespace

Option& Option::required() {
  option_->required();
  return *this;
}

Option& Option::one_of(const std::vector<std::string>& words) {
  option_->transform(CLI::IsMember(words, CLI::ignore_case));
  return *this;
}

Option& Option::between(double least, double most) {
  option_->check([least, most](const std::string& text) {
    double value = 0;
    const bool fits = CLI::detail::lexical_cast(text, value) && value >= least && value <= most;
    return fits ? std::string() : fmt::format("{} is not a number from {} to {}", text, least, most);
  });
  return *this;
}

Option& Option::comma_separated() {
  option_->delimiter(',');
  return *this;
}

Option& Option::value_optional() {
  option_->expected(0, 1);
  return *this;
}

Option& Option::excludes(const Option& other) {
  option_->excludes(other.option_);
  return *this;
}

Command Command::subcommand(const std::string& name, const std::string& summary) {
  CLI::App* child = app_->add_subcommand(name, summary);
  child->footer(common_options_help);
  child->require_subcommand(0, 1);
  return {*program_, *child};
}

template <class Value>
Option Command::option(const std::string& usage, Value& value, const std::string& help) {
  const std::string names = usage.substr(0, usage.find(' '));
  CLI::Option* added = add_option(*app_, names, value, help)->type_name(usage.substr(names.size() + 1));
  // "--set A FILE" gives --set one value, even though it may repeat.
  if (names.starts_with('-')) added->allow_extra_args(false);
  return Option(added);
}

template Option Command::option(const std::string&, std::string&, const std::string&);
template Option Command::option(const std::string&, int&, const std::string&);
template Option Command::option(const std::string&, unsigned&, const std::string&);
template Option Command::option(const std::string&, std::uint64_t&, const std::string&);
template Option Command::option(const std::string&, double&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::string>&, const std::string&);
template Option Command::option(const std::string&, std::optional<int>&, const std::string&);
template Option Command::option(const std::string&, std::optional<unsigned>&, const std::string&);
template Option Command::option(const std::string&, std::optional<std::uint64_t>&, const std::string&);
template Option Command::option(const std::string&, std::optional<double>&, const std::string&);
template Option Command::option(const std::string&, std::vector<std::string>&, const std::string&);

Option Command::flag(const std::string& names, bool& value, const std::string& help) {
  return Option(app_->add_flag(names, value, help));
}

void Command::example(const std::string& command_line) {
  std::vector<std::string>& examples = program_->examples[app_];
  examples.push_back(command_line);
  app_->footer("Examples:\n  " + join(examples, "\n  ") + "\n" +
               (app_->get_parent() != nullptr ? std::string("\n") + common_options_help : ""));
}

void Command::action(Action run) {
  program_->actions[app_] = std::move(run);
}

void Command::keep(std::shared_ptr<void> values) {
  program_->values.push_back(std::move(values));
}

}  // namespace ninthpick
