#include "world/narration/cues.hpp"

namespace earshot {

Cue cue_at(const View& view, std::string_view kind, const Actor& actor) {
  if (actor.kind == nullptr) return {kind};
  return {kind, actor.kind->spoken(), view.direction_of(Sighting{.at = actor.at}),
          distance(view.here(), actor.at)};
}

std::optional<Cue> cue_of(const View& view, const Event& event) {
  if (const auto* hit = std::get_if<Hit>(&event))
    return hit->target.is_hero() ? cue_at(view, "hurt", hit->attacker)
                                 : cue_at(view, "hit", hit->target);
  if (const auto* harm = std::get_if<Harm>(&event))
    return cue_at(view, harm->target.is_hero() ? "hurt" : "hit", harm->target);
  if (const auto* miss = std::get_if<Miss>(&event))
    return cue_at(view, "miss", miss->target.is_hero() ? miss->attacker : miss->target);
  if (const auto* death = std::get_if<Death>(&event)) return cue_at(view, "kill", death->victim);
  if (const auto* readied = std::get_if<PowerReadied>(&event))
    return cue_at(view, "warning", readied->user);
  return std::holds_alternative<Arrived>(event) ? std::optional(Cue{"floor"}) : std::nullopt;
}

}  // namespace earshot
