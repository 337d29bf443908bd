#include "world/language/command_words.hpp"

#include <map>

#include "world/map/geometry.hpp"
#include "world/text/strings.hpp"

namespace earshot {

std::vector<std::string_view> words_for_command(std::string_view id) {
  // In English, a command's name is its id.
  static const std::map<std::string_view, std::vector<std::string_view>> short_forms{
      {"look", {"l"}},
      {"examine", {"x", "what"}},
      {"doors", {"exits"}},
      {"note", {"notes"}},
      {"go", {"walk", "run", "travel"}},
      {"explore", {"o"}},
      {"down", {"d", "descend"}},
      {"up", {"u", "ascend"}},
      {"close", {"shut"}},
      {"wait", {"z", "5"}},
      {"attack", {"k", "kill", "hit"}},
      {"fight", {"f"}},
      {"threats", {"t"}},
      {"talk", {"greet"}},
      {"take", {"get", "g", "pick", "grab"}},
      {"inventory", {"i", "inv", "eq", "equipment"}},
      {"wear", {"equip", "don"}},
      {"remove", {"unwield"}},
      {"pickup", {"autopickup"}},
      {"use", {"apply"}},
      {"drink", {"quaff"}},
      {"shoot", {"fire"}},
      {"health", {"hp"}},
      {"status", {"score", "stats"}},
      {"repeat", {"r"}},
      {"turn", {"time"}},
      {"help", {"h"}},
      {"set", {"settings"}},
      {"again", {"a"}},
      {"alias", {"aliases"}},
      {"quit", {"exit", "logout", "bye"}},
      {"yes", {"y"}},
      {"no", {"cancel"}},
      {"scan", {"monsters", "enemies"}},
      {"level", {"xp", "experience"}},
      {"goal", {"quest"}},
      {"journal", {"quests"}},
      {"buy", {"shop", "prices"}},
      {"tell", {"order"}},
      {"sneak", {"creep"}},
      {"stab", {"backstab"}},
      {"brace", {"block"}},
      {"interrupt", {"jab"}},
      {"abilities", {"skills"}},
      {"noise", {"loudness"}},
  };
  std::vector words{id};
  if (const auto found = short_forms.find(id); found != short_forms.end())
    words.insert(words.end(), found->second.begin(), found->second.end());
  return words;
}

bool is_idle_word(std::string_view id, std::string_view word) {
  static const std::map<std::string_view, std::vector<std::string_view>> idle_words{
      {"doors", {"room", "in", "this"}},
      {"map", {"room", "floor"}},
      {"listen", {"at", "around", "carefully"}},
      {"scan", {"room", "around", "all"}},
      {"items", {"room", "around", "all"}},
      {"floor", {"this", "all"}},
      {"explore", {"floor", "level", "room", "this", "on", "more", "again", "further"}},
      {"back", {"again"}},
      {"continue", {"walk", "walking", "on"}},
      {"down", {"stairs", "staircase", "down"}},
      {"up", {"stairs", "staircase", "up"}},
      {"open", {"door", "closed", "locked", "nearest", "up", "it"}},
      {"close", {"door", "open", "nearest", "it"}},
      {"bar", {"door", "nearest", "it"}},
      {"peek", {"door", "through", "in", "at", "round", "around", "corner"}},
      {"sneak", {"on"}},
      {"brace", {"me", "myself"}},
      {"search",
       {"room", "around", "wall", "walls", "secret", "secrets", "hidden", "door", "doors",
        "traps"}},
      {"wait", {"a", "turn", "turns", "more", "moment", "while"}},
      {"rest", {"a", "up", "while", "until", "healed", "full"}},
      {"flee", {"away"}},
      {"retreat", {"back"}},
      {"dodge", {"it", "away", "attack"}},
      {"health", {"me"}},
      {"status", {"i", "me"}},
      {"repeat", {"that", "it", "last"}},
      {"history", {"all", "last"}},
      {"tutorial", {"start", "leave", "quit", "end", "on", "off"}},
      {"save", {"game"}},
      {"resume", {"game"}},
      {"restart", {"game"}},
      {"switch", {"name", "player", "user"}},
      {"quit", {"game"}},
      {"jump", {"floor"}},
      {"stay", {"there", "put"}},
      {"come", {"on", "along", "back", "me", "with"}},
  };
  const auto found = idle_words.find(id);
  return word == "now" || word == "here" ||
         (found != idle_words.end() && contains(found->second, word));
}

std::vector<std::string_view> direction_words() {
  std::vector<std::string_view> words{"n", "ne", "e",    "se",    "s",       "sw",
                                      "w", "nw", "left", "right", "forward", "behind"};
  for (const Direction way : compass) words.push_back(name_of(way));
  return words;
}

}  // namespace earshot
