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
  for (size_t index = 0; index < subject_names.size(); ++index) {
    if (contains(settings.silenced, subject_names.at(index)))
      style.silenced.add(static_cast<Subject>(index));
  }
  return style;
}

}  // namespace earshot
