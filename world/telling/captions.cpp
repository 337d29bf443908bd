// A corridor's caption: how far it runs, how it ends, and what opens off it.

#include "world/senses/spaces.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/looking.hpp"

namespace earshot {
namespace {

void tell_openings(const Voice& voice, const std::vector<Opening>& openings, Direction side,
                   Speech& speech) {
  std::vector<const TerrainKind*> kinds;
  for (const Opening& opening : openings) add_once(kinds, opening.door);
  for (const TerrainKind* door : kinds) {
    Messages distances;
    for (const Opening& opening : openings) {
      if (opening.door == door) distances.push_back(voice.length(opening.steps));
    }
    const Noun noun = door != nullptr ? Noun::of(*door) : Noun::of(voice.say("caption.passage"));
    const Message what = distances.size() == 1 ? noun.counted() : noun.plural();
    speech.add(voice.say(
        "caption.side",
        {{"toward", voice.toward(side)}, {"what", what}, {"distances", list_of(distances)}}));
  }
}

Message tell_run(const Voice& voice, const Caption& caption) {
  const View& view = voice.view;
  Slots slots{{"distance", voice.length(caption.steps)},
              {"toward", voice.toward(caption.way)},
              {"way", voice.way(caption.turn)}};
  switch (caption.end) {
    case Caption::End::turns: return voice.say("caption.turns", slots);
    case Caption::End::forks:
      slots.emplace_back("ways", voice.ways({caption.turn, opposite(caption.turn)}));
      return voice.say("caption.forks", slots);
    case Caption::End::door:
      slots.emplace_back("door", voice.door(caption.beyond));
      return voice.say(caption.steps == 1 ? "caption.door_here" : "caption.door", slots);
    case Caption::End::room:
      slots.emplace_back("room", voice.room(*view.room_at(caption.beyond)));
      return voice.say(caption.steps == 0 ? "caption.room_here" : "caption.room", slots);
    case Caption::End::unseen: return voice.say("caption.unseen", slots);
    default: return voice.say("caption.ends", slots);
  }
}

/// Facing across a room, or facing rock.
Message tell_open_ground(const Voice& voice) {
  const View& view = voice.view;
  const Direction way = view.facing();
  Point last = view.here();
  while (view.sees(last + way) && !view.terrain(last + way).solid) last = last + way;
  const Slots slots{{"toward", voice.toward(way)},
                    {"distance", voice.length(distance(view.here(), last))},
                    {"door", voice.door(last + way)}};
  if (last == view.here())
    return voice.say(view.terrain(last + way).is_door() ? "caption.door_here" : "caption.wall",
                     slots);
  return voice.say(view.sees(last + way) ? "caption.open" : "caption.open_far", slots);
}

}  // namespace

Speech tell_ahead(const Voice& voice) {
  const View& view = voice.view;
  Speech speech;
  const auto caption = caption_ahead(view);
  if (!caption || view.terrain(view.here() + view.facing()).is_wall() ||
      (caption->steps == 0 && caption->end != Caption::End::room)) {
    speech.add(tell_open_ground(voice));
  } else {
    speech.add(tell_run(voice, *caption));
    tell_openings(voice, caption->left, turned(caption->way, -2), speech);
    tell_openings(voice, caption->right, turned(caption->way, 2), speech);
  }
  if (view.room() != nullptr) return speech;
  // The way behind goes without saying, unless it is the only way.
  std::vector<Direction> others = exits_from(view, view.here());
  const bool blocked = !contains(others, view.facing());
  std::erase_if(others, [&](Direction way) {
    return way == view.facing() || (!blocked && way == opposite(view.facing()));
  });
  if (!others.empty()) speech.add(voice.say("caption.from_here", {{"ways", voice.ways(others)}}));
  return speech;
}

}  // namespace earshot
