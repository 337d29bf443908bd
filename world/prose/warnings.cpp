#include "world/prose/warnings.hpp"

#include "world/senses/tactics.hpp"

namespace earshot {
namespace {

/// Monsters of one kind that have readied one power.
struct Readying {
  const PowerReadied* first = nullptr;
  int count = 0;
};

std::string tell_readying(const Voice& voice, const News& news, const Readying& group) {
  const Power* power = group.first->power;
  // The warning is told first, so it must not sound like that of the attack that has just landed.
  const bool again = std::ranges::any_of(news.events, [&](const Event& event) {
    const auto* used = std::get_if<PowerUsed>(&event);
    return used != nullptr && used->power == power;
  });
  return voice.say(again ? "power.readied_again" : "power.readied",
                   {{"who", voice.actor(group.first->user, group.count)},
                    {"power", power->name.empty() ? voice.say("power.unnamed") : power->name}});
}

Speech tell_cloud(const Voice& voice) {
  const TerrainKind* cloud = voice.view.cloud(voice.view.here());
  if (cloud == nullptr || cloud->danger == Danger::none) return {};
  const std::vector<Direction> steps = safe_steps(voice.view, {});
  if (steps.empty()) return {};
  return {{voice.say("cloud.escape",
                     {{"what", Noun::of(*cloud).counted()}, {"ways", voice.ways(steps, "or")}})}};
}

}  // namespace

Speech tell_warnings(const Voice& voice, const News& news, bool curt) {
  const View& view = voice.view;
  std::vector<Readying> groups;
  std::vector<Point> struck;
  int count = 0;
  for (const Event& event : news.events) {
    const auto* readied = std::get_if<PowerReadied>(&event);
    if (readied == nullptr) continue;
    const Sighting* user = view.monster(readied->user.id);
    const bool over = readied->user.kind != nullptr &&
                      (user == nullptr || (user->in_view && user->threatened.empty()));
    if (over) continue;
    const auto same = std::ranges::find_if(groups, [&](const Readying& group) {
      return group.first->power == readied->power && group.first->user.kind == readied->user.kind;
    });
    ++(same != groups.end() ? *same : groups.emplace_back(Readying{readied})).count;
    ++count;
    struck.insert(struck.end(), readied->cells.begin(), readied->cells.end());
  }
  if (groups.empty()) return tell_cloud(voice);

  Speech line;
  if (curt && groups.size() > 1) {
    line.extend(voice.say("power.readied_many", {{"count", count}}));
  } else {
    for (const Readying& group : groups) line.extend(tell_readying(voice, news, group));
  }
  if (contains(struck, view.here())) {
    line.extend(tell_escape(voice, struck));
  } else {
    line.extend(voice.say("power.clear"));
  }
  return line;
}

std::string tell_escape(const Voice& voice, const std::vector<Point>& struck) {
  const std::vector<Direction> steps = safe_steps(voice.view, struck);
  return steps.empty() ? voice.say("power.no_escape")
                       : voice.say("power.escape", {{"ways", voice.ways(steps, "or")}});
}

Speech tell_sounds(const Voice& voice, const std::vector<Sound>& sounds, std::string_view key) {
  std::map<std::pair<size_t, Direction>, std::vector<Words>> by_source;
  for (const Sound& sound : sounds) {
    const std::string unnamed = voice.say(sound.asleep ? "sound.asleep" : "sound.unnamed");
    by_source[{sound.door.value_or(SIZE_MAX), sound.door ? Direction::north : sound.way}]
        .emplace_back(sound.text.empty() ? unnamed : sound.text);
  }
  Speech speech;
  for (const auto& [source, heard] : by_source) {
    const Words where = source.first == SIZE_MAX
                            ? voice.toward(source.second)
                            : voice.say("sound.door", {{"letter", voice.letter(source.first)}});
    speech.add(voice.say(key, {{"where", where}, {"list", list_of(heard)}}));
  }
  return speech;
}

}  // namespace earshot
