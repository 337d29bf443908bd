#pragma once

#include "server/conversation/playlist.hpp"

namespace earshot {

/// Has a MUD client play sounds, by GMCP's Client.Media or by MSP.
class Media {
 public:
  enum class Way : std::uint8_t { none, gmcp, msp };
  struct Orders {
    Strings gmcp;
    Strings msp;
  };

  /// `url` is where the files are served. It is empty if they are not.
  explicit Media(std::string url) : url_(std::move(url)) {}

  /// No bed is playing.
  bool is_silent() const { return bed_.way == Way::none; }
  bool is_served() const { return !url_.empty(); }
  Orders play(const Playlist& list, Way way, const SoundShelf& shelf);

 private:
  struct Bed {
    Way way = Way::none;
    std::string file;
    int volume = 0;
    bool operator==(const Bed&) const = default;
  };

  void change_bed(const Bed& bed, Orders& orders);
  std::string msp_line(std::string_view verb, const std::string& file, int volume,
                       std::string_view more) const;

  std::string url_;
  bool has_told_url_ = false;
  Bed bed_;
};

}  // namespace earshot
