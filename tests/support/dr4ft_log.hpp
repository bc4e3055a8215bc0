// A log as dr4ft writes one, with a block for each card taken.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/support/text.hpp"

namespace ninthpick::test {

struct Dr4ftPod {
  int each = 2;
  int burnt = 0;
  int seats = 4;
  int size = 15;
  int rounds = 3;
};

/// The log of a pod in which everyone takes a pack's first cards, and the transcript of its picks.
inline std::pair<std::string, std::vector<std::string>> dr4ft_log(const Dr4ftPod& pod) {
  std::string log = "Event #: e1\nTime: 20260101_120000\nPlayers:\n--> Ann\n";
  for (int seat = 1; seat < pod.seats; ++seat) log += "    bot\n";
  std::vector<std::string> picks;
  for (int round = 1; round <= pod.rounds; ++round) {
    log += "\n------ TST ------\n";
    int label = 0;
    for (int pick = 0, gone = 0; gone < pod.size; ++pick, gone += pod.each + pod.burnt) {
      std::vector<std::string> pack;
      for (int card = gone; card < pod.size; ++card)
        pack.push_back(fmt::format("Card {}-{}-{:02}", round, pick % pod.seats, card));
      const auto taken = std::span(pack).first(std::min(pack.size(), static_cast<std::size_t>(pod.each)));
      picks.push_back(fmt::format("{}.{} {} < {}", round, pick + 1, join(taken, ", "), join(pack, ", ")));
      for (std::size_t card = 0; card < taken.size(); ++card) {
        log += fmt::format("\nPack {} pick {}:\n--> {}\n", round, ++label,
                           join(std::span(pack).subspan(card), "\n    "));
      }
    }
  }
  log.pop_back();
  return {log, picks};
}

}  // namespace ninthpick::test
