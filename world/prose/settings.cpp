#include "world/prose/settings.hpp"

namespace earshot {

const std::vector<SettingKind>& setting_kinds() {
  static const std::vector<SettingKind> kinds{
      {"layout", {"sentences", "list"}},
      {"verbosity", {"normal", "brief", "full"}},
      {"units", {"feet", "meters", "steps"}},
      {"bearings", {"compass", "relative"}},
      {"distances", {"off", "on"}},
      {"letters", {"plain", "phonetic"}},
      {"typeahead", {"safe", "keep"}},
      {"prompt", {"off", "on"}},
      {"caution", {}, 40, 100},
      {"mode", {"final", "gentle"}},
      {"wrap", {}, 0, 500},
      {"color", {"off", "on"}},
  };
  return kinds;
}

std::string Settings::get(std::string_view name) const {
  if (const auto found = chosen.find(name); found != chosen.end()) return found->second;
  const SettingKind& kind = *std::ranges::find(setting_kinds(), name, &SettingKind::name);
  return kind.values.empty() ? std::to_string(kind.usual) : std::string(kind.values.front());
}

Verbosity Settings::verbosity() const {
  if (is("verbosity", "brief")) return Verbosity::brief;
  return is("verbosity", "full") ? Verbosity::full : Verbosity::normal;
}

}  // namespace earshot
