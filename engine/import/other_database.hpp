// Another ninthpick database as a source of drafts, which is how a group pools them.
#pragma once

#include "engine/workspace.hpp"
#include "ingest/draft_receiver.hpp"
#include "ingest/input/byte_stream.hpp"

namespace ninthpick {

struct Pooling {
  const Workspace& workspace;
  std::string own_salt;
  bool take_private = false;  ///< Players' names, contributors' labels and notes.
};

/// The other file is never changed. `own_salt` tells a copy of the database being imported into, whose
/// "me" is the same person. Throws InputError.
void read_other_database(ByteStream& file, const Pooling& pooling, DraftReceiver& receiver);

}  // namespace ninthpick
