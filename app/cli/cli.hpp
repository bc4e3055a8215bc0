// How a command declares its options. This is a thin face on CLI11; see app/cli/parser.hpp.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/cli/context.hpp"

namespace CLI {
class App;
class Option;
}  // namespace CLI

namespace ninthpick {

enum class ExitStatus : std::uint8_t { done = 0, failed = 1, wrong_usage = 2 };

class Option {
 public:
  explicit Option(CLI::Option* option) : option_(option) {}

  Option& required();
  /// In any case; the value is stored as spelt here.
  Option& one_of(const std::vector<std::string>& words);
  Option& between(double least, double most);
  /// "a,b" is two values.
  Option& comma_separated();
  /// The value may be left out, and is then empty.
  Option& value_optional();
  Option& excludes(const Option& other);

 private:
  CLI::Option* option_;
};

class Command {
 public:
  using Action = std::function<ExitStatus(Context&)>;
  struct Program;

  Command(Program& program, CLI::App& app) : program_(&program), app_(&app) {}

  [[nodiscard]] Command subcommand(const std::string& name, const std::string& summary);

  /// Somewhere for the options' values, which lives as long as the program.
  template <class Options>
  Options& options() {
    auto values = std::make_shared<Options>();
    keep(values);
    return *values;
  }

  /// The options' values for `run`, which becomes the action.
  template <class Options>
  Options& runs(ExitStatus (*run)(Context&, const Options&)) {
    Options& values = options<Options>();
    action([run, &values](Context& context) { return run(context, values); });
    return values;
  }

  /// `usage` is "-o,--output FILE", or "deck FILE" for a positional argument. Value is string, int, unsigned,
  /// uint64_t or double, an optional of one of those, or a vector of strings (the option may then repeat).
  template <class Value>
  Option option(const std::string& usage, Value& value, const std::string& help);
  Option flag(const std::string& names, bool& value, const std::string& help);

  /// A line for the help's examples.
  void example(const std::string& command_line);
  /// What runs when this is the last command named. Errors that it throws are reported by the caller.
  void action(Action run);

 private:
  void keep(std::shared_ptr<void> values);

  Program* program_;
  CLI::App* app_;
};

/// Parses the arguments with the commands that `declare` adds, runs one and reports its errors.
/// `settings` holds until an option says otherwise.
ExitStatus run_program(int argc, const char* const* argv, const std::function<void(Command&)>& declare,
                       Settings settings = {});

}  // namespace ninthpick
