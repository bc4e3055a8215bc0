#include "tests/bench/played_decks.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>

#include "core/support/error.hpp"
#include "core/support/text.hpp"
#include "core/support/wilson.hpp"
#include "ingest/input/gzip_stream.hpp"
#include "ingest/input/text.hpp"

namespace ninthpick::test {
namespace {

constexpr int wins_to_end = 7;
constexpr int losses_to_end = 3;

std::vector<std::string> fields_of(std::string_view line) {
  std::vector<std::string> fields(1);
  bool quoted = false;
  for (const char c : line) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c == ',' && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  return fields;
}

int count_in(const std::string& field) {
  if (const auto count = parse_int(field)) return *count;
  throw Error(excerpt(field) + " is no count");
}

struct Beta {
  double a = 1;
  double b = 1;

  /// Of so many wins and losses in one given order.
  [[nodiscard]] double chance(int wins, int losses) const {
    double product = 1;
    for (int win = 0; win < wins; ++win) product *= (a + win) / (a + b + win);
    for (int loss = 0; loss < losses; ++loss) product *= (b + loss) / (a + b + wins + loss);
    return product;
  }
};

Beta beta_with(double mean, double spread) {
  const double weight = mean * (1 - mean) / (spread * spread) - 1;
  return {mean * weight, (1 - mean) * weight};
}

double orders_of(int wins, int losses) {
  double orders = 1;
  for (int loss = 1; loss <= losses; ++loss) orders *= static_cast<double>(wins + loss) / loss;
  return orders;
}

}  // namespace

std::vector<PlayedDeck> read_played_decks(const std::filesystem::path& file, const CardLookup& cards) {
  constexpr std::size_t largest_file = std::size_t{1} << 28U;
  constexpr std::size_t first_card = 4;
  constexpr std::string_view prefix = "deck_";
  const auto packed = open_file(file);
  const auto bytes = open_gzip(*packed);
  const std::string text = bytes->read_all(largest_file, "a file of decks");
  LineReader lines(text, file);
  const std::vector<std::string> header = fields_of(lines.next().value_or(Line{}).text);
  std::vector<Card> columns;
  for (const std::string& name : header) {
    if (!name.starts_with(prefix)) continue;
    const auto card = cards.find(name.substr(prefix.size()));
    if (!card) throw Error(excerpt(name) + " names no card");
    columns.push_back(*card);
    columns.back().printings.clear();  // Every deck copies its cards.
  }
  std::vector<PlayedDeck> decks;
  while (const auto line = lines.next()) {
    const std::vector<std::string> fields = fields_of(line->text);
    if (fields.size() != first_card + columns.size() + 2)
      throw Error("line " + std::to_string(line->number) + " of " + file.string() +
                  " has the wrong number of fields");
    PlayedDeck played{.deck = {.name = fields[0]},
                      .main_colors = fields[2],
                      .wins = count_in(fields[fields.size() - 2]),
                      .losses = count_in(fields.back())};
    for (std::size_t column = 0; column < columns.size(); ++column) {
      if (const int copies = count_in(fields[first_card + column]); copies > 0)
        played.deck.main.push_back({columns[column], copies});
    }
    if (played.wins + played.losses > 0) decks.push_back(std::move(played));
  }
  return decks;
}

Mean correlation(std::span<const double> a, std::span<const double> b) {
  const auto count = static_cast<double>(a.size());
  const auto moment = [&](std::span<const double> x, std::span<const double> y) {
    return std::inner_product(x.begin(), x.end(), y.begin(), 0.0) -
           std::reduce(x.begin(), x.end()) * std::reduce(y.begin(), y.end()) / count;
  };
  const double r = moment(a, b) / std::sqrt(moment(a, a) * moment(b, b));
  const double reach = z_95 / std::sqrt(count - 3);
  return {r, std::tanh(std::atanh(r) - reach), std::tanh(std::atanh(r) + reach)};
}

TrueRates fit_true_rates(std::span<const PlayedDeck> decks) {
  constexpr double step = 0.001;
  constexpr int most_steps_of_spread = 250;
  constexpr int least_mean = 100;  // In steps, like the next.
  constexpr int most_mean = 900;
  constexpr double half_chi_square = 1.920729;
  std::map<std::pair<int, int>, int> records;
  for (const PlayedDeck& deck : decks) ++records[{deck.wins, deck.losses}];
  struct Fit {
    double likelihood = -std::numeric_limits<double>::infinity();
    double mean = 0;
    double spread = 0;
  };
  std::vector<Fit> profile;
  for (int spread = 1; spread <= most_steps_of_spread; ++spread) {
    Fit& best = profile.emplace_back();
    for (int mean = least_mean; mean <= most_mean; ++mean) {
      const Beta beta = beta_with(mean * step, spread * step);
      double likelihood = 0;
      for (const auto& [record, count] : records)
        likelihood += count * std::log(beta.chance(record.first, record.second));
      if (likelihood > best.likelihood) best = {likelihood, mean * step, spread * step};
    }
  }
  const Fit best = std::ranges::max(profile, {}, &Fit::likelihood);
  std::erase_if(profile, [&](const Fit& fit) { return fit.likelihood < best.likelihood - half_chi_square; });
  return {best.mean, {best.spread, profile.front().spread, profile.back().spread}};
}

double ceiling_of(double mean, double spread) {
  const Beta beta = beta_with(mean, spread);
  double seen = 0;
  double squares = 0;
  double products = 0;
  const auto add = [&](int wins, int losses, double orders) {
    const double rate = static_cast<double>(wins) / (wins + losses);
    seen += orders * beta.chance(wins, losses) * rate;
    squares += orders * beta.chance(wins, losses) * rate * rate;
    products += orders * beta.chance(wins + 1, losses) * rate;  // One more win multiplies by the true rate.
  };
  for (int wins = 0; wins < wins_to_end; ++wins) add(wins, losses_to_end, orders_of(wins, losses_to_end - 1));
  for (int losses = 0; losses < losses_to_end; ++losses)
    add(wins_to_end, losses, orders_of(wins_to_end - 1, losses));
  return (products - seen * mean) / (spread * std::sqrt(squares - seen * seen));
}

}  // namespace ninthpick::test
