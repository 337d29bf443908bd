#include "world/telling/appraisal.hpp"

#include "world/rules/combat/blows.hpp"
#include "world/rules/state/queries.hpp"
#include "world/senses/stalking.hpp"
#include "world/senses/tactics.hpp"
#include "world/senses/worth.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/people.hpp"
#include "world/telling/sightings.hpp"

namespace earshot {
namespace {

/// What `first` has that `second` lacks.
Messages advantages(const Voice& voice, const Label& first, const Label& second) {
  Messages found;
  const auto twice_the_mean = [](const Label& label) {
    return damage_of(label).least() + damage_of(label).most();
  };
  if (first.kind->damage.most() > 0 && second.kind->damage.most() <= 0) {
    found.emplace_back(voice.say("examine.damage", {{"range", voice.range(damage_of(first))}}));
  } else if (twice_the_mean(first) > twice_the_mean(second)) {
    found.emplace_back(voice.say("compare.damage", {{"better", voice.range(damage_of(first))},
                                                    {"worse", voice.range(damage_of(second))}}));
  }
  for (size_t index = 0; index < stat_names.size(); ++index) {
    const int lead =
        stat_given(first, static_cast<Stat>(index)) - stat_given(second, static_cast<Stat>(index));
    if (lead > 0)
      found.emplace_back(voice.say(
          "compare.more", {{"amount", lead}, {"stat", voice.say("stat.", stat_names.at(index))}}));
  }
  const Qualities& mine = first.kind->qualities;
  const Qualities& theirs = second.kind->qualities;
  for (size_t index = 0; index < trait_names.size(); ++index) {
    const auto trait = static_cast<Trait>(index);
    const bool drawback =
        contains(std::array{Trait::slow, Trait::blind, Trait::confused, Trait::rooted, Trait::mute,
                            Trait::helpless, Trait::unguarded},
                 trait);
    if (mine.traits.has(trait) == theirs.traits.has(trait) || mine.traits.has(trait) == drawback)
      continue;
    const Message words = voice.say("trait.", trait_names.at(index));
    found.emplace_back(drawback ? voice.say("compare.without", {{"trait", words}}) : words);
  }
  for (const std::string& element : mine.resists) {
    if (!contains(theirs.resists, element))
      found.emplace_back(voice.say("compare.resists", {{"element", Noun::of(element).bare()}}));
  }
  const auto has_trick = [](const ItemKind& kind) {
    return !kind.hit_effects.empty() || !kind.hurt_effects.empty() || kind.usable() ||
           kind.hooks.any() || !kind.qualities.reflexes.empty();
  };
  if (has_trick(*first.kind) && first.kind != second.kind)
    found.emplace_back(voice.say("compare.trick"));
  return found;
}

/// About how many of the hero's blows it would take, with each multiplied so.
int blows_to_kill(const View& view, const Sighting& monster, int multiple = 1) {
  const MonsterKind& kind = *monster.kind;
  const Dice blow = view.blow();
  const int twice_the_mean = std::max(
      2, (multiple * (blow.least() + blow.most())) - std::max(0, monster.stat(Stat::armor)));
  const int left = kind.health * (4 - static_cast<int>(monster.wounds)) / 4;
  return std::max(1, ((2 * left) + twice_the_mean - 1) / twice_the_mean);
}

Message name_item(const Voice& voice, const Item& item, int count) {
  Message name = voice.noun_for(item).counted(count);
  if (!item.kind->charged() || !voice.view.label(item).known) return name;
  return voice.say(item.charges == 0 ? "item.spent" : "item.charges",
                   {{"item", name}, {"charges", item.charges}});
}

}  // namespace

Speech tell_monster(const Voice& voice, const Sighting& monster) {
  const View& view = voice.view;
  const MonsterKind& kind = *monster.kind;
  const Message who = the(monster);
  if (view.is_story() && !monster.hostile) {
    Speech told{{kind.description.empty() ? voice.say("examine.plain", {{"thing", who}})
                                          : kind.description}};
    if (monster.mood == Mood::asleep) told.extend(voice.say("look.asleep", {{"who", who}}));
    told.add(tell_verbs(voice, kind.role));
    told.add(tell_dealings(voice, kind));
    return told;
  }
  Speech speech{{voice.say("examine.monster", {{"who", who}, {"where", voice.where(monster)}})}};
  Messages states;
  if (!monster.hostile)
    states.emplace_back(voice.say(monster.companion ? "state.companion" : "state.peaceful"));
  if (monster.busy || (monster.hostile && !kind.behavior.has(Behavior::still)))
    states.push_back(name_mood(voice, monster));
  states.emplace_back(
      voice.say("state.", name_in(words_of("unhurt", "light", "heavy", "grave"), monster.wounds)));
  for (const StatusKind* status : monster.statuses) states.emplace_back(status->spoken());
  if (monster.speed != view.speed() && !kind.behavior.has(Behavior::still))
    states.emplace_back(voice.say(monster.speed > view.speed() ? "state.faster" : "state.slower"));
  speech.extend(voice.say("examine.state", {{"who", who}, {"list", list_of(states)}}));
  speech.add(kind.trick);
  speech.add(tell_verbs(voice, kind.role));
  if (!monster.hostile) speech.add(tell_dealings(voice, kind));
  if (monster.hostile) {
    const int chance = kind.behavior.has(Behavior::still)
                           ? 100
                           : hit_chance(view.stat(Stat::accuracy), monster.stat(Stat::evasion));
    speech.add(voice.say(
        "examine.your_odds",
        {{"who", who}, {"chance", (chance + 4) / 10}, {"hits", blows_to_kill(view, monster)}}));
    if (const auto blows = threat_of(view, monster).blows) {
      const int theirs =
          (hit_chance(monster.stat(Stat::accuracy), view.stat(Stat::evasion)) + 4) / 10;
      speech.extend(voice.say("examine.its_odds", {{"who", who}, {"chance", theirs}}));
      speech.extend(voice.say(*blows == 0 ? "threats.fatal" : "threats.blows",
                              {{"who", who}, {"blows", *blows}}));
    }
  }
  speech.add(tell_stab_odds(voice, monster, false));
  if (!monster.hostile || !voice.style.clipped) speech.add(kind.description);
  return speech;
}

Message tell_stab_odds(const Voice& voice, const Sighting& monster, bool by_name) {
  const auto odds = odds_of_a_stab(voice.view, monster);
  if (!odds) return {};
  const Message stab = voice.say(by_name ? "stab.at" : "stab.any",
                                 {{"who", voice.familiar(*monster.kind).definite()}});
  const Message chance =
      voice.say(*odds == 10 ? "stab.certain" : "stab.odds", {{"stab", stab}, {"odds", *odds}});
  const bool kills = !monster.kind->behavior.has(Behavior::guardian) &&
                     blows_to_kill(voice.view, monster, stab_multiple(voice.view.traits())) == 1;
  return voice.say(kills ? "stab.kills" : "stab.wounds", {{"chance", chance}});
}

Speech tell_item(const Voice& voice, const Label& label) {
  const ItemKind& kind = *label.kind;
  const Message thing = voice.noun(label).counted();
  Speech speech{{voice.say("examine.item", {{"thing", thing}})}};
  if (!label.known) {
    speech.extend(voice.say("examine.unknown"));
    return speech;
  }
  const bool has_own = label.state != nullptr && !label.state->naming.description.empty();
  speech.extend(has_own ? label.state->naming.description : kind.description);
  speech.extend(kind.text);
  speech.extend(tell_verbs(voice, kind.role));
  if (voice.view.is_story()) return speech;
  Messages numbers;
  if (kind.damage.most() > 0)
    numbers.emplace_back(voice.say("examine.damage", {{"range", voice.range(damage_of(label))}}));
  if (kind.thrown.most() > 0)
    numbers.emplace_back(voice.say("examine.thrown", {{"range", voice.range(kind.thrown)}}));
  if (kind.use && kind.use->most_damage() > 0)
    numbers.emplace_back(voice.say("examine.power", {{"most", kind.use->most_damage()}}));
  for (size_t index = 0; index < stat_names.size(); ++index) {
    const int amount = stat_given(label, static_cast<Stat>(index));
    if (amount != 0)
      numbers.emplace_back(voice.say(
          amount > 0 ? "compare.more" : "compare.less",
          {{"amount", std::abs(amount)}, {"stat", voice.say("stat.", stat_names.at(index))}}));
  }
  if (!numbers.empty())
    speech.add(voice.say("examine.gives", {{"thing", thing}, {"list", list_of(numbers)}}));
  return speech;
}

Speech tell_comparison(const Voice& voice, const Label& first, const Label& second) {
  for (const Label* label : {&first, &second}) {
    if (!label->known) return tell_item(voice, *label);
  }
  const Messages for_first = advantages(voice, first, second);
  const Messages for_second = advantages(voice, second, first);
  const Message one = voice.noun(first).definite();
  const Message other = voice.noun(second).definite();
  int lead = fighting_worth(first) - fighting_worth(second);
  if (for_first.empty() != for_second.empty()) lead = for_first.empty() ? -1 : 1;
  const std::string_view verdict =
      for_first.empty() || for_second.empty() ? "compare.better" : "compare.better_in_a_fight";
  Speech speech{
      {voice.say(lead == 0 ? "compare.even" : verdict,
                 {{"better", lead >= 0 ? one : other}, {"worse", lead >= 0 ? other : one}})}};
  if (!for_first.empty())
    speech.add(voice.say("compare.has", {{"thing", one}, {"list", list_of(for_first)}}));
  if (!for_second.empty())
    speech.add(voice.say("compare.has", {{"thing", other}, {"list", list_of(for_second)}}));
  return speech;
}

Messages name_items(const Voice& voice, const std::vector<const Item*>& items) {
  std::vector<std::pair<const Item*, int>> groups;
  for (const Item* item : items) {
    const auto same = std::ranges::find(groups, name_item(voice, *item, 1), [&](const auto& group) {
      return name_item(voice, *group.first, 1);
    });
    (same == groups.end() ? groups.emplace_back(item, 0) : *same).second += item->count;
  }
  Messages names;
  names.reserve(groups.size());
  for (const auto& [item, count] : groups) names.push_back(name_item(voice, *item, count));
  return names;
}

Speech tell_inventory(const Voice& voice) {
  constexpr size_t few = 7;
  const View& view = voice.view;
  std::vector<const Item*> wielded;
  std::vector<const Item*> worn;
  std::map<std::string, std::vector<const Item*>> classes;
  size_t spare = 0;
  for (const Item& item : view.hero().pack) {
    const bool in_hand = item.kind->slot == Slot::weapon || item.kind->slot == Slot::launcher;
    std::vector<const Item*>& used = in_hand ? wielded : worn;
    (item.in_use ? used : classes[item.kind->class_name]).push_back(&item);
    spare += item.in_use ? 0 : 1;
  }
  Speech speech;
  if (!wielded.empty()) speech.add(voice.say_list("pack.wield", {}, name_items(voice, wielded)));
  if (!worn.empty()) speech.add(voice.say_list("pack.wear", {}, name_items(voice, worn)));
  Messages entries;
  for (const auto& [name, items] : classes) {
    Messages names = name_items(voice, items);
    int count = 0;
    for (const Item* item : items) count += item->count;
    if (spare > few && names.size() > 1 && !view.is_story())
      names = {Noun::of(view.content().classes.named(name)).counted(count)};
    entries.insert(entries.end(), names.begin(), names.end());
  }
  if (!entries.empty()) speech.add(voice.say_list("pack.carry", {}, entries));
  for (const Item& item : view.hero().pack) speech.add(tell_held(voice, KnownThing::of(item)));
  if (speech.lines.empty()) speech.add(voice.say("pack.empty"));
  return speech;
}

Message tell_health(const Voice& voice) {
  const Creature& hero = voice.view.hero();
  return voice.say("health", {{"health", hero.health}, {"most", hero.max_health}});
}

Message tell_status(const Voice& voice) {
  const View& view = voice.view;
  Speech line{{tell_health(voice)}};
  Messages states;
  if (view.swallowed()) states.emplace_back(voice.say("state.swallowed"));
  for (const Condition& condition : view.hero().conditions)
    states.emplace_back(voice.say(
        "state.lasting", {{"status", condition.kind->spoken()}, {"turns", condition.turns}}));
  if (!states.empty())
    line.extend(voice.say("status.you_are",
                          {{"who", message_of(form::Hero{})}, {"list", list_of(states)}}));
  if (view.level() > 1) line.extend(voice.say("status.level", {{"level", view.level()}}));
  if (view.clock()) line.extend(tell_lead(voice));
  return line.line();
}

Message tell_lead(const Voice& voice) {
  const View& view = voice.view;
  const Creature& hero = view.hero();
  const int left = view.clock().value_or(0);
  // In tens, at 1 percent a turn.
  const auto tens = std::int64_t{10} * view.floor_kind().rest_cost *
                    (hero.max_health - hero.health) / std::max(1, hero.max_health);
  if (left <= 0) return voice.say("status.hunted");
  return voice.say(tens > 1 ? "lead.and_rest" : "lead.alone",
                   {{"turns", left}, {"cost", static_cast<int>(10 * tens)}});
}

Speech tell_hero(const Voice& voice) {
  const View& view = voice.view;
  if (view.is_story()) return tell_inventory(voice);
  Speech speech{{tell_status(voice)}};
  speech.add(voice.say("examine.your_blows", {{"range", voice.range(view.blow())}}));
  Messages numbers;
  for (size_t index = 0; index < stat_names.size(); ++index) {
    const int amount = view.stat(static_cast<Stat>(index));
    if (amount != 0 && static_cast<Stat>(index) != Stat::might) {
      numbers.emplace_back(voice.say(
          amount > 0 ? "examine.stat" : "examine.negative_stat",
          {{"amount", std::abs(amount)}, {"stat", voice.say("stat.", stat_names.at(index))}}));
    }
  }
  for (size_t index = 0; index < trait_names.size(); ++index) {
    if (view.has(static_cast<Trait>(index)))
      numbers.emplace_back(voice.say("trait.", trait_names.at(index)));
  }
  if (!numbers.empty()) speech.extend(voice.say("examine.you_have", {{"list", list_of(numbers)}}));
  speech.add(tell_next_level(voice));
  return speech;
}

Message tell_next_level(const Voice& voice) {
  const View& view = voice.view;
  const std::vector<int>& levels = view.game().levels;
  if (view.level() > count_of(levels)) return {};
  return voice.say("examine.next_level",
                   {{"amount", levels[static_cast<size_t>(view.level()) - 1] - view.experience()}});
}

}  // namespace earshot
