#include "world/telling/happenings.hpp"

#include "world/narration/folding.hpp"
#include "world/senses/ways.hpp"
#include "world/telling/whereabouts.hpp"

namespace earshot {
namespace {

using fact::Happening;

class Phrasing {
 public:
  Phrasing(const Voice& voice, const Turn& turn, const Happening& fold, const Happening* before)
      : voice_(voice), turn_(turn), fold_(fold), before_(before) {}

  Message sentence() const {
    return std::visit([&](const auto& event) { return word(event); }, *fold_.first);
  }

 private:
  Message name(const Cast& cast) const {
    return name_cast(voice_, cast, fold_.mixed ? 1 : few_kinds);
  }

  /// A monster that has just traded a blow with the hero is not named again.
  Message name_or_pronoun(const Cast& cast, Case role) const {
    const Actor& first = cast.begin()->second;
    const bool just_named =
        before_ != nullptr && cast.size() == 1 && first.kind != nullptr &&
        (std::holds_alternative<Hit>(*before_->first) ||
         (std::holds_alternative<Miss>(*before_->first) && !voice_.style.clipped)) &&
        before_->subjects.size() + before_->objects.size() == 2 &&
        (before_->subjects.contains(hero_id) || before_->objects.contains(hero_id)) &&
        (before_->subjects.contains(first.id) || before_->objects.contains(first.id));
    if (just_named) return message_of(form::Anaphor{name(cast), role});
    return follows_namesake(cast) ? Noun::of(*first.kind).further() : name(cast);
  }

  /// After a sentence about one rat, or in one whose subject is a rat, "the rat" would be that one.
  bool follows_namesake(const Cast& cast) const {
    const Actor& actor = cast.begin()->second;
    if (cast.size() > 1 || actor.kind == nullptr || voice_.style.clipped) return false;
    const auto has_namesake = [&](const Cast& others) {
      return !others.contains(actor.id) && std::ranges::any_of(others, [&](const auto& other) {
        return other.second.kind == actor.kind;
      });
    };
    return has_namesake(fold_.subjects) ||
           (before_ != nullptr && !before_->subjects.contains(actor.id) &&
            !before_->objects.contains(actor.id) &&
            (has_namesake(before_->subjects) || has_namesake(before_->objects)));
  }

  /// One creature struck one more than once, so the damage is a total. Of several, it is plainly
  /// so.
  bool is_repeated() const {
    return fold_.times > std::max(count_of(fold_.subjects), count_of(fold_.objects));
  }

  Message with_wounds(const Message& sentence) const {
    Speech line;
    // With no number to tell, how the monster stands says that it was struck.
    if (!fold_.wounds || voice_.style.tells_the_settled) line.extend(sentence);
    if (!fold_.wounds) return line.line();
    // After one monster strikes another, "it" could be either.
    const bool by_monster = fold_.subjects.begin()->second.kind != nullptr;
    const std::string_view heavy = by_monster ? "fight.heavy_named" : "fight.heavy";
    const std::string_view grave = by_monster ? "fight.grave_named" : "fight.grave";
    line.extend(
        voice_.say(*fold_.wounds == Wounds::heavy ? heavy : grave, {{"who", name(fold_.objects)}}));
    return line.line();
  }

  Slots wound_slots(Message who, Message whom) const {
    return {{"who", std::move(who)},
            {"whom", std::move(whom)},
            {"victim", name(fold_.objects)},
            {"damage", fold_.amount},
            {"times", fold_.times}};
  }

  /// Blows of several kinds of monster, or harm of any sort.
  Message word_mixed() const {
    const bool all_seen = std::ranges::all_of(
        fold_.subjects, [](const auto& subject) { return subject.second.kind != nullptr; });
    const std::string_view by_monsters = is_repeated() ? "fight.strikes" : "fight.strike";
    return voice_.say(all_seen ? by_monsters : "fight.lose_in_all",
                      wound_slots(name(fold_.subjects), name(fold_.objects)));
  }

