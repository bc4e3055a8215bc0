// What ninthpick adds to MTGO's log format so that any draft can be exported and read back as itself.
// Other tools read these as ordinary values. Here because both the reader and the writer need them.
#pragma once

#include <string_view>

namespace ninthpick::mtgo {

/// "Event #: ninthpick-<ID>" keeps the ID of a draft that its first pack does not identify.
inline constexpr std::string_view id_prefix = "ninthpick-";
/// "------ Cube: <name> ------"
inline constexpr std::string_view cube_prefix = "Cube: ";
/// "Seat 3" stands where a player's name is withheld.
inline constexpr std::string_view seat_prefix = "Seat ";
/// The line in a block whose pick is known but whose pack is not.
inline constexpr std::string_view unknown_pack = "(other cards not recorded)";

}  // namespace ninthpick::mtgo
