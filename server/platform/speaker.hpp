#pragma once

#include <memory>
#include <string>

namespace earshot {

/// Speaks through the system's screen reader or speech service. It sets no voice or rate, so the
/// user's own are used.
class Speaker {
 public:
  /// Null if there is none.
  static std::unique_ptr<Speaker> connect();
  /// The key of the phrase that says so.
  static const char* why_missing();
  virtual ~Speaker() = default;

  /// What is `urgent` interrupts whatever any program is saying.
  virtual void say(const std::string& text, bool urgent) = 0;
  /// By its code. A screen reader on Windows cannot be told, and keeps its user's voice.
  virtual void use_language(const std::string& /*code*/) {}
  /// Cuts off what this program is saying.
  virtual void hush() = 0;
};

}  // namespace earshot
