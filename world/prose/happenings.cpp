#include "world/prose/happenings.hpp"

#include <set>

#include "world/senses/tactics.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

constexpr size_t few_kinds = 3;

using Cast = std::map<CreatureId, Actor>;

/// Events that are told as one sentence. `first` stands for them all.
struct Fold {
  const Event* first = nullptr;
  std::string key;
  bool fatal = false;
  Cast subjects;
  Cast objects;
  int amount = 0;
  Tally things;
};

std::string kind_key(const Actor& actor) {
  if (actor.is_hero()) return "/hero";
  return actor.kind != nullptr ? "/" + actor.kind->name : "/unseen";
}

/// For what reads well of several kinds at once.
std::string side_key(const Actor& actor) {
  return actor.kind != nullptr ? "/monsters" : kind_key(actor);
}

class Folder {
 public:
  Folder(const Voice& voice, const News& news, bool traveling)
      : voice_(voice), news_(news), traveling_(traveling) {
    std::set<std::string> attackers;
    for (const Event& event : news.events) {
      const auto* hit = std::get_if<Hit>(&event);
      if (hit != nullptr) last_wound_[hit->target.id] = &event;
      if (hit != nullptr && hit->target.is_hero()) attackers.insert(kind_key(hit->attacker));
      if (hit != nullptr) landed_.insert(kind_key(hit->attacker) + kind_key(hit->target));
      if (const auto* harm = std::get_if<Harm>(&event)) last_wound_[harm->target.id] = &event;
      if (const auto* death = std::get_if<Death>(&event)) dead_.insert(death->victim.id);
    }

    mobbed_ = attackers.size() > few_kinds;
    for (const Event& event : news.events) {
      current_ = &event;
      std::visit([this](const auto& happening) { gather(happening); }, event);
    }
  }

  Speech speech() const {
    Speech told;
    std::vector<Fold> order = folds_;
    if (voice_.brief())
      std::ranges::stable_partition(order, [](const Fold& fold) {
        return fold.amount > 0 && fold.objects.contains(hero_id);
      });
    for (const Fold& fold : order)
      told.add(
          std::visit([&](const auto& happening) { return word(happening, fold); }, *fold.first));
    return told;
  }

 private:
  Fold& fold(const std::string& key, const Actor& subject, const Actor& object = {},
             int amount = 0) {
    auto found = std::ranges::find(folds_, key, &Fold::key);
    Fold& same = found != folds_.end() ? *found : folds_.emplace_back(Fold{current_, key});
    same.subjects.emplace(subject.id, subject);
    same.objects.emplace(object.id, object);
    same.amount += amount;
    return same;
  }

  /// Of all that was done to a monster that died, only the last blow is told.
  void gather_wound(const std::string& key, const Actor& source, const Actor& target, int damage) {
    const bool fatal = dead_.contains(target.id);
    if (!fatal || last_wound_[target.id] == current_)
      fold(key + side_key(target) + (fatal ? "/fatal" : ""), source, target, damage).fatal = fatal;
  }

  void gather(const Hit& hit) {
    gather_wound("hit" + (mobbed_ && hit.target.is_hero() ? "" : kind_key(hit.attacker)),
                 hit.attacker, hit.target, hit.damage);
  }
  void gather(const Harm& harm) {
    // A monster's poison is news when it starts and when it kills, not at each turn between.
    if (harm.means.kind == Means::Kind::status && !harm.target.is_hero() &&
        !dead_.contains(harm.target.id))
      return;
    gather_wound("harm/" + harm.means.name, {}, harm.target, harm.damage);
  }
  void gather(const Miss& miss) {
    const std::string pair = kind_key(miss.attacker) + kind_key(miss.target);
    const bool minor = dead_.contains(miss.target.id) || dead_.contains(miss.attacker.id) ||
                       landed_.contains(pair) || (mobbed_ && miss.target.is_hero());
    if (!minor) fold("miss" + pair + miss.means.name, miss.attacker, miss.target);
  }
  void gather(const Death& death) {
    if (!last_wound_.contains(death.victim.id))
      fold("death" + kind_key(death.victim), death.victim);
  }
  void gather(const Healed& healed) {
    if (!dead_.contains(healed.target.id))
      fold("healed" + side_key(healed.target), healed.target, {}, healed.amount);
  }
  void gather(const StatusChange& change) {
    if (dead_.contains(change.target.id)) return;
    const std::string key = "status" + side_key(change.target) + change.status->name;
    // A status that comes back after ending is told as it stands.
    if (change.kind == StatusChange::Kind::began)
      std::erase_if(folds_, [&](const Fold& other) { return other.key == key + "1"; });
    fold(key + std::to_string(static_cast<int>(change.kind)), change.target);
  }
  void gather(const PowerUsed& used) {
    fold("power" + kind_key(used.user) + used.power->name, used.user);
  }
  void gather(const Said& said) { fold("said" + said.text, {}); }
  void gather(const Revealed& revealed) { fold(revealed.things ? "detected" : "mapped", {}); }
  void gather(const Deed& deed) {
    const bool routine = traveling_ && deed.kind == DeedKind::opened && deed.who.is_hero() &&
                         voice_.settings.verbosity() != Verbosity::full;
    const bool moot = dead_.contains(deed.who.id) && deed.kind != DeedKind::left_loot &&
                      deed.kind != DeedKind::stole && deed.kind != DeedKind::swallowed;
    // Shrugging off part of an attack that did harm is not being unaffected.
    const bool partial = deed.kind == DeedKind::resisted && last_wound_.contains(deed.who.id);
    if (routine || moot || partial) return;
    std::string key = std::string(name_in(deed_names, deed.kind)) +
                      (deed.thing.kind != nullptr ? kind_key(deed.who) : side_key(deed.who)) +
                      (deed.terrain != nullptr ? deed.terrain->name : "");
    if (deed.kind == DeedKind::identified || deed.kind == DeedKind::found)
      key += std::to_string(folds_.size());
    Fold& same = fold(key, deed.who, deed.whom);
    same.amount = deed.amount;
    if (deed.thing.kind != nullptr) same.things.add(voice_.noun(deed.thing), deed.thing.count);
  }
  void gather(const auto& /*told_elsewhere*/) {}

