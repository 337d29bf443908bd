#include "world/telling/threats.hpp"

#include "world/senses/tactics.hpp"
#include "world/telling/warnings.hpp"

namespace earshot {
namespace {

constexpr size_t most_threat_lines = 4;

/// Threats that one sentence can tell. `first` stands for them all.
struct Band {
  Threat first;
  int count = 0;
};

const StatusKind* disabling_status(const Threat& threat) {
  const bool must_walk = threat.turns != 1 && !threat.has_shot;
  for (const Trait trait : {Trait::helpless, Trait::calm, Trait::rooted}) {
    const StatusKind* status = threat.monster->status_with(trait);
    if (status != nullptr && (trait != Trait::rooted || must_walk)) return status;
  }
  return nullptr;
}

std::string_view phrase_for(const Threat& threat) {
  if (threat.monster->mood == Mood::asleep) return "threats.asleep";
  if (disabling_status(threat) != nullptr) return "threats.held";
  if (threat.turns == 1) return "threats.now";
  if (threat.has_shot) return "threats.shot";
  return threat.turns ? "threats.coming" : "threats.cut_off";
}

std::vector<Band> bands_of(const std::vector<Threat>& all) {
  std::vector<Band> bands;
  for (const Threat& threat : all) {
    const auto same = std::ranges::find_if(bands, [&](const Band& band) {
      return band.first.monster->kind == threat.monster->kind &&
             phrase_for(band.first) == phrase_for(threat);
    });
    ++(same != bands.end() ? *same : bands.emplace_back(Band{threat})).count;
  }
  return bands;
}

Speech tell_readied(const Voice& voice) {
  Speech line;
  for (const Sighting* monster : voice.view.monsters()) {
    if (!line.lines.empty() || !contains(monster->threatened, voice.view.here())) continue;
    line.extend(voice.say("threats.readied", {{"who", the(*monster)}}));
    line.extend(tell_escape(voice, safe_steps(voice.view, {})));
  }
  return line;
}

}  // namespace

Speech tell_threats(const Voice& voice) {
  const std::vector<Threat> all = threats(voice.view);
  if (all.empty() || voice.view.ending()) return {{voice.say("threats.none")}};
  Speech speech = tell_readied(voice);
  std::vector<Band> bands = bands_of(all);
  bands.resize(std::min(bands.size(), most_threat_lines));
  int untold = count_of(all);
  std::map<const MonsterKind*, std::optional<int>> blows_told;
  std::vector<const MonsterKind*> named;
  for (const auto& [threat, count] : bands) {
    untold -= count;
    const MonsterKind* kind = threat.monster->kind;
    const bool only = std::ranges::count(voice.view.monsters(), kind, &Sighting::kind) == 1;
    const Noun noun = Noun::of(*kind);
    const Message who = only ? noun.definite() : noun.counted(count);
    const StatusKind* status = disabling_status(threat);
    speech.add(
        voice.say(phrase_for(threat), {{"status", status != nullptr ? status->spoken() : Message{}},
                                       {"who", contains(named, kind) ? noun.further(count) : who},
                                       {"turns", threat.turns.value_or(0)},
                                       {"where", voice.where(*threat.monster)}}));
    named.push_back(kind);
    if (threat.shoots && !threat.has_shot)
      speech.extend(voice.say("threats.no_shot", {{"who", who}}));
    const auto told = blows_told.find(kind);
    if (!threat.can_get_at_hero() || (told != blows_told.end() && told->second == threat.blows))
      continue;
    blows_told[kind] = threat.blows;
    const std::string_view blows = threat.blows == 0 ? "threats.fatal" : "threats.blows";
    speech.extend(voice.say(threat.blows ? blows : "threats.harmless",
                            {{"who", who}, {"blows", threat.blows.value_or(0)}}));
  }
  if (untold > 0) speech.add(voice.say("threats.more", {{"count", untold}}));
  return speech;
}

Speech tell_cover(const Voice& voice) {
  const View& view = voice.view;
  const std::vector<const Sighting*> enemies = view.enemies();
  const bool one_kind =
      !enemies.empty() && std::ranges::all_of(enemies, [&](const Sighting* enemy) {
        return enemy->kind == enemies.front()->kind;
      });
  std::vector<const Sighting*> shooters;
  std::vector<const MonsterKind*> brawlers;
  constexpr int turns_remembered = 12;
  for (const Sighting& monster : view.floor().monsters) {
    if (view.turn() - monster.menaced > turns_remembered) continue;
    const bool told = std::ranges::count(shooters, monster.kind, &Sighting::kind) > 0;
    if (!threat_of(view, monster).shoots) {
      add_once(brawlers, monster.kind);
    } else if (!told) {
      shooters.push_back(&monster);
    }
  }
  Message name = voice.say("actor.enemy");
  if (const MonsterKind* kind =
          one_kind ? enemies.front()->kind : (brawlers.size() == 1 ? brawlers.front() : nullptr);
      kind != nullptr && !kind->is_proper())
    name = Noun::of(*kind).bare();
  const auto chasing = pursuers(view);
  const auto overhead = std::ranges::find_if(
      chasing, [](const Sighting* enemy) { return enemy->kind->behavior.has(Behavior::ceiling); });
  Speech line;
  // What walks on the ceiling comes over the heads of the rest.
  line.extend(overhead != chasing.end() && chasing.size() > 1
                  ? voice.say("retreat.overhead", {{"who", Noun::of(*(*overhead)->kind).counted()}})
                  : voice.say("retreat.gained", {{"name", name}}));
  for (const Sighting* shooter : shooters) {
    line.extend(voice.say(threat_of(view, *shooter).has_shot ? "retreat.shot" : "retreat.no_shot",
                          {{"who", the(*shooter)}}));
  }
  return line;
}

}  // namespace earshot
