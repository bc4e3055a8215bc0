// A card as pages hold it; web/shared/card.js has the types. This header is heavy: include it in source files
// only.
#pragma once

#include "core/cards/card.hpp"
#include "reports/format/fields.hpp"
#include "reports/format/json_text.hpp"

namespace ninthpick {

/// One of the `faces` of `cards show`, and of a page's card.
[[nodiscard]] Fields face_fields(const CardFace& face);

/// No more than a link to the card needs. In both, `printing` may be null.
[[nodiscard]] Json card_link_json(const Card& card, const Printing* printing);
[[nodiscard]] Json page_card_json(const Card& card, const Printing* printing);

/// What is unknown is left out, which keeps a page small.
inline void put_known(Json& object, const char* key, std::string_view text) {
  if (!text.empty()) object[key] = text;
}

/// For Page::json.
[[nodiscard]] inline std::string page_json_text(const Json& json) {
  return printable_json(json.dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace ninthpick
