#include "world/prose/happenings.hpp"

#include "world/prose/folding.hpp"
#include "world/senses/ways.hpp"

namespace earshot {
namespace {

bool changes_health(const Event& event) {
  if (const Actor* victim = victim_of(event)) return victim->is_hero();
  if (const auto* healed = std::get_if<Healed>(&event)) return healed->target.is_hero();
  const auto* deed = std::get_if<Deed>(&event);
  return deed != nullptr && deed->who.is_hero() &&
         (deed->kind == DeedKind::leveled || deed->kind == DeedKind::invigorated);
}

/// Gives each fold its sentence.
class Wording {
 public:
  Wording(const Turn& turn, const std::vector<Fold>& folds, bool curt)
      : turn_(turn), voice_(turn.voice), folds_(folds), curt_(curt) {}

  std::string operator()(const Fold& fold) const {
    return std::visit([&](const auto& happening) { return word(happening, fold); }, *fold.first);
  }

 private:
  /// "The orc", "3 orcs", "an orc and 2 bats", or past a few kinds "9 monsters".
  Words name(const Cast& cast) const {
    Tally kinds;
    for (const auto& [id, actor] : cast)
      kinds.add(actor.kind != nullptr ? Noun::of(*actor.kind) : Noun{});
    const std::vector<Words> entries = kinds.entries();
    if (entries.size() == 1) return voice_.actor(cast.begin()->second, count_of(cast));
    return entries.size() <= (curt_ ? 1 : few_kinds)
               ? list_of(entries)
               : Noun::of(voice_.say("actor.monster")).counted(count_of(cast));
  }

  /// In brief, a monster that has just traded a blow with the hero is not named again.
  Words name_or_pronoun(const Cast& cast, const Fold& fold, Case form) const {
    const Fold* last = &fold == folds_.data() ? nullptr : &fold - 1;
    const Actor& first = cast.begin()->second;
    const bool just_named = voice_.brief() && last != nullptr && cast.size() == 1 &&
                            first.kind != nullptr && std::holds_alternative<Hit>(*last->first) &&
                            last->subjects.size() + last->objects.size() == 2 &&
                            (last->subjects.contains(first.id) || last->objects.contains(first.id));
    return just_named ? pronoun_for(name(cast), form) : name(cast);
  }

  std::string with_wounds(std::string sentence, const Actor& target, const Fold& fold) const {
    const Sighting* monster = fold.objects.size() == 1 ? voice_.view.monster(target.id) : nullptr;
    const auto was = turn_.before.monsters.find(target.id);
    if (monster == nullptr || monster->wounds < Wounds::heavy ||
        (was != turn_.before.monsters.end() && was->second.wounds == monster->wounds))
      return sentence;
    return sentence + " " +
           voice_.say(monster->wounds == Wounds::heavy ? "fight.heavy" : "fight.grave",
                      {{"who", voice_.actor(target)}});
  }

  /// Blows of several kinds of monster, or harm of any sort.
  std::string word_mixed(const Fold& fold) const {
    const bool all_seen = std::ranges::all_of(
        fold.subjects, [](const auto& subject) { return subject.second.kind != nullptr; });
    return voice_.say(
        all_seen ? "fight.strike" : "fight.lose",
        {{"who", name(fold.subjects)}, {"whom", name(fold.objects)}, {"damage", fold.amount}});
  }

