#include "reports/drafts/pick_json.hpp"
#include "reports/sets/evaluation_report.hpp"

namespace ninthpick {
namespace {

void add_mean(Json& json, const std::string& field, const std::optional<MeanInterval>& mean) {
  json[field] = mean ? Json(mean->value) : Json();
  json[field + "_low"] = mean ? or_null(mean->low) : Json();
  json[field + "_high"] = mean ? or_null(mean->high) : Json();
}

Json methods_json(const std::vector<MethodFigures>& methods) {
  Json json;
  for (const MethodFigures& figures : methods) {
    Json& method = json[std::string(to_string(figures.method))];
    add_mean(method, "top1", figures.top1);
    add_mean(method, "top3", figures.top3);
    if (figures.log_loss) add_mean(method, "log_loss", figures.log_loss);
  }
  return json;
}

Json wheel_json(const Evaluation& result) {
  Json json;
  json["cases"] = result.wheel_cases;
  json["drafts_left_out"] = result.wheel_left_out;
  add_mean(json, "log_loss", result.wheel_log_loss);
  for (const WheelTenth& tenth : result.wheel) {
    Json row{{"from", tenth.from}, {"to", tenth.to}, {"cases", tenth.cases}};
    row["predicted"] = or_null(tenth.predicted);
    add_mean(row, "observed", tenth.observed);
    json["tenths"].push_back(std::move(row));
  }
  return json;
}

}  // namespace

std::string evaluation_json(const Evaluation& result, const EvaluationView& view) {
  Json json;
  json["set"] = text_or_null(result.set.name());
  add_origin(json, result.sources, view.draft_filters);
  json["folds"] = result.folds ? Json(result.folds->count) : Json();
  json["training_drafts"] = result.training_drafts;
  json["drafts"] = result.drafts;
  json["picks"] = result.picks;
  json["unseen_picks"] = result.unseen_picks;
  json["methods"] = methods_json(result.methods);
  for (const PickFigures& pick : result.by_pick) {
    json["by_pick"].push_back(
        {{"pick", pick.number}, {"picks", pick.picks}, {"methods", methods_json(pick.methods)}});
  }
  json["wheel"] = wheel_json(result);
  return json_text(json);
}

}  // namespace ninthpick