  /// "The orc", "3 orcs", "an orc and 2 bats", or past a few kinds "9 monsters".
  Words name(const Cast& cast) const {
    Tally kinds;
    for (const auto& [id, actor] : cast)
      kinds.add(actor.kind != nullptr ? Noun::of(*actor.kind) : Noun{});
    const std::vector<Words> entries = kinds.entries();
    if (entries.size() == 1) return voice_.actor(cast.begin()->second, count_of(cast));
    return entries.size() <= few_kinds
               ? list_of(entries)
               : Noun::of(voice_.say("actor.monster")).counted(count_of(cast));
  }

  std::string with_wounds(std::string sentence, const Actor& target, const Fold& fold) const {
    const Sighting* monster = fold.objects.size() == 1 ? voice_.view.monster(target.id) : nullptr;
    if (monster == nullptr || monster->wounds < Wounds::heavy) return sentence;
    return sentence + " " +
           voice_.say(monster->wounds == Wounds::heavy ? "fight.heavy" : "fight.grave");
  }

  std::string word(const Hit& hit, const Fold& fold) const {
    const Words who = name(fold.subjects);
    std::string verb = hit.attacker.kind != nullptr ? hit.attacker.kind->verb : "";
    if (verb.empty() || (mobbed_ && hit.target.is_hero())) verb = voice_.say("fight.verb");
    const Slots slots{{"who", who},
                      {"verb", who.plural ? verb : third_person(verb)},
                      {"whom", name(fold.objects)},
                      {"damage", fold.amount}};
    if (fold.fatal) return voice_.say("fight.kill", slots);
    return with_wounds(voice_.say(hit.unaware ? "fight.surprise" : "fight.hit", slots), hit.target,
                       fold);
  }
  std::string word(const Harm& harm, const Fold& fold) const {
    const Slots slots{
        {"who", voice_.means(harm.means)}, {"whom", name(fold.objects)}, {"damage", fold.amount}};
    if (fold.fatal) return voice_.say("fight.kill", slots);
    if (harm.means.kind == Means::Kind::unknown) return voice_.say("fight.lose", slots);
    const bool flies =
        harm.means.kind == Means::Kind::power || harm.means.kind == Means::Kind::item;
    return with_wounds(voice_.say(flies ? "fight.strike" : "fight.hurt", slots), harm.target, fold);
  }
  std::string word(const Miss& miss, const Fold& fold) const {
    const Words who = miss.means.name.empty() ? name(fold.subjects) : voice_.means(miss.means);
    return voice_.say(miss.target.is_hero() ? "fight.miss_you" : "fight.miss",
                      {{"who", who}, {"whom", name(fold.objects)}});
  }
  std::string word(const Death& /*death*/, const Fold& fold) const {
    return voice_.say("fight.dies", {{"who", name(fold.subjects)}});
  }
  std::string word(const Healed& /*healed*/, const Fold& fold) const {
    return voice_.say("fight.healed", {{"who", name(fold.subjects)}, {"amount", fold.amount}});
  }
  std::string word(const StatusChange& change, const Fold& fold) const {
    return voice_.say("status.", name_in(words_of("began", "ended", "fading"), change.kind),
                      {{"who", name(fold.subjects)}, {"status", change.status->name}});
  }
  std::string word(const PowerUsed& used, const Fold& fold) const {
    if (used.power->name.empty()) return "";
    return voice_.say(used.power->shape == Shape::bolt ? "power.shot" : "power.used",
                      {{"who", name(fold.subjects)}, {"power", used.power->name}});
  }
  static std::string word(const Said& said, const Fold& /*fold*/) { return said.text; }
  std::string word(const Revealed& revealed, const Fold& /*fold*/) const {
    if (revealed.things) return voice_.say("reveal.things", {{"count", news_.things_detected}});
    const View& view = voice_.view;
    Speech line;
    const int known = count_of(numbered_rooms(view.floor()));
    const std::string_view rooms = news_.rooms_mapped == 1 ? "reveal.room" : "reveal.rooms";
    line.extend(voice_.say(news_.rooms_mapped == 0 ? "reveal.no_rooms" : rooms,
                           {{"first", known - news_.rooms_mapped + 1}, {"last", known}}));
    for (const Point stairs : known_stairs(view.content(), view.floor(), Stairs::down))
      line.extend(voice_.say("stairs.are",
                             {{"way", "down"}, {"place", voice_.place({view.depth(), stairs})}}));
    return line.lines.front();
  }
  std::string word(const Deed& deed, const Fold& fold) const {
    Slots slots{{"who", name(fold.subjects)},
                {"whom", name(fold.objects)},
                {"amount", fold.amount},
                {"things", list_of(fold.things.entries())}};

    if (deed.thing.kind != nullptr) {
      Label unknown = deed.thing;
      unknown.known = false;
      slots.emplace_back("thing", voice_.noun(deed.thing).definite());
      slots.emplace_back("look", voice_.noun(unknown).definite());
    }
    if (deed.terrain != nullptr) slots.emplace_back("terrain", Noun::of(*deed.terrain).counted());
    if (deed.place) {
      slots.emplace_back("where", voice_.where(*deed.place));
      slots.emplace_back("door", voice_.door(*deed.place, true));
    }
    Speech line{{voice_.say("deed.", name_in(deed_names, deed.kind), slots)}};
    // What one thing does is worth hearing as it is learned. A whole pack's worth is not.
    const auto learned = std::ranges::count_if(
        folds_, [](const Fold& other) { return other.key.starts_with("identified"); });
    if (deed.kind == DeedKind::identified && learned == 1 && !voice_.brief())
      line.extend(deed.thing.kind->description);
    return line.lines.front();
  }
  static std::string word(const auto& /*told_elsewhere*/, const Fold& /*fold*/) { return ""; }

