#include "server/platform/loudspeaker.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <fcntl.h>
#include <unistd.h>

namespace earshot {
namespace {

class AlSource : public Loudspeaker::Playing {
 public:
  AlSource(const std::vector<std::int16_t>& samples, int rate, int channels, bool loops) {
    alGenBuffers(1, &buffer_);
    alBufferData(buffer_, channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16, samples.data(),
                 static_cast<ALsizei>(2 * samples.size()), rate);
    alGenSources(1, &source_);
    alSourcei(source_, AL_BUFFER, static_cast<ALint>(buffer_));
    alSourcei(source_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    alSourcePlay(source_);
  }
  AlSource(const AlSource&) = delete;
  AlSource& operator=(const AlSource&) = delete;
  ~AlSource() override {
    alDeleteSources(1, &source_);
    alDeleteBuffers(1, &buffer_);
  }

 private:
  ALuint buffer_ = 0;
  ALuint source_ = 0;
};

class AlDevice : public Loudspeaker {
 public:
  explicit AlDevice(ALCdevice* device)
      : device_(device), context_(alcCreateContext(device, nullptr)) {
    alcMakeContextCurrent(context_);
  }
  AlDevice(const AlDevice&) = delete;
  AlDevice& operator=(const AlDevice&) = delete;
  ~AlDevice() override {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device_);
  }

  std::unique_ptr<Playing> play(std::vector<std::int16_t> samples, int rate, int channels,
                                bool loops) override {
    return std::make_unique<AlSource>(samples, rate, channels, loops);
  }

 private:
  ALCdevice* device_;
  ALCcontext* context_;
};

}  // namespace

std::unique_ptr<Loudspeaker> Loudspeaker::open() {
  // With no device, ALSA prints a screenful, which a screen reader would speak.
  const int errors = ::dup(STDERR_FILENO);
  const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
  ::dup2(nowhere, STDERR_FILENO);
  ALCdevice* device = alcOpenDevice(nullptr);
  ::dup2(errors, STDERR_FILENO);
  ::close(nowhere);
  ::close(errors);
  return device != nullptr ? std::make_unique<AlDevice>(device) : nullptr;
}

}  // namespace earshot
