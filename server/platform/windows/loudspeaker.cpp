#include "server/platform/loudspeaker.hpp"

#include "server/platform/windows/win32.hpp"
// This needs windows.h first.
#include <mmsystem.h>

namespace earshot {
namespace {

/// Windows mixes all the streams that are open.
class WaveStream : public Loudspeaker::Playing {
 public:
  WaveStream(std::vector<std::int16_t> samples, int rate, int channels, bool loops)
      : samples_(std::move(samples)),
        header_{.lpData = reinterpret_cast<char*>(samples_.data()),
                .dwBufferLength = static_cast<DWORD>(2 * samples_.size()),
                .dwFlags = loops ? DWORD{WHDR_BEGINLOOP | WHDR_ENDLOOP} : 0,
                .dwLoops = loops ? MAXDWORD : 0} {
    const WAVEFORMATEX format{WAVE_FORMAT_PCM,
                              static_cast<WORD>(channels),
                              static_cast<DWORD>(rate),
                              static_cast<DWORD>(2 * channels * rate),
                              static_cast<WORD>(2 * channels),
                              16};
    if (waveOutOpen(&stream_, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR)
      return;
    waveOutPrepareHeader(stream_, &header_, sizeof header_);
    waveOutWrite(stream_, &header_, sizeof header_);
  }
  WaveStream(const WaveStream&) = delete;
  WaveStream& operator=(const WaveStream&) = delete;
  ~WaveStream() override {
    if (stream_ == nullptr) return;
    waveOutReset(stream_);
    waveOutUnprepareHeader(stream_, &header_, sizeof header_);
    waveOutClose(stream_);
  }

 private:
  std::vector<std::int16_t> samples_;
  WAVEHDR header_;
  HWAVEOUT stream_ = nullptr;
};

class WaveDevice : public Loudspeaker {
 public:
  std::unique_ptr<Playing> play(std::vector<std::int16_t> samples, int rate, int channels,
                                bool loops) override {
    return std::make_unique<WaveStream>(std::move(samples), rate, channels, loops);
  }
};

}  // namespace

std::unique_ptr<Loudspeaker> Loudspeaker::open() {
  return waveOutGetNumDevs() > 0 ? std::make_unique<WaveDevice>() : nullptr;
}

}  // namespace earshot
