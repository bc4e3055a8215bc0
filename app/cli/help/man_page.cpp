#include "app/cli/help/man_page.hpp"

#include <fmt/core.h>

#include <array>

#include "core/support/text.hpp"

namespace ninthpick {
namespace {

using Term = std::pair<std::string_view, std::string_view>;

constexpr auto environment = std::to_array<Term>({
    {"NINTHPICK_DB", "The drafts' database, unless --db names one. Without either it is ninthpick.db."},
    {"NINTHPICK_HOME",
     "The card catalogue's folder. Without it, that is $XDG_DATA_HOME/ninthpick or "
     "~/.local/share/ninthpick."},
    {"NINTHPICK_UPLOAD_TOKEN", "What uploaders must know, for serve."},
    {"NO_COLOR", "Turns colour off."},
});

constexpr auto statuses = std::to_array<Term>({
    {"0", "Done."},
    {"1", "Some input was rejected, or the work failed."},
    {"2", "Wrong usage."},
});

/// So that it prints as it reads, and can be pasted into a shell.
std::string escaped(std::string_view text) {
  std::string roff = text.starts_with('.') ? "\\&" : "";
  for (const char c : text) {
    switch (c) {
      case '\\': roff += "\\e"; break;
      case '-': roff += "\\-"; break;
      case '\'': roff += "\\(aq"; break;
      case '~': roff += "\\(ti"; break;
      default: roff += c;
    }
  }
  return roff;
}

std::string entry(std::string_view bold, std::string_view italic, std::string_view text) {
  return fmt::format(".TP\n\\fB{}\\fR{}\\fI{}\\fR\n{}\n", escaped(bold),
                     bold.empty() || italic.empty() ? "" : " ", escaped(italic), escaped(text));
}

std::string options_of(const CommandOutline& command) {
  std::string roff;
  for (const OptionOutline& option : command.options)
    roff += entry(join(option.names, ", "), option.choices.empty() ? option.value : join(option.choices, "|"),
                  option.help);
  return roff;
}

std::string examples_of(const CommandOutline& command) {
  if (command.examples.empty()) return {};
  std::string roff = ".PP\n.nf\n";
  for (const std::string& example : command.examples) roff += escaped(example) + '\n';
  return roff + ".fi\n";
}

std::string commands_of(const CommandOutline& parent, const std::string& prefix) {
  std::string roff;
  for (const CommandOutline& command : parent.commands) {
    const std::string name = prefix + " " + command.name;
    std::string usage = name;
    for (const OptionOutline& option : command.options) {
      if (!option.names.empty() && !option.required) continue;
      const std::string words = (option.names.empty() ? "" : option.names.front() + " ") + option.value +
                                (option.repeats ? "..." : "");
      usage += option.required ? " " + words : " [" + words + "]";
    }
    roff += fmt::format(".SS {}\n{}.\n{}{}{}", escaped(usage), escaped(command.summary), options_of(command),
                        examples_of(command), commands_of(command, name));
  }
  return roff;
}

std::string terms_of(std::span<const Term> terms) {
  std::string roff;
  for (const auto& [term, text] : terms) roff += entry(term, "", text);
  return roff;
}

}  // namespace

std::string man_page(const CommandOutline& program) {
  return fmt::format(
      ".\\\" -*- coding: utf-8 -*-\n.TH NINTHPICK 1 \"\" \"ninthpick {}\" \"User Commands\"\n.ad l\n"
      ".SH NAME\nninthpick \\- {}\n.SH SYNOPSIS\n\\fBninthpick\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR]...\n"
      ".SH EXAMPLES\n{}.SH OPTIONS\nEvery command takes these.\n{}.SH COMMANDS\n{}.SH ENVIRONMENT\n{}.SH "
      "EXIT STATUS\n{}"
      ".SH SEE ALSO\nThe manual, which is installed in share/doc/ninthpick.\n",
      program_version(), escaped(program.summary), examples_of(program), options_of(program),
      commands_of(program, program.name), terms_of(environment), terms_of(statuses));
}

}  // namespace ninthpick
