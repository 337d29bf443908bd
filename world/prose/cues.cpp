#include "world/prose/cues.hpp"

namespace earshot {

std::vector<Cue> cues_of(const View& view, const News& news) {
  constexpr size_t most = 24;
  std::vector<Cue> cues;
  const auto add = [&](std::string_view kind, const Actor& actor) {
    cues.push_back({kind});
    if (actor.kind != nullptr)
      cues.back() = {kind, actor.kind->name, view.direction_of(Sighting{.at = actor.at}),
                     distance(view.here(), actor.at)};
  };
  if (const auto& ending = view.ending()) add(ending->won ? "win" : "death", {});
  bool hurt = false;
  for (const Appearance& seen : news.appearances) {
    if (!seen.returning) add("monster", {seen.monster.id, seen.monster.kind, seen.monster.at});
  }
  for (const Event& event : news.events) {
    if (const auto* hit = std::get_if<Hit>(&event))
      add(hit->target.is_hero() ? "hurt" : "hit",
          hit->target.is_hero() ? hit->attacker : hit->target);
    if (const auto* harm = std::get_if<Harm>(&event))
      add(harm->target.is_hero() ? "hurt" : "hit", harm->target);
    if (const auto* miss = std::get_if<Miss>(&event))
      add("miss", miss->target.is_hero() ? miss->attacker : miss->target);
    if (const auto* death = std::get_if<Death>(&event)) add("kill", death->victim);
    if (const auto* readied = std::get_if<PowerReadied>(&event)) add("warning", readied->user);
    if (std::holds_alternative<Arrived>(event)) add("floor", {});
    hurt = hurt || (!cues.empty() && cues.back().kind == "hurt");
  }
  for (const Sound& sound : news.sounds) cues.push_back({"noise", sound.text, sound.way});
  if (!news.rooms.empty() && view.room() != nullptr) add("room", {});
  cues.resize(std::min(cues.size(), most));
  if (hurt && view.hero().alive() && view.hero().health * 2 <= view.hero().max_health)
    add("low_health", {});
  return cues;
}

}  // namespace earshot
