// One set of an MTGJSON file. It has an entry for each face, and its own code and type follow its cards, so
// the faces are held until the set ends.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/cards/card_sink.hpp"
#include "ingest/input/json_input.hpp"

namespace ninthpick {

class MtgjsonSet {
 public:
  /// `code` stands until the set gives its own.
  MtgjsonSet(CardSink& sink, std::string_view code);

  /// A plain member of the set, such as its "name".
  void add_field(std::string_view key, const JsonValue& value);
  /// An element of "cards". False if it has no usable name.
  [[nodiscard]] bool add_face(const JsonValue& object);
  /// The "booster" object.
  void add_boosters(const JsonValue& kinds);
  /// Hands everything to the sink, and says how many printings the set had.
  std::size_t finish();

 private:
  struct Face {
    CardEntry entry;  ///< As if this face were the whole card.
    std::string whole_name;
    std::string side;
  };

  void flush();
  void send(std::span<Face> faces);

  CardSink& sink_;
  CardSet set_;
  std::string type_;
  std::vector<Face> faces_;
  std::size_t held_bytes_ = 0;
  std::vector<PrintingOdds> paper_;
  std::vector<PrintingOdds> arena_;
  std::size_t printings_ = 0;
};

}  // namespace ninthpick
