#include "world/prose/folding.hpp"

#include <set>

namespace earshot {
namespace {

std::string kind_key(const Actor& actor) {
  if (actor.is_hero()) return "/hero";
  return actor.kind != nullptr ? "/" + actor.kind->name : "/unseen";
}

/// For what reads well of several kinds at once.
std::string side_key(const Actor& actor) {
  return actor.kind != nullptr ? "/monsters" : kind_key(actor);
}

/// What the whole turn came to, which makes some of its events go without saying.
struct Outcome {
  explicit Outcome(const std::vector<Event>& events) {
    for (const Event& event : events) {
      if (const Actor* victim = victim_of(event)) wounded.insert(victim->id);
      std::visit([this](const auto& happening) { note(happening); }, event);
    }
  }

  void note(const Hit& hit) {
    fighters.insert({hit.attacker.id, hit.target.id});
    landed.insert(kind_key(hit.attacker) + kind_key(hit.target));
    if (hit.target.is_hero()) attackers.insert(kind_key(hit.attacker));
  }
  void note(const Harm& harm) {
    if (harm.means.kind == Means::Kind::power || harm.means.kind == Means::Kind::item)
      struck_with.insert(kind_key(harm.source) + (harm.source.is_hero() ? "" : harm.means.name));
  }
  void note(const Miss& miss) {
    fighters.insert(miss.attacker.id);
    if (is_by_power_of(miss.attacker, miss.means))
      struck_with.insert(kind_key(miss.attacker) + miss.means.name);
  }
  void note(const PowerUsed& used) { fighters.insert(used.user.id); }
  void note(const PowerReadied& readied) { fighters.insert(readied.user.id); }
  void note(const Death& death) { dead.insert(death.victim.id); }
  void note(const Deed& deed) {
    if (deed.kind == DeedKind::identified) identified.insert(deed.thing.kind);
    someone_noticed = someone_noticed || deed.kind == DeedKind::noticed;
    found_door = found_door ||
                 (deed.kind == DeedKind::found && deed.terrain != nullptr && !deed.terrain->trap);
  }
  void note(const auto& /*event*/) {}

  std::set<CreatureId> dead;
  std::set<CreatureId> wounded;
  std::set<CreatureId> fighters;
  std::set<std::string> attackers;
  std::set<std::string> landed;
  std::set<std::string> struck_with;
  std::set<const ItemKind*> identified;
  bool someone_noticed = false;
  bool found_door = false;
};

class Folder {
 public:
  Folder(const Turn& turn, bool curt)
      : turn_(turn),
        outcome_(turn.news.events),
        curt_(curt),
        full_(turn.voice.settings.verbosity() == Verbosity::full),
        mobbed_(curt || outcome_.attackers.size() > few_kinds) {}

  std::vector<Fold> run(const std::vector<Event>& events) && {
    for (const Event& event : events) {
      if (const Actor* victim = victim_of(event)) last_wound_[victim->id] = &event;
    }
    for (const Event& event : events) {
      current_ = &event;
      std::visit([this](const auto& happening) { gather(happening); }, event);
    }
    std::erase_if(folds_, [](const Fold& fold) { return fold.subjects.empty(); });
    return std::move(folds_);
  }

 private:
  bool is_dead(const Actor& actor) const { return outcome_.dead.contains(actor.id); }

  Fold* find(const std::string& key) {
    const auto found = std::ranges::find(folds_, key, &Fold::key);
    return found == folds_.end() ? nullptr : &*found;
  }

  Fold& fold(const std::string& key, const Actor& subject, const Actor& object = {},
             int amount = 0) {
    Fold* found = find(key);
    Fold& same = found != nullptr ? *found : folds_.emplace_back(Fold{current_, key});
    same.subjects.emplace(subject.id, subject);
    same.objects.emplace(object.id, object);
    same.amount += amount;
    return same;
  }

  /// Of all that was done to a monster that died, only the last blow is told.
  void gather_wound(const std::string& sort, const Actor& source, const Actor& target, int damage) {
    const bool fatal = is_dead(target);
    if (fatal && last_wound_[target.id] != current_) return;
    const bool lumped = target.is_hero() && (curt_ || (mobbed_ && sort.starts_with("hit")));
    Fold& same = fold((lumped ? "hit" : sort) + side_key(target) + (fatal ? "/fatal" : ""), source,
                      target, damage);
    same.fatal = fatal;
    if (!lumped) return;
    if (first_sort_.empty()) first_sort_ = sort;
    same.mixed = same.mixed || sort != first_sort_;
  }

  void gather(const Hit& hit) {
    gather_wound("hit" + kind_key(hit.attacker), hit.attacker, hit.target, hit.damage);
  }

  void gather(const Harm& harm) {
    // A monster's poison is news when it starts and when it kills, not at each turn between.
    if (harm.means.kind == Means::Kind::status && !harm.target.is_hero() && !is_dead(harm.target))
      return;
    // What a monster's blow does besides is part of that blow.
    const std::string blow = "hit" + kind_key(harm.source);
    const bool besides = harm.means.kind == Means::Kind::monster && !is_dead(harm.target) &&
                         find(blow + side_key(harm.target)) != nullptr;
    const bool by_power = is_by_power_of(harm.source, harm.means);
    gather_wound(
        besides ? blow : "harm/" + harm.means.name + (by_power ? kind_key(harm.source) : ""),
        besides || by_power ? harm.source : Actor{}, harm.target, harm.damage);
  }

