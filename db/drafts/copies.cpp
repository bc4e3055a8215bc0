// Whole copies of the database: one to keep, and one to hand to others.
#include "core/drafts/people/anonymity.hpp"
#include "core/drafts/people/pseudonym.hpp"
#include "db/drafts/rows.hpp"
#include "db/drafts/store.hpp"

namespace ninthpick {

using namespace drafts_db;

void DraftStore::back_up(const std::filesystem::path& path) const {
  Connection copy(path, Access::create, {});
  connection_->guarded([&] {
    const Transaction snapshot(*connection_, Transaction::Mode::read);
    connection_->names();  // Reading takes the lock, so whatever fails below is the copy's fault.
    copy.guarded([&] { copy_whole(connection_->sql(), copy.sql()); });
  });
}

// The copy is a new database that is given only what may be shown, so no byte of the rest can be left in it.
// Its salt is new too: with the old one, a pseudonym could be tested against a guessed name.
void DraftStore::share(const std::filesystem::path& path) const {
  Connection copy(path, Access::create, {});
  connection_->guarded([&] {
    const Transaction snapshot(*connection_, Transaction::Mode::read);
    PersonalNames people;
    for_each([&](const Draft& draft) { people.learn(draft); });
    const std::string secret = salt();
    RowReader reader(*connection_);
    SQLite::Statement rows(connection_->sql(),
                           "SELECT key, placed_with, settled FROM draft WHERE NOT is_removed");
    SQLite::Statement aliases(connection_->sql(), "SELECT id FROM alias WHERE key = ?");
    Transaction writing(copy, Transaction::Mode::write);
    RowWriter writer(copy);
    const std::shared_ptr<NameTable> names = copy.names();
    Draft draft;
    while (rows.executeStep()) {
      const RowKey key = rows.getColumn(0).getInt64();
      reader.read(key, draft);
      remove_names(draft, people, secret);
      if (draft.contributor == my_contributor) draft.contributor = pseudonym(secret, my_contributor);
      move_to_table(draft, names);
      const Placement placement{rows.getColumn(1).getString(), rows.getColumn(2).getInt() != 0};
      const RowKey copied = copy.guarded([&] { return writer.insert(draft, placement); });
      aliases.bind(1, key);
      while (aliases.executeStep()) writer.add_alias(copied, aliases.getColumn(0).getString());
      aliases.reset();
    }
    copy.guarded([&] {
      copy.save_names();
      writing.commit();
    });
  });
}

}  // namespace ninthpick
