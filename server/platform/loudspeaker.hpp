#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace earshot {

/// Plays sounds on this computer, any number at once.
class Loudspeaker {
 public:
  /// It plays until it ends or is destroyed.
  class Playing {
   public:
    virtual ~Playing() = default;
  };

  /// Null if there is no device.
  static std::unique_ptr<Loudspeaker> open();
  virtual ~Loudspeaker() = default;

  /// What it gives must not outlast the loudspeaker.
  virtual std::unique_ptr<Playing> play(std::vector<std::int16_t> samples, int rate, int channels,
                                        bool loops) = 0;
};

}  // namespace earshot
