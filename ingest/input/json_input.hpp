// JSON from a ByteStream, with line numbers and limits. A visitor chooses which parts are built in memory, so
// that a file of any size can be read.
#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/support/limits.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

using JsonValue = nlohmann::json;
/// The keys that lead to a value, outermost first. An array's element has an empty key.
using JsonPath = std::span<const std::string>;

enum class JsonKind : std::uint8_t { object, array };
enum class JsonChoice : std::uint8_t { enter, keep, skip };

class JsonVisitor {
 public:
  virtual ~JsonVisitor() = default;

  /// Whether to visit a container's members one by one, to get it whole, or to pass over it.
  virtual JsonChoice choose(JsonPath path, JsonKind kind) = 0;
  /// A kept container, or a plain value outside one, with the line on which it starts.
  virtual void value(JsonPath path, JsonValue& value, std::size_t line) = 0;
  /// An entered container has ended.
  virtual void leave(JsonPath /*path*/, std::size_t /*line*/) {}
  /// Whether members of this name are left out of kept objects, which saves time.
  [[nodiscard]] virtual bool ignores(std::string_view /*key*/) const { return false; }
};

inline constexpr std::size_t json_value_bytes = 4 * limits::megabyte;

/// Reads one value after another to the end, so JSON Lines too. Throws InputError at bad or cut JSON, past
/// the nesting limit, and at a kept container or a string of more than `value_bytes`.
void scan_json(ByteStream& input, JsonVisitor& visitor, std::size_t value_bytes = json_value_bytes);

// These take whatever a file holds: a member that is missing or of another type is null, empty or false.
[[nodiscard]] const JsonValue& json_member(const JsonValue& object, std::string_view key);
[[nodiscard]] const std::string& json_string(const JsonValue& object, std::string_view key);
[[nodiscard]] std::vector<std::string> json_strings(const JsonValue& object, std::string_view key);
[[nodiscard]] bool json_flag(const JsonValue& object, std::string_view key);
[[nodiscard]] std::optional<double> json_number(const JsonValue& object, std::string_view key);
/// From a number or a string of digits.
[[nodiscard]] std::optional<int> json_int(const JsonValue& object, std::string_view key);

}  // namespace ninthpick
