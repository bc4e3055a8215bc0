#include "app/crowd.hpp"

#include <fmt/core.h>

#include <cmath>

#include "analysis/sets/rated_table.hpp"
#include "app/set_model.hpp"

namespace ninthpick {

Crowd crowd_of(Context& context, const Selection& selection) {
  const PickModel model = model_of(context, selection);
  // What rests on the ratings is kept under a mark of them, since a later version may fit them differently.
  double mark = 0;
  for (const CardRating& rating : model.ratings()) mark += std::abs(rating.value);

  std::optional<Choices> choices;
  const auto fitted = [&](std::string_view name, const auto& fit) {
    return cached(selection, fmt::format("{} {}", name, mark), [&] {
      if (!choices) choices.emplace(selection.set, model.cards()).add(*selection.drafts, context.cards());
      return fit(model.extended_to(choices->cards()), *choices, choices->all());
    });
  };
  const auto fit_wheel = [&](const auto&... data) { return WheelModel::fit(data..., selection.threads); };
  return {selection.set, model, fitted("wheel", fit_wheel), fitted("open colours", OpenColors::fit)};
}

RatedCrowd rated_crowd_of(Context& context, const Selection& selection) {
  RatedCrowd rated{crowd_of(context, selection), table_of(context, selection), selection.filters};
  add_ratings(rated.table, rated.crowd.picks);
  return rated;
}

}  // namespace ninthpick
