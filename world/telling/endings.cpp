#include "world/telling/endings.hpp"

namespace earshot {

Message tell_fate(const Voice& voice, const Ending& ending) {
  if (ending.won) return voice.say("fate.won");
  if (ending.cause.name.empty()) return voice.say("fate.lost");
  const Content& content = voice.view.content();
  Message cause = voice.cause(ending.cause);
  const MonsterKind* monster = content.monsters.find(ending.cause.name);
  const TerrainKind* terrain = content.terrains.find(ending.cause.name);
  if (ending.cause.kind == Cause::Kind::monster && monster != nullptr)
    cause = Noun::of(*monster).counted();
  if (ending.cause.kind == Cause::Kind::terrain && terrain != nullptr)
    cause = Noun::of(*terrain).counted();
  return voice.say("fate.killed", {{"cause", cause}});
}

Speech tell_ending(const Voice& voice, const Ending& ending) {
  Speech speech;
  speech.add(ending.text);
  const Slots slots{{"fate", tell_fate(voice, ending)},
                    {"floor", voice.floor(voice.view.floor_id())},
                    {"turn", voice.view.turn()}};
  const std::string_view loss =
      ending.cause.name.empty() && voice.view.hero().alive() ? "ending.lost" : "ending.died";
  const std::string_view win = ending.text.empty() ? "ending.escaped" : "ending.won";
  speech.add(voice.say(ending.won ? win : loss, slots));
  speech.extend(tell_points(voice));
  return speech;
}

Message tell_points(const Voice& voice) {
  const View& view = voice.view;
  if (view.most_points() == 0 && view.points() == 0) return {};
  return voice.say(
      view.most_points() >= view.points() && view.most_points() > 0 ? "points.of" : "points.alone",
      {{"points", view.points()}, {"most", view.most_points()}});
}

}  // namespace earshot
