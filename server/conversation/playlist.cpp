#include "server/conversation/playlist.hpp"

#include "world/narration/soundtrack.hpp"

namespace earshot {
namespace {

/// In percent. It is half at five steps. What is out of sight gives no distance away.
int loudness_of(const Cue& cue) {
  constexpr int muffled = 50;
  if (!cue.steps) return cue.direction ? muffled : 100;
  return std::max(25, 400 / (3 + std::max(1, *cue.steps)));
}

std::optional<Direction> as_faced(std::optional<Direction> way, Direction facing) {
  if (!way || !on_compass(*way)) return way;
  return turned(*way, -static_cast<int>(facing));
}

}  // namespace

Playlist playlist_for(const Output& output, const Conversation& conversation, SoundShelf& shelf) {
  Playlist list;
  const std::optional<View> view = conversation.view();
  if (!view) return list;
  const Settings& settings = conversation.game()->settings();
  if (!can_sound_arrive(settings, conversation.client()) || settings.chose("sounds", "off"))
    return list;
  for (const Cue& cue : output.signs.sounds) {
    const std::string sound = shelf.stock(view->content(), cue.sound);
    if (sound.empty()) continue;
    const Take turned{sound, as_faced(cue.direction, view->facing())};
    list.sounds.push_back(
        {settings.chose("bearings", "relative") ? turned : Take{sound, cue.direction}, turned,
         std::max(1, settings.number("volume") * loudness_of(cue) / 100), cue.grave});
  }
  if (const Take bed{shelf.stock(view->content(), ambience_of(*view))};
      !bed.sound.empty() && settings.number("ambience") > 0)
    list.bed = Playback{bed, bed, settings.number("ambience")};
  return list;
}

}  // namespace earshot
