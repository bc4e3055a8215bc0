#include "app/site/study_set.hpp"

#include "app/crowd.hpp"

namespace ninthpick {

SetStudy study_set(Context& context, const Selection& selection) {
  RatedCrowd rated = rated_crowd_of(context, selection);
  Choices choices(selection.set, rated.crowd.picks.cards());
  const std::vector<DraftRecord> records = read_choices(choices, *selection.drafts, context.cards());
  return make_set_study(std::move(rated), choices, records, selection.threads);
}

}  // namespace ninthpick
