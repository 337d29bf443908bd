#include "world/language/command_words.hpp"

#include <map>

#include "world/map/geometry.hpp"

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
  };
  std::vector words{id};
  if (const auto found = short_forms.find(id); found != short_forms.end())
    words.insert(words.end(), found->second.begin(), found->second.end());
  return words;
}

std::vector<std::string_view> direction_words() {
  std::vector<std::string_view> words{"n", "ne", "e",    "se",    "s",       "sw",
                                      "w", "nw", "left", "right", "forward", "behind"};
  for (const Direction way : compass) words.push_back(name_of(way));
  return words;
}

}  // namespace earshot
