// A selection's table by rating: the crowd's, the user's own against it, or for one pair of colours.
#pragma once

#include "app/set_model.hpp"

namespace ninthpick {

/// `pair` has two colours, and does not go with options.mine.
[[nodiscard]] SetTable rated_table_of(Context& context, const Selection& selection,
                                      const SelectionOptions& options, std::optional<Colors> pair);

}  // namespace ninthpick