  void gather(const Miss& miss) {
    const std::string pair = kind_key(miss.attacker) + kind_key(miss.target);
    const bool minor = is_dead(miss.target) || is_dead(miss.attacker) ||
                       outcome_.landed.contains(pair) ||
                       (mobbed_ && miss.target.is_hero() && outcome_.wounded.contains(hero_id));
    if (!minor) fold("miss" + pair + miss.means.name, miss.attacker, miss.target);
  }

  void gather(const Death& death) {
    if (!outcome_.wounded.contains(death.victim.id))
      fold("death" + kind_key(death.victim), death.victim);
  }

  void gather(const Healed& healed) {
    if (!is_dead(healed.target))
      fold("healed" + side_key(healed.target), healed.target, {}, healed.amount);
  }

  void gather(const StatusChange& change) {
    if (is_dead(change.target)) return;
    const std::string& name = change.status->name;
    const auto key = [&](StatusChange::Kind kind) {
      return "status" + side_key(change.target) + (change.target.is_hero() ? "" : name) +
             std::to_string(static_cast<int>(kind));
    };
    const auto take_back = [&](StatusChange::Kind kind) {
      Fold* told = find(key(kind));
      if (told == nullptr) return false;
      if (!change.target.is_hero()) return told->subjects.erase(change.target.id) > 0;
      std::erase_if(told->statuses, [&](const Words& status) { return status.text == name; });
      if (told->statuses.empty()) told->subjects.clear();
      return true;
    };
    // A status is told as it stands, and one that a monster both caught and shook off is not told.
    if (change.kind == StatusChange::Kind::began) take_back(StatusChange::Kind::ended);
    if (change.kind == StatusChange::Kind::ended && !change.target.is_hero() && !full_ &&
        take_back(StatusChange::Kind::began))
      return;
    std::vector<Words>& statuses = fold(key(change.kind), change.target).statuses;
    if (std::ranges::count(statuses, name, &Words::text) == 0) statuses.emplace_back(name);
  }

  void gather(const PowerUsed& used) {
    const std::string key = kind_key(used.user) + used.power->name;
    if (!outcome_.struck_with.contains(key)) fold("power" + key, used.user);
  }

  void gather(const Said& said) { fold("said" + said.text, {}); }
  void gather(const Revealed& revealed) { fold(revealed.things ? "detected" : "mapped", {}); }

  bool goes_without_saying(const Deed& deed) const {
    switch (deed.kind) {
      case DeedKind::left_loot:
      case DeedKind::stole:
      case DeedKind::swallowed: return false;
      case DeedKind::opened:
        if (!deed.who.is_hero()) break;
        return !full_ && (turn_.traveled() || turn_.trip.manner == Trip::Manner::run);
      // Learning what it was names it anyway.
      case DeedKind::drank:
      case DeedKind::read:
        return turn_.voice.brief() && outcome_.identified.contains(deed.thing.kind);
      case DeedKind::zapped:
      case DeedKind::used:
        return !full_ && deed.thing.known && outcome_.struck_with.contains("/hero");
      case DeedKind::woke:
      case DeedKind::noticed:
        return is_dead(deed.who) || (!full_ && outcome_.fighters.contains(deed.who.id));
      // Shrugging off part of an attack that did harm is not being unaffected.
      case DeedKind::resisted: return outcome_.wounded.contains(deed.who.id);
      case DeedKind::draft: return outcome_.found_door;
      default: break;
    }
    return is_dead(deed.who);
  }

  void gather(const Deed& deed) {
    if (goes_without_saying(deed)) return;
    // To wake is to notice, so a room of both is told as one.
    const bool roused =
        deed.kind == DeedKind::woke && outcome_.someone_noticed && !turn_.voice.brief();
    std::string key = std::string(name_in(deed_names, roused ? DeedKind::noticed : deed.kind)) +
                      (deed.thing.kind != nullptr ? kind_key(deed.who) : side_key(deed.who)) +
                      (deed.terrain != nullptr ? deed.terrain->name : "");
    if (deed.kind == DeedKind::identified || deed.kind == DeedKind::found)
      key += std::to_string(folds_.size());
    Fold& same = fold(key, deed.who, deed.whom);
    if (deed.kind == DeedKind::noticed) same.first = current_;
    same.amount = deed.amount;
    if (deed.thing.kind != nullptr) same.things.add(turn_.voice.noun(deed.thing), deed.thing.count);
  }

  void gather(const auto& /*told_elsewhere*/) {}

  const Turn& turn_;
  const Outcome outcome_;
  bool curt_;
  bool full_;
  bool mobbed_;
  const Event* current_ = nullptr;
  std::vector<Fold> folds_;
  std::map<CreatureId, const Event*> last_wound_;
  /// Of the hero's wounds that are lumped together.
  std::string first_sort_;
};

}  // namespace

std::vector<Fold> fold_events(const Turn& turn, const std::vector<Event>& events, bool curt) {
  return Folder(turn, curt).run(events);
}

}  // namespace earshot
