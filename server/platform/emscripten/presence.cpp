// No other program shares a worker's files. Which tab may save them is settled by the worker.

#include "server/platform/presence.hpp"

namespace earshot {

Presence::Presence(const std::filesystem::path& /*folder*/) : file_(0) {}

Presence::~Presence() { static_cast<void>(file_); }

void Presence::arrive(std::string_view /*player*/) const {}

void Presence::depart(std::string_view /*player*/) const {}

bool Presence::is_on(std::string_view /*player*/) const { return false; }

}  // namespace earshot
