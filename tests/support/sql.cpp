#include "tests/support/sql.hpp"

#include <SQLiteCpp/Database.h>

namespace ninthpick::test {

std::string ask(const Sandbox& box, const std::string& database, const std::string& sql) {
  constexpr int wait_ms = 60000;
  const SQLite::Database file(box.path(database).string(), SQLite::OPEN_READWRITE, wait_ms);
  SQLite::Statement query(file, sql);
  std::string rows;
  for (const char* before = ""; query.executeStep(); before = "\n") {
    for (int column = 0; column < query.getColumnCount(); ++column)
      rows += (column == 0 ? before : "|") + query.getColumn(column).getString();
  }
  return rows;
}

}  // namespace ninthpick::test
