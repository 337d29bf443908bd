#pragma once

#include <nlohmann/json.hpp>
#include <set>

#include "server/conversation/conversation.hpp"

namespace earshot {

std::string gmcp_message(std::string_view name, const nlohmann::json& data);

/// The GMCP messages of one connection. docs/gmcp.md describes them.
class Gmcp {
 public:
  struct Credentials {
    std::string name;
    std::string password;
  };
  struct Heard {
    Strings answers;
    std::optional<Credentials> credentials;
  };

  Heard hear(std::string_view message, const Conversation& conversation);
  /// The events of a reply, and whatever state has changed since the last report.
  Strings report(const Output& output, const Conversation& conversation);
  /// The client has listed Client.Media.
  bool plays_media() const { return plays_media_; }
  /// It has listed Char.Login, and was left to send what it has saved as lines.
  bool logs_in_by_timers() const { return login_ == Login::withheld; }

 private:
  enum class Login : std::uint8_t { not_offered, withheld, offered, being_checked };

  bool wants(const std::string& module) const { return !refused_.contains(module); }
  /// `verb` is set, add or remove.
  void note_support(std::string_view verb, const Strings& modules);

  /// Everything is sent until the client names what it supports.
  std::set<std::string> refused_;
  bool plays_media_ = false;
  Login login_ = Login::not_offered;
  std::string last_vitals_;
  std::string last_room_;
};

}  // namespace earshot
