// A database's statements, each prepared once and run with the catalogue's kinds of value.
#pragma once

#include <SQLiteCpp/SQLiteCpp.h>

#include <map>
#include <optional>
#include <type_traits>

#include "db/catalogue/catalogue_format.hpp"

namespace ninthpick {

class Statements {
 public:
  explicit Statements(SQLite::Database& database) : database_(&database) {}

  /// Leaves the statement at its first row, if it has one. `sql` is a constant, and is told by its address.
  template <class... Values>
  SQLite::Statement& run(const char* sql, const Values&... values) {
    SQLite::Statement& statement = prepared_.try_emplace(sql, *database_, sql).first->second;
    statement.tryReset();
    [[maybe_unused]] int index = 0;
    (bind_value(statement, ++index, values), ...);
    statement.executeStep();
    return statement;
  }

  void clear() { prepared_.clear(); }

 private:
  template <class Value>
  static void bind_value(SQLite::Statement& statement, int index, const Value& value) {
    if constexpr (std::is_enum_v<Value> || std::is_same_v<Value, bool>) {
      statement.bind(index, static_cast<int>(value));
    } else if constexpr (std::is_same_v<Value, catalogue_format::Blob>) {
      statement.bind(index, value.bytes.data(), static_cast<int>(value.bytes.size()));
    } else if constexpr (std::is_same_v<Value, std::optional<int>>) {
      value ? statement.bind(index, *value) : statement.bind(index);
    } else {
      statement.bind(index, value);
    }
  }

  SQLite::Database* database_;
  std::map<const char*, SQLite::Statement> prepared_;
};

}  // namespace ninthpick
