#pragma once

#include <memory>
#include <string>

namespace earshot {

/// Speaks through Speech Dispatcher. It sets no voice or rate, so the user's own are used.
class Speaker {
 public:
  /// Null if the service is not there.
  static std::unique_ptr<Speaker> connect();
  virtual ~Speaker() = default;

  /// What is `urgent` interrupts whatever any program is saying.
  virtual void say(const std::string& text, bool urgent) = 0;
  /// Cuts off what this program is saying.
  virtual void hush() = 0;
};

}  // namespace earshot