  std::string word(const Hit& hit, const Fold& fold) const {
    if (fold.mixed) return word_mixed(fold);
    const Words who = name_or_pronoun(fold.subjects, fold, Case::subject);
    std::string verb = hit.attacker.kind != nullptr ? hit.attacker.kind->verb : "";
    if (verb.empty()) verb = voice_.say("fight.verb");
    const Slots slots{{"who", who},
                      {"verb", who.plural ? verb : third_person(verb)},
                      {"whom", name_or_pronoun(fold.objects, fold, Case::object)},
                      {"damage", fold.amount}};
    if (fold.fatal) return voice_.say("fight.kill", slots);
    return with_wounds(voice_.say(hit.unaware ? "fight.surprise" : "fight.hit", slots), hit.target,
                       fold);
  }
  std::string word(const Harm& harm, const Fold& fold) const {
    if (fold.mixed) return word_mixed(fold);
    if (is_by_power_of(harm.source, harm.means))
      return voice_.say(fold.fatal ? "power.kill" : "power.hit", {{"who", name(fold.subjects)},
                                                                  {"whom", name(fold.objects)},
                                                                  {"damage", fold.amount},
                                                                  {"power", harm.means.name}});
    const Slots slots{
        {"who", voice_.means(harm.means)}, {"whom", name(fold.objects)}, {"damage", fold.amount}};
    if (fold.fatal) return voice_.say("fight.kill", slots);
    if (harm.means.kind == Means::Kind::unknown) return voice_.say("fight.lose", slots);
    const bool flies =
        harm.means.kind == Means::Kind::power || harm.means.kind == Means::Kind::item;
    return with_wounds(voice_.say(flies ? "fight.strike" : "fight.hurt", slots), harm.target, fold);
  }
  std::string word(const Miss& miss, const Fold& fold) const {
    if (is_by_power_of(miss.attacker, miss.means) && miss.target.is_hero())
      return voice_.say("power.miss", {{"who", name(fold.subjects)}, {"power", miss.means.name}});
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
                      {{"who", name(fold.subjects)}, {"status", list_of(fold.statuses)}});
  }
  std::string word(const PowerUsed& used, const Fold& fold) const {
    if (used.power->name.empty()) return "";
    const auto landed = [&](const Event& event) {
      if (const auto* harm = std::get_if<Harm>(&event)) return harm->means.name == used.power->name;
      const auto* deed = std::get_if<Deed>(&event);
      return deed != nullptr && deed->kind == DeedKind::resisted;
    };
    const bool dodged = used.power->windup && used.power->most_damage() > 0 &&
                        std::ranges::none_of(turn_.news.events, landed);
    const std::string_view key = used.power->shape == Shape::bolt ? "power.shot" : "power.used";
    return voice_.say(dodged ? "power.miss" : key,
                      {{"who", name(fold.subjects)}, {"power", used.power->name}});
  }
  static std::string word(const Said& said, const Fold& /*fold*/) { return said.text; }
  std::string word(const Revealed& revealed, const Fold& /*fold*/) const {
    if (revealed.things && turn_.news.things_detected == 0) return voice_.say("reveal.no_things");
    if (revealed.things)
      return voice_.say("reveal.things", {{"count", turn_.news.things_detected}});
    const View& view = voice_.view;
    Speech line;
    const int known = count_of(numbered_rooms(view.floor()));
    const std::string_view rooms = turn_.news.rooms_mapped == 1 ? "reveal.room" : "reveal.rooms";
    line.extend(voice_.say(turn_.news.rooms_mapped == 0 ? "reveal.no_rooms" : rooms,
                           {{"first", known - turn_.news.rooms_mapped + 1}, {"last", known}}));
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

  const Turn& turn_;
  const Voice& voice_;
  const std::vector<Fold>& folds_;
  bool curt_;
};

}  // namespace

Speech tell_events(const Turn& turn, const std::vector<Event>& events, bool curt) {
  if (events.empty()) return {};
  const Voice& voice = turn.voice;
  std::vector<Fold> folds = fold_events(turn, events, curt);
  if (curt) std::ranges::stable_partition(folds, &Fold::fatal);
  if (voice.brief())
    std::ranges::stable_partition(
        folds, [](const Fold& fold) { return fold.amount > 0 && fold.objects.contains(hero_id); });
  Speech speech;
  const Wording wording(turn, folds, curt);
  for (const Fold& fold : folds) speech.add(wording(fold));
  const Creature& hero = turn.view.hero();
  if (turn.view.ending() || std::ranges::none_of(events, changes_health)) return speech;
  speech.extend(voice.say("turn.health", {{"health", hero.health}, {"most", hero.max_health}}));
  if (hero.health * 2 <= hero.max_health && turn.before.health * 2 > turn.before.max_health)
    speech.extend(voice.say("turn.half"));
  return speech;
}

}  // namespace earshot
