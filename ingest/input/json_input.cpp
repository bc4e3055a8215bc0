#include "ingest/input/json_input.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

#include "core/support/error.hpp"
#include "core/support/problem_kinds.hpp"
#include "core/support/text.hpp"

namespace ninthpick {
namespace {

/// The stream a byte at a time. Lines are counted only when asked for.
class Cursor {
 public:
  Cursor(ByteStream& input, std::size_t value_bytes) : input_(input), value_bytes_(value_bytes) {}

  bool at_end() { return next_ == end_ && !refill(); }
  [[nodiscard]] char peek() const { return *next_; }
  void advance() { ++next_; }
  [[nodiscard]] bool ended() const { return ended_; }
  /// What was read so far is no longer held in memory.
  void release() { held_ = 0; }

  std::size_t line() {
    line_ += static_cast<std::size_t>(std::count(counted_, next_, '\n'));
    counted_ = next_;
    return line_;
  }

  [[nodiscard]] Problem problem(std::string reason, ProblemKind kind) {
    return {input_.name(), line(), std::move(reason), kind};
  }
  [[noreturn]] void fail(std::string reason, ProblemKind kind) {
    throw InputError(problem(std::move(reason), kind));
  }

 private:
  static constexpr std::size_t buffer_bytes = std::size_t{1} << 16U;

  bool refill() {
    if (ended_) return false;
    if (held_ > value_bytes_) {
      fail(fmt::format("a JSON value is over the limit of {} MB; check that this is the right file",
                       value_bytes_ / limits::megabyte),
           kinds::over_limit);
    }
    line();
    const std::size_t count = input_.read(buffer_);
    held_ += count;
    counted_ = next_ = buffer_.data();
    end_ = next_ + count;
    ended_ = count == 0;
    return !ended_;
  }

  ByteStream& input_;
  std::size_t value_bytes_;
  std::vector<char> buffer_ = std::vector<char>(buffer_bytes);
  const char* next_ = nullptr;
  const char* end_ = nullptr;
  const char* counted_ = nullptr;
  std::size_t line_ = 1;
  std::size_t held_ = 0;
  bool ended_ = false;
};

/// As much of an input iterator as the parser uses. It is only ever compared with the end.
struct CursorIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  char operator*() const { return cursor->peek(); }
  CursorIterator& operator++() {
    cursor->advance();
    return *this;
  }
  bool operator==(const CursorIterator& /*end*/) const { return cursor->at_end(); }

  Cursor* cursor;
};

/// The parser's events, turned into the visitor's.
class Scanner {
 public:
  Scanner(Cursor& cursor, JsonVisitor& visitor) : cursor_(cursor), visitor_(visitor) {}

