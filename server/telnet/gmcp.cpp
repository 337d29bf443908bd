#include "server/telnet/gmcp.hpp"

#include "server/conversation/cue_json.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

using nlohmann::json;

/// Unique across floors, as mappers need.
int mapper_number(const View& view, const KnownRoom& room) {
  return (static_cast<int>(view.floor_id()) * 100'000) + room.number;
}

json room_info(const View& view, const KnownRoom& room, const Language& language) {
  json exits = json::object();
  json doors = json::array();
  for (size_t index = 0; index < room.doors.size(); ++index) {
    const Doorway& door = room.doors[index];
    json leads = json::array();
    for (const KnownRoom* other : lead_of(view, view.floor(), &room, door.at).rooms)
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
  const Voice voice(view, plain, language);
  // Mappers file rooms by their area, so that is the same in every language.
  return {{"num", mapper_number(view, room)},
          {"name", capitalized(language.word(voice.room(room)))},
          {"area", "Floor " + Language(view.content()).word(voice.floor(view.floor_id()))},
          {"floor", view.depth()},
          {"room", room.number},
          {"exits", exits},
          {"doors", doors}};
}

/// The names in a list such as ["Char 1", "Room.Info 1"], without their versions.
Strings module_names(const json& list) {
  Strings names;
  for (const json& entry : list) {
    const std::string text = entry.is_string() ? lowercase(entry.get<std::string>()) : "";
    names.push_back(text.substr(0, text.find(' ')));
  }
  return names;
}

}  // namespace

std::string gmcp_message(std::string_view name, const json& data) {
  return std::string(name) + " " + data.dump(-1, ' ', true, json::error_handler_t::replace);
}

Gmcp::Heard Gmcp::hear(std::string_view message, const Conversation& conversation) {
  const size_t space = std::min(message.find(' '), message.size());
  const std::string name = lowercase(message.substr(0, space));
  if (name == "core.ping") return {{"Core.Ping"}};
  const json body = json::parse(message.substr(space), nullptr, false);
  const bool logged_in = conversation.game() != nullptr;
  // A client with nothing saved sends an empty object, and its player answers the question.
  if (name == "char.login.credentials" && !logged_in && !text_field(body, "account").empty()) {
    login_ = Login::being_checked;
    return {.credentials = Credentials{text_field(body, "account"), text_field(body, "password")}};
  }
  constexpr std::string_view supports = "core.supports.";
  if (!name.starts_with(supports) || !body.is_array()) return {};
  const std::string verb = name.substr(supports.size());
  const Strings modules = module_names(body);
  note_support(verb, modules);
  if (verb == "remove" || !contains(modules, "char.login") || login_ != Login::not_offered ||
      logged_in)
    return {};
  // Mudlet answers the offer with no name unless it has a password too, and then sends neither.
  login_ = conversation.needs_passwords() ? Login::offered : Login::withheld;
  if (login_ == Login::withheld) return {};
  return {{gmcp_message("Char.Login.Default", {{"type", {"password-credentials"}}})}};
}

void Gmcp::note_support(std::string_view verb, const Strings& modules) {
  // A sound pack need not ask for Earshot: Mudlet sends its own list first, without it.
  if (verb == "set") refused_ = {"char", "room"};
  if (verb == "set") plays_media_ = false;
  if (contains(modules, "client.media") || (verb == "remove" && contains(modules, "client")))
    plays_media_ = verb != "remove";
  for (const std::string& name : modules) {
    const std::string module = name.substr(0, name.find('.'));
    if (verb != "remove") {
      refused_.erase(module);
    } else if (contains(
                   words_of("char", "char.vitals", "room", "room.info", "earshot", "earshot.event"),
                   name)) {
      refused_.insert(module);
    }
  }
}

Strings Gmcp::report(const Output& output, const Conversation& conversation) {
  Strings messages;
  if (login_ == Login::being_checked && !output.lines.empty() && !conversation.wants_repetition()) {
    login_ = Login::offered;
    json result{{"success", conversation.game() != nullptr}};
    if (conversation.game() == nullptr) result["message"] = output.lines.front();
    messages.push_back(gmcp_message("Char.Login.Result", result));
  }
  for (const Cue& cue : wants("earshot") ? output.signs.cues : std::vector<Cue>{}) {
    messages.push_back(gmcp_message("Earshot.Event", cue_as_json(cue)));
  }
  if (output.hang_up) messages.emplace_back("Core.Goodbye");
  const std::optional<View> seen = conversation.view();
  if (!seen) return messages;
  const View& view = *seen;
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
    if_changed(last_room_, gmcp_message("Room.Info", room_info(view, *view.room(),
                                                               conversation.game()->language())));
  return messages;
}

}  // namespace earshot
