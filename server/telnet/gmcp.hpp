#pragma once

#include <set>

#include "server/conversation/conversation.hpp"

namespace earshot {

/// The GMCP messages of one connection. docs/gmcp.md describes them.
class Gmcp {
 public:
  /// Takes a message from the client, and gives any answers.
  Strings hear(std::string_view message);
  /// The events of a reply, and whatever state has changed since the last report.
  Strings report(const Output& output, const Game* game);

 private:
  bool wants(const std::string& module) const { return !refused_.contains(module); }

  /// Everything is sent until the client names what it supports.
  std::set<std::string> refused_;
  std::string last_vitals_;
  std::string last_room_;
};

}  // namespace earshot
