#include "world/narration/settings.hpp"

#include "world/content/model/tongue.hpp"

namespace earshot {

const SettingKind& kind_of_setting(std::string_view name) {
  return *std::ranges::find(setting_kinds(), name, &SettingKind::name);
}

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
      {"sounds", {"on", "off", "replace"}},
      {"volume", {}, 70, 100},
      {"ambience", {}, 40, 100},
      {"msp", {"off", "on"}},
      {"charset", {"auto", "utf8", "latin1", "ascii"}},
      {"gender", {"masculine", "feminine"}},
      // Content has the others.
      {"language", {base_language}},
  };
  return kinds;
}

std::string Settings::get(std::string_view name) const {
  if (const auto found = chosen.find(name); found != chosen.end()) return found->second;
  const SettingKind& kind = kind_of_setting(name);
  return kind.values.empty() ? std::to_string(kind.usual) : std::string(kind.values.front());
}

bool Settings::chose(std::string_view name, std::string_view value) const {
  const auto found = chosen.find(name);
  return found != chosen.end() && found->second == value;
}

int Settings::number(std::string_view name) const {
  const auto found = chosen.find(name);
  return found != chosen.end() ? parse_int(found->second).value_or(0) : kind_of_setting(name).usual;
}

Verbosity Settings::verbosity() const {
  const auto found = chosen.find("verbosity");
  if (found == chosen.end() || found->second == "normal") return Verbosity::normal;
  return found->second == "brief" ? Verbosity::brief : Verbosity::full;
}

int Settings::units_per_step() const {
  if (chose("units", "steps")) return 1;
  return chose("units", "meters") ? meters_per_step : feet_per_step;
}

bool can_sound_arrive(const Settings& settings, const Client& client) {
  return client.plays_sound || (client.takes_msp && settings.chose("msp", "on"));
}

Sounding sounding_of(const Settings& settings, const Client& client) {
  if (!can_sound_arrive(settings, client) || settings.chose("sounds", "off") ||
      settings.number("volume") == 0)
    return Sounding::off;
  // By MSP, one sound cuts off another, so none may stand for words.
  return client.plays_sound && settings.chose("sounds", "replace") ? Sounding::replace
                                                                   : Sounding::on;
}

}  // namespace earshot