  Message word(const Hit& hit) const {
    if (fold_.mixed) return word_mixed();
    const Message who = name_or_pronoun(fold_.subjects, Case::subject);
    const bool has_own = hit.attacker.kind != nullptr && !hit.attacker.kind->verb.empty();
    const Message verb = has_own ? hit.attacker.kind->verb : voice_.say("fight.verb");
    Slots slots = wound_slots(who, name_or_pronoun(fold_.objects, Case::object));
    slots.emplace_back("verb", message_of(form::Verb{verb, who}));
    if (fold_.fatal) return voice_.say(hit.attacker.is_hero() ? "fight.kill" : "fight.slay", slots);
    if (is_repeated()) return with_wounds(voice_.say("fight.hits", slots));
    return with_wounds(voice_.say(hit.unaware ? "fight.surprise" : "fight.hit", slots));
  }
  Message word(const Harm& harm) const {
    if (fold_.mixed) return word_mixed();
    const bool by_power = is_by_power_of(harm.source, harm.cause);
    Slots slots = wound_slots(by_power ? name(fold_.subjects) : voice_.cause(harm.cause),
                              name(fold_.objects));
    slots.emplace_back("power", harm.cause.name);
    if (fold_.fatal) return voice_.say(by_power ? "power.kill" : "fight.kill", slots);
    const auto key = [&](std::string_view once, std::string_view repeated) {
      return is_repeated() ? repeated : once;
    };
    if (by_power) return with_wounds(voice_.say(key("power.hit", "power.hits"), slots));
    if (harm.cause.kind == Cause::Kind::unknown)
      return with_wounds(voice_.say(key("fight.lose", "fight.lose_in_all"), slots));
    const bool flies =
        harm.cause.kind == Cause::Kind::power || harm.cause.kind == Cause::Kind::item;
    return with_wounds(voice_.say(
        flies ? key("fight.strike", "fight.strikes") : key("fight.hurt", "fight.hurts"), slots));
  }
  Message word(const Miss& miss) const {
    if (is_by_power_of(miss.attacker, miss.cause) && miss.target.is_hero())
      return voice_.say("power.miss", {{"who", name(fold_.subjects)}, {"power", miss.cause.name}});
    const Message who = miss.cause.name.empty() ? name_or_pronoun(fold_.subjects, Case::subject)
                                                : voice_.cause(miss.cause);
    return voice_.say(miss.target.is_hero() ? "fight.miss_you" : "fight.miss",
                      {{"who", who}, {"whom", name_or_pronoun(fold_.objects, Case::object)}});
  }
  Message word(const Death& /*death*/) const {
    return voice_.say("fight.dies", {{"who", name(fold_.subjects)}});
  }
  Message word(const Healed& /*healed*/) const {
    return voice_.say("fight.healed", {{"who", name(fold_.subjects)}, {"amount", fold_.amount}});
  }
  Message word(const StatusChange& change) const {
    Messages statuses;
    statuses.reserve(fold_.statuses.size());
    for (const StatusKind* status : fold_.statuses) statuses.emplace_back(status->spoken());
    return voice_.say(
        name_in(words_of("status.began", "status.ended", "status.fading"), change.kind),
        {{"who", name(fold_.subjects)},
         {"other", change.target.is_hero() ? Message{} : name(fold_.subjects)},
         {"status", list_of(statuses)}});
  }
  Message word(const PowerUsed& used) const {
    const bool shot = used.power->shape == Shape::bolt && used.power->most_damage() > 0;
    const std::string_view key = shot ? "power.shot" : "power.used";
    return voice_.say(fold_.dodged ? "power.miss" : key,
                      {{"who", name(fold_.subjects)}, {"power", used.power->name}});
  }
  static Message word(const Said& said) { return said.text; }
  Message word(const Noted& noted) const {
    return voice_.say(noted.done ? "quest.done" : "quest.new", {{"text", noted.text}});
  }
  Message word(const Revealed& revealed) const {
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
      line.extend(tell_way_off(voice_, {view.floor_id(), stairs}));
    return line.line();
  }
  /// With its cause, if that was a noise, and for one alone its place.
  Message word_waking(const Deed& deed, Slots slots) const {
    const bool is_alone = fold_.subjects.size() == 1;
    slots.emplace_back("where", voice_.where(deed.who.at));
    if (deed.din == Din::none) return voice_.say(is_alone ? "wake.there" : "deed.woke", slots);
    slots.emplace_back("din", voice_.say("din.", name_in(din_names, deed.din)));
    return voice_.say(is_alone ? "wake.there_at" : "wake.at", slots);
  }
  Message word(const Deed& deed) const {
    Tally things;
    for (const Label& label : fold_.things) {
      const bool by_class = fold_.bundled && !label.known;
      things.add(
          by_class ? Noun::of(voice_.view.content().class_of(*label.kind)) : voice_.noun(label),
          label.count);
    }
    // In a story, a thing that the hero handles is the only one, and has been told already.
    const bool is_familiar = voice_.view.is_story() && !voice_.style.clipped &&
                             fold_.things.size() == 1 && fold_.things.front().count == 1 &&
                             contains(std::array{DeedKind::took, DeedKind::dropped, DeedKind::gave,
                                                 DeedKind::put_in, DeedKind::put_onto},
                                      deed.kind);
    const bool is_namesake = deed.kind == DeedKind::quarreled && deed.whom.kind == deed.who.kind &&
                             deed.who.kind != nullptr;
    Slots slots{{"who", name(fold_.subjects)},
                {"whom", is_namesake ? Noun::of(*deed.who.kind).further(count_of(fold_.objects))
                                     : name(fold_.objects)},
                {"amount", fold_.amount},
                {"things", is_familiar ? voice_.noun(fold_.things.front()).definite()
                                       : list_of(things.entries(voice_.style.clipped &&
                                                                deed.kind == DeedKind::took))}};
    if (deed.thing.kind != nullptr) {
      Label unknown = deed.thing;
      unknown.known = false;
      Messages each;
      for (const Label& label : fold_.things.empty() ? std::vector{deed.thing} : fold_.things)
        add_once(each, voice_.noun(label).definite(deed.kind == DeedKind::lost ? label.count : 1));
      slots.emplace_back("thing", list_of(each));
      slots.emplace_back("look", voice_.noun(unknown).definite());
    }
    if (deed.kind == DeedKind::bought || deed.kind == DeedKind::sold)
      slots.emplace_back("coins", voice_.coins(voice_.view.coins()));
    if (deed.holder.kind != nullptr)
      slots.emplace_back("holder", voice_.noun(deed.holder).definite());
    if (deed.is_a_crossing())
      slots.insert(slots.end(),
                   {{"toward", on_compass(deed.side) ? voice_.toward(deed.side)
                                                     : voice_.say("exit.", name_of(deed.side))},
                    {"from", voice_.from(deed.side)}});
    if (deed.ability != nullptr) slots.emplace_back("ability", deed.ability->spoken());
    if (deed.terrain != nullptr) slots.emplace_back("terrain", Noun::of(*deed.terrain).counted());
    if (deed.place) {
      slots.emplace_back("where", voice_.where(*deed.place));
      slots.emplace_back("door", voice_.door(*deed.place, true));
    }
    Speech line;
    // Some phrases say "you", and have a twin for anyone else.
    const std::string_view id = name_in(deed_names, deed.kind);
    const bool by_other =
        !deed.who.is_hero() &&
        voice_.view.content().base_tongue().phrases.contains("other." + std::string(id));
    line.extend(deed.kind == DeedKind::woke ? word_waking(deed, slots)
                                            : voice_.say(by_other ? "other." : "deed.", id, slots));
    if (fold_.explained && deed.thing.kind != nullptr) line.extend(deed.thing.kind->description);
    return line.line();
  }
  static Message word(const auto& /*told_elsewhere*/) { return {}; }

  const Voice& voice_;
  const Turn& turn_;
  const Happening& fold_;
  const Happening* before_;
};

}  // namespace

Message name_cast(const Voice& voice, const Cast& cast, size_t most_kinds, bool in_full) {
  Tally kinds;
  const auto noun = [&](const MonsterKind& kind) {
    return in_full ? Noun::of(kind) : voice.familiar(kind);
  };
  for (const auto& [id, actor] : cast)
    kinds.add(actor.kind != nullptr ? noun(*actor.kind) : Noun{});
  const Messages entries = kinds.entries(voice.style.clipped);
  const Actor& first = cast.begin()->second;
  if (entries.size() == 1 && (first.kind == nullptr || !voice.style.clipped))
    return voice.actor(first, count_of(cast));
  return entries.size() <= most_kinds
             ? list_of(entries)
             : Noun::of(voice.say("actor.monster")).counted(count_of(cast));
}

Message tell_happening(const Voice& voice, const Turn& turn, const fact::Happening& happening,
                       const fact::Happening* before) {
  return Phrasing(voice, turn, happening, before).sentence();
}

}  // namespace earshot
