// The notes for whatever bears on mana or drawing and was modelled by no reader.
#pragma once

#include "sim/rules/reading.hpp"

namespace ninthpick::rules {

void note_left_out(Reading& reading);

}  // namespace ninthpick::rules
