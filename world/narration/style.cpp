#include "world/narration/style.hpp"

namespace earshot {

Style style_of(const Settings& settings) {
  Style style{settings.verbosity()};
  style.tells_all = style.verbosity == Verbosity::full;
  if (style.verbosity == Verbosity::brief) {
    style.danger_first = style.clipped = true;
    style.tells_layout = style.tells_the_settled = false;
    style.silenced.add(Subject::descriptions);
  }
  for (const std::string& name : settings.silenced) {
    if (const auto found = std::ranges::find(subject_names, name); found != subject_names.end())
      style.silenced.add(static_cast<Subject>(found - subject_names.begin()));
  }
  return style;
}

}  // namespace earshot
