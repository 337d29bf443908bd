#include "server/telnet/gmcp.hpp"

#include "server/conversation/cue_json.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

using nlohmann::json;

std::string gmcp_message(std::string_view name, const json& data) {
  return std::string(name) + " " + data.dump(-1, ' ', true, json::error_handler_t::replace);
}

/// Unique across floors, as mappers need.
int mapper_number(const View& view, const KnownRoom& room) {
  return (view.depth() * 100'000) + room.number;
}

json room_info(const View& view, const KnownRoom& room) {
  json exits = json::object();
  json doors = json::array();
  for (size_t index = 0; index < room.doors.size(); ++index) {
    const Doorway& door = room.doors[index];
    json leads = json::array();
    for (const KnownRoom* other : lead_of(view.content(), view.floor(), &room, door.at).rooms)
      leads.push_back(mapper_number(view, *other));
    const std::string side(name_of(door.wall).substr(0, 1));
    if (!leads.empty() && !exits.contains(side)) exits[side] = leads.front();
    const TerrainKind& terrain = view.terrain(door.at);
    doors.push_back({{"letter", door_letter(index)},
                     {"wall", name_of(door.wall)},
                     {"state", terrain.is_door() ? terrain.door : "doorway"},
                     {"to", leads}});
  }
  const Settings plain;
  return {{"num", mapper_number(view, room)},
          {"name", capitalized(Voice(view, plain).room(room).text)},
          {"area", "Floor " + std::to_string(view.depth())},
          {"floor", view.depth()},
          {"room", room.number},
          {"exits", exits},
          {"doors", doors}};
}

}  // namespace

Strings Gmcp::hear(std::string_view message) {
  const size_t space = std::min(message.find(' '), message.size());
  const std::string name = lowercase(message.substr(0, space));
  if (name == "core.ping") return {"Core.Ping"};
  if (!name.starts_with("core.supports.") || std::ranges::count(message, '[') != 1) return {};
  const json modules = json::parse(message.substr(space), nullptr, false);
  if (!modules.is_array()) return {};
  // A sound pack need not ask for Earshot: Mudlet sends its own list first, without it.
  if (name == "core.supports.set") refused_ = {"char", "room"};
  for (const json& entry : modules) {
    const std::string text = entry.is_string() ? lowercase(entry.get<std::string>()) : "";
    const std::string module = text.substr(0, text.find_first_of(" ."));
    if (module != "char" && module != "room" && module != "earshot") continue;
    if (name == "core.supports.remove") {
      refused_.insert(module);
    } else {
      refused_.erase(module);
    }
  }
  return {};
}

Strings Gmcp::report(const Output& output, const Game* game) {
  Strings messages;
  for (const Cue& cue : wants("earshot") ? output.cues : std::vector<Cue>{}) {
    messages.push_back(gmcp_message("Earshot.Event", cue_as_json(cue)));
  }
  if (output.hang_up) messages.emplace_back("Core.Goodbye");
  if (game == nullptr) return messages;
  const View view = game->view();
  const auto if_changed = [&](std::string& last, const std::string& now) {
    if (std::exchange(last, now) != now) messages.push_back(now);
  };
  if (wants("char")) {
    if_changed(last_vitals_, gmcp_message("Char.Vitals", {{"hp", view.hero().health},
                                                          {"maxhp", view.hero().max_health},
                                                          {"level", view.level()},
                                                          {"danger", view.in_danger()}}));
  }
  if (wants("room") && view.room() != nullptr)
    if_changed(last_room_, gmcp_message("Room.Info", room_info(view, *view.room())));
  return messages;
}

}  // namespace earshot