  const Voice& voice_;
  const News& news_;
  bool traveling_;
  bool mobbed_ = false;
  const Event* current_ = nullptr;
  std::vector<Fold> folds_;
  std::map<CreatureId, const Event*> last_wound_;
  std::set<CreatureId> dead_;
  std::set<std::string> landed_;
};

}  // namespace

Speech tell_events(const Voice& voice, const News& news, bool traveling) {
  return Folder(voice, news, traveling).speech();
}

Speech tell_warnings(const Voice& voice, const News& news) {
  Speech speech;
  const View& view = voice.view;
  for (const Event& event : news.events) {
    const auto* readied = std::get_if<PowerReadied>(&event);
    if (readied == nullptr) continue;
    const Sighting* user = view.monster(readied->user.id);
    const bool over = readied->user.kind != nullptr &&
                      (user == nullptr || (user->in_view && user->threatened.empty()));
    if (over) continue;
    const std::string name =
        readied->power->name.empty() ? voice.say("power.unnamed") : readied->power->name;
    // The warning is told first, so it must not sound like that of the attack that has just landed.
    const bool again = std::ranges::any_of(news.events, [&](const Event& other) {
      const auto* used = std::get_if<PowerUsed>(&other);
      return used != nullptr && used->power == readied->power;
    });
    speech.add(voice.say(again ? "power.readied_again" : "power.readied",
                         {{"who", voice.actor(readied->user)}, {"power", name}}));
    const std::vector<Direction> steps = safe_steps(view, readied->cells);
    if (!contains(readied->cells, view.here())) {
      speech.extend(voice.say("power.clear"));
    } else {
      speech.extend(steps.empty() ? voice.say("power.no_escape")
                                  : voice.say("power.escape", {{"ways", voice.ways(steps, "or")}}));
    }
  }
  const TerrainKind* cloud = view.cloud(view.here());
  if (const auto steps = safe_steps(view, {});
      cloud != nullptr && cloud->danger != Danger::none && !steps.empty() && speech.lines.empty()) {
    speech.add(voice.say(
        "cloud.escape", {{"what", Noun::of(*cloud).counted()}, {"ways", voice.ways(steps, "or")}}));
  }
  return speech;
}

Speech tell_sounds(const Voice& voice, const std::vector<Sound>& sounds, std::string_view key) {
  std::map<std::pair<size_t, Direction>, std::vector<Words>> by_source;
  for (const Sound& sound : sounds) {
    const std::string unnamed = voice.say(sound.asleep ? "sound.asleep" : "sound.unnamed");
    by_source[{sound.door.value_or(SIZE_MAX), sound.door ? Direction::north : sound.way}]
        .emplace_back(sound.text.empty() ? unnamed : sound.text);
  }
  Speech speech;
  for (const auto& [source, heard] : by_source) {
    const Words where = source.first == SIZE_MAX
                            ? voice.toward(source.second)
                            : voice.say("sound.door", {{"letter", voice.letter(source.first)}});
    speech.add(voice.say(key, {{"where", where}, {"list", list_of(heard)}}));
  }
  return speech;
}

}  // namespace earshot
