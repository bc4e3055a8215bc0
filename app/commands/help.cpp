// ninthpick help: a command's help, the man page, or a shell's completions.
#include <fmt/core.h>

#include "app/cli/help/completion.hpp"
#include "app/cli/help/man_page.hpp"
#include "app/cli/refuse_formats.hpp"
#include "app/commands/commands.hpp"
#include "core/support/error.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

struct HelpArguments {
  std::vector<std::string> words;
  bool man = false;
  bool complete = false;
};

std::string help_for(std::span<const std::string> words, const CommandOutline& parent) {
  if (words.empty()) return parent.help;
  if (const CommandOutline* command = parent.command(words.front()))
    return help_for(words.subspan(1), *command);
  throw UsageError(fmt::format("{} has no command {}", parent.name, excerpt(words.front())));
}

ExitStatus help(const HelpArguments& arguments) {
  const CommandOutline program = outline_of(add_commands);
  if (arguments.complete) {
    std::vector<std::string> typed = arguments.words;
    for (std::string& word : typed) word.erase(0, word.starts_with(':') ? 1 : 0);
    for (const std::string& offer : completions(program, typed)) Context::print(offer + '\n');
  } else {
    Context::print(arguments.man ? man_page(program) : help_for(arguments.words, program));
  }
  return ExitStatus::done;
}

}  // namespace

void add_help_command(Command& program) {
  Command command = program.subcommand("help", "Print a command's help, or the man page");
  auto& arguments = command.options<HelpArguments>();
  command.option("command COMMAND", arguments.words, "A command, such as deck check");
  const Option man = command.flag("--man", arguments.man, "Print the man page's source");
  command
      .flag("--complete", arguments.complete,
            "For a shell's Tab key: list what the last word could become. Each word has a colon in front")
      .excludes(man);
  command.example("ninthpick help deck check");
  command.action([&arguments](Context& context) {
    refuse_formats(context, "help prints only text");
    return help(arguments);
  });
}

}  // namespace ninthpick