  bool null() { return plain(nullptr); }
  bool boolean(bool value) { return plain(value); }
  bool number_integer(JsonValue::number_integer_t value) { return plain(value); }
  bool number_unsigned(JsonValue::number_unsigned_t value) { return plain(value); }
  bool number_float(double value, const std::string& /*text*/) { return plain(value); }
  bool string(const std::string& value) { return plain(value); }
  bool binary(const JsonValue::binary_t& /*value*/) { return plain(nullptr); }
  bool start_object(std::size_t /*size*/) { return open(JsonKind::object); }
  bool start_array(std::size_t /*size*/) { return open(JsonKind::array); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(const std::string& name) {
    if (skipped_ > 0) return true;
    if (building_.empty()) {
      path_.back() = name;
    } else {
      key_ = name;
      ignoring_ = visitor_.ignores(name);
    }
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& token,
                   const JsonValue::exception& /*error*/) {
    if (cursor_.ended())
      cursor_.fail("the JSON stops short, so the file was cut; get a whole copy", kinds::damaged_file);
    constexpr std::size_t shown = 30;
    auto tail = std::string_view(token).substr(token.size() - std::min(token.size(), shown));
    std::string legible(trim(tail));
    std::ranges::replace_if(legible, [](unsigned char c) { return c >= 0x80; }, '?');
    throw InputError(
        quoting(cursor_.problem("not valid JSON near {}; get a fresh copy of the file", kinds::damaged_file),
                {{legible, "here"}}));
  }

 private:
  template <class Value>
  bool plain(const Value& value) {
    if (building_.empty()) cursor_.release();
    if (skipped_ > 0 || std::exchange(ignoring_, false)) return true;
    if (building_.empty()) {
      JsonValue whole(value);
      visitor_.value(path_, whole, cursor_.line());
    } else {
      append(JsonValue(value));
    }
    return true;
  }

  JsonValue& append(JsonValue value) {
    JsonValue& parent = *building_.back();
    if (parent.is_array()) return parent.emplace_back(std::move(value));
    return parent[key_] = std::move(value);
  }

  bool open(JsonKind kind) {
    if (++depth_ > limits::json_depth) {
      cursor_.fail(
          fmt::format("the JSON is nested past the limit of {} levels; check that this is the right file",
                      limits::json_depth),
          kinds::over_limit);
    }
    if (building_.empty()) cursor_.release();
    if (skipped_ > 0 || std::exchange(ignoring_, false)) {
      ++skipped_;
      return true;
    }
    const auto type = kind == JsonKind::object ? JsonValue::value_t::object : JsonValue::value_t::array;
    if (!building_.empty()) {
      building_.push_back(&append(JsonValue(type)));
      return true;
    }
    switch (visitor_.choose(path_, kind)) {
      case JsonChoice::enter: path_.emplace_back(); break;
      case JsonChoice::skip: ++skipped_; break;
      case JsonChoice::keep:
        kept_ = JsonValue(type);
        kept_line_ = cursor_.line();
        building_.push_back(&kept_);
        break;
    }
    return true;
  }

  bool close() {
    --depth_;
    if (skipped_ > 0) {
      --skipped_;
    } else if (building_.empty()) {
      path_.pop_back();
      visitor_.leave(path_, cursor_.line());
    } else {
      building_.pop_back();
      if (building_.empty()) visitor_.value(path_, kept_, kept_line_);
    }
    return true;
  }

  Cursor& cursor_;
  JsonVisitor& visitor_;
  std::vector<std::string> path_;
  int depth_ = 0;
  int skipped_ = 0;  ///< Open containers that are being passed over.
  JsonValue kept_;
  std::size_t kept_line_ = 0;
  std::vector<JsonValue*> building_;  ///< The open containers within `kept_`.
  std::string key_;
  bool ignoring_ = false;
};

}  // namespace

void scan_json(ByteStream& input, JsonVisitor& visitor, std::size_t value_bytes) {
  Cursor cursor(input, value_bytes);
  Scanner scanner(cursor, visitor);
  while (!cursor.at_end()) {
    if (std::string_view(" \t\r\n").find(cursor.peek()) != std::string_view::npos) {
      cursor.release();
      cursor.advance();
    } else {
      JsonValue::sax_parse(CursorIterator{&cursor}, CursorIterator{&cursor}, &scanner,
                           JsonValue::input_format_t::json,
                           /*strict=*/false);
    }
  }
}

const JsonValue& json_member(const JsonValue& object, std::string_view key) {
  static const JsonValue missing;
  const auto found = object.find(key);
  return found == object.end() ? missing : *found;
}

const std::string& json_string(const JsonValue& object, std::string_view key) {
  static const std::string missing;
  const JsonValue& member = json_member(object, key);
  return member.is_string() ? member.get_ref<const std::string&>() : missing;
}

std::vector<std::string> json_strings(const JsonValue& object, std::string_view key) {
  std::vector<std::string> texts;
  for (const JsonValue& element : json_member(object, key)) {
    if (element.is_string()) texts.push_back(element.get<std::string>());
  }
  return texts;
}

bool json_flag(const JsonValue& object, std::string_view key) {
  const JsonValue& member = json_member(object, key);
  return member.is_boolean() && member.get<bool>();
}

std::optional<double> json_number(const JsonValue& object, std::string_view key) {
  const JsonValue& member = json_member(object, key);
  return member.is_number() ? std::optional(member.get<double>()) : std::nullopt;
}

std::optional<int> json_int(const JsonValue& object, std::string_view key) {
  const JsonValue& member = json_member(object, key);
  if (!member.is_number_integer()) return parse_int(json_string(object, key));
  const auto number = member.get<std::int64_t>();
  return std::in_range<int>(number) ? std::optional(static_cast<int>(number)) : std::nullopt;
}

}  // namespace ninthpick
