#pragma once

#include <nlohmann/json.hpp>

#include "world/narration/cues.hpp"

namespace earshot {

/// Empty if the field is missing, or is no text.
inline std::string text_field(const nlohmann::json& object, const char* key) {
  const auto field = object.find(key);
  return field != object.end() && field->is_string() ? field->get<std::string>() : "";
}

/// A cue as both GMCP and the web page get it. Distance is in feet, whatever the player's units.
inline nlohmann::json cue_as_json(const Cue& cue) {
  constexpr int feet_in_a_step = 10;
  nlohmann::json event{{"kind", cue.kind}};
  if (!cue.name.empty()) event["name"] = cue.name;
  if (cue.direction) event["direction"] = name_of(*cue.direction);
  if (cue.steps) event["distance"] = *cue.steps * feet_in_a_step;
  return event;
}

}  // namespace earshot
