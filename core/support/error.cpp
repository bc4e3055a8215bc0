#include "core/support/error.hpp"

#include <utility>

namespace ninthpick {

std::string Problem::describe() const {
  return path + (line > 0 ? ":" + std::to_string(line) : "") + ": " + reason;
}

InputError::InputError(std::string path, std::size_t line, std::string reason)
    : Error(Problem{path, line, reason}.describe()), problem_{std::move(path), line, std::move(reason)} {}

}  // namespace ninthpick
