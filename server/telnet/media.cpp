#include "server/telnet/media.hpp"

#include <fmt/core.h>

#include "server/telnet/gmcp.hpp"

namespace earshot {

std::string Media::msp_line(std::string_view verb, const std::string& file, int volume,
                            std::string_view more) const {
  return fmt::format("!!{}({} V={} {}{})", verb, file, volume, more,
                     is_served() ? " U=" + url_ : "");
}

void Media::change_bed(const Bed& bed, Orders& orders) {
  constexpr const char* key = "ambience";
  if (bed == bed_) return;
  if (bed_.way == Way::gmcp)
    orders.gmcp.push_back(gmcp_message("Client.Media.Stop", {{"key", key}}));
  if (bed_.way == Way::msp) orders.msp.emplace_back("!!MUSIC(Off)");
  if (bed.way == Way::msp) orders.msp.push_back(msp_line("MUSIC", bed.file, bed.volume, "L=-1"));
  if (bed.way == Way::gmcp)
    orders.gmcp.push_back(gmcp_message("Client.Media.Play", {{"name", bed.file},
                                                             {"type", "music"},
                                                             {"volume", bed.volume},
                                                             {"loops", -1},
                                                             {"key", key}}));
  bed_ = bed;
}

Media::Orders Media::play(const Playlist& list, Way way, const SoundShelf& shelf) {
  Orders orders;
  if (way == Way::gmcp && !std::exchange(has_told_url_, true))
    orders.gmcp.push_back(gmcp_message("Client.Media.Default", {{"url", url_}}));
  int beat = 0;
  for (Playback sound : list.sounds) {
    if (way == Way::msp) {
      // A client that plays one sound at a time goes by the priority.
      orders.msp.push_back(msp_line("SOUND", shelf.file_of(sound.take), sound.volume,
                                    sound.grave ? "P=90" : "P=50"));
    } else if (way == Way::gmcp) {
      sound.take.beats_late = beat++;
      orders.gmcp.push_back(gmcp_message(
          "Client.Media.Play",
          {{"name", shelf.file_of(sound.take)}, {"type", "sound"}, {"volume", sound.volume}}));
    }
  }
  change_bed(list.bed ? Bed{way, shelf.file_of(list.bed->take), list.bed->volume} : Bed{}, orders);
  return orders;
}

}  // namespace earshot
