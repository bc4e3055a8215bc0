#include "app/commands/commands.hpp"

int main(int argc, char** argv) {
  return static_cast<int>(ninthpick::run_program(argc, argv, ninthpick::add_commands));
}
