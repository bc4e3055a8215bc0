// The "(SET) 123" that Arena and Draftmancer put after a card's name.
#pragma once

#include <string_view>

namespace ninthpick {

/// "Shock" from "Shock (M21) 159". Brackets that are part of a name, as in "Hazmat Suit (Used)", stay.
[[nodiscard]] std::string_view without_printing(std::string_view text);

}  // namespace ninthpick
