// The keywords in words, for reading rules text and for telling a game.
#pragma once

#include <string_view>

#include "sim/duel/creature.hpp"

namespace ninthpick::duel {

struct KeywordName {
  Keywords keyword = 0;
  std::string_view name;
};

/// Those that cards print, so without `cannot_block`.
inline constexpr auto keyword_names = std::to_array<KeywordName>({
    {keyword::flying, "flying"},
    {keyword::reach, "reach"},
    {keyword::first_strike, "first strike"},
    {keyword::double_strike, "double strike"},
    {keyword::deathtouch, "deathtouch"},
    {keyword::trample, "trample"},
    {keyword::lifelink, "lifelink"},
    {keyword::vigilance, "vigilance"},
    {keyword::haste, "haste"},
    {keyword::menace, "menace"},
    {keyword::defender, "defender"},
});

}  // namespace ninthpick::duel
