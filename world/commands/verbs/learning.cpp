// Abilities, and what the player has learned of monsters.

#include "world/commands/verbs/learning.hpp"

#include "world/commands/nouns/nouns.hpp"
#include "world/commands/verbs/aiming.hpp"

namespace earshot {
namespace {

void learn_ability(Request& request) {
  const Voice& voice = request.voice;
  const std::vector<const Ability*> offer = request.view.offer();
  if (offer.empty())
    request.refuse(request.view.game().schools.empty() ? "learn.never" : "learn.nothing");
  Strings names;
  Speech question;
  for (const Ability* ability : offer) {
    names.push_back(ability->spoken());
    question.add(voice.say("learn.option", {{"number", count_of(names)},
                                            {"ability", ability->spoken()},
                                            {"school", ability->school}}));
    question.extend(ability->description);
  }
  const auto picked = request.answers.picked.empty() ? pick_option(request.words, names, false)
                                                     : request.answers.picked.front();
  const auto chosen = std::ranges::find(names, picked.value_or(""));
  if (chosen == names.end()) throw Interruption{question.line(), names};
  request.controls.act(action::Learn{offer[static_cast<size_t>(chosen - names.begin())]});
}

void list_abilities(Request& request) {
  const View& view = request.view;
  std::vector<Words> ready;
  std::vector<Words> waiting;
  std::vector<Words> constant;
  for (const Talent& talent : view.hero().talents) {
    const int turns = talent.ready_turn - view.turn();
    const Words name = talent.kind->spoken();
    if (turns > 0)
      waiting.emplace_back(
          request.voice.say("abilities.in", {{"ability", name}, {"turns", turns}}));
    if (turns <= 0) (talent.kind->use ? ready : constant).push_back(name);
  }
  if (!ready.empty()) request.say("abilities.ready", {{"list", list_of(ready)}});
  if (!waiting.empty()) request.say("abilities.waiting", {{"list", list_of(waiting)}});
  if (!constant.empty()) request.say("abilities.constant", {{"list", list_of(constant)}});
  if (request.out.lines.empty()) request.say("abilities.none");
  if (!view.offer().empty()) request.say("deed.offered");
}

void tell_lore(Request& request) {
  constexpr size_t most_listed = 12;
  const Content& content = request.view.content();
  std::vector<const MonsterKind*> kinds;
  for (const auto& [name, kills] : request.profile.bestiary) {
    if (const MonsterKind* kind = content.monsters.find_saved(name)) add_once(kinds, kind);
  }
  if (kinds.empty()) return request.say("lore.none");
  NounPhrase phrase(request.words);
  if (phrase.words.empty()) {
    // Those that live nearest to this floor come first.
    std::ranges::stable_sort(kinds, {}, [&](const MonsterKind* kind) {
      return std::abs(kind->habitat.shallowest - request.view.depth());
    });
    std::vector<Words> names;
    for (const MonsterKind* kind : kinds) {
      if (phrase.all || names.size() < most_listed) names.push_back(Noun::of(*kind).definite());
    }
    return request.say(names.size() < kinds.size() ? "lore.some" : "lore.all",
                       {{"count", count_of(kinds)}, {"list", list_of(names)}});
  }
  auto meant = best_matches(phrase, kinds, [](const MonsterKind* kind) { return names_of(*kind); });
  if (meant.empty())
    meant = best_matches(
        phrase, kinds, [](const MonsterKind* kind) { return std::vector{Noun::of(kind->sound)}; });
  if (meant.empty()) refuse_unknown(request, "lore.unknown", phrase, {});
  narrow(request, phrase, meant, [](const MonsterKind* kind) { return kind->spoken(); });
  const MonsterKind& kind = *meant.front();
  const bool is_heard = !kind.sound.empty() && !kind.qualities.traits.has(Trait::silent);
  request.say(is_heard ? "lore.sound" : "lore.silent",
              {{"who", Noun::of(kind).definite()}, {"sound", kind.sound}});
  request.out.extend(kind.trick);
  const auto entry = request.profile.bestiary.find(kind.name);
  if (entry != request.profile.bestiary.end() && entry->second > 0)
    request.out.extend(request.voice.say(
        "lore.kills", {{"who", Noun::of(kind).definite()}, {"count", entry->second}}));
}

}  // namespace

bool use_ability_named(Request& request) {
  const View& view = request.view;
  if (request.words.empty()) return false;
  const auto talent = std::ranges::find_if(view.hero().talents, [&](const Talent& known) {
    return known.kind->use && known.kind->name == request.words.front();
  });
  if (talent == view.hero().talents.end()) return false;
  const Power& power = talent->kind->use.value_or(Power{});
  if (talent->ready_turn > view.turn())
    request.refuse("use.not_ready", {{"thing", talent->kind->spoken()},
                                     {"turns", talent->ready_turn - view.turn()}});
  Strings target(request.words.begin() + 1, request.words.end());
  std::erase_if(target,
                [](const std::string& typed) { return typed == word::at || typed == word::on; });
  Aim aim{view.facing()};
  if (power.aimed()) {
    aim = pick_aim(request, power, target);
  } else if (!target.empty()) {
    pick_monster(request, target);
  }
  request.controls.act(action::Use{talent->kind, aim});
  return true;
}

CommandGroup learning_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  return {"learning",
          {
              newcomer({"learn", Command::Cost::instant, Takes::words, learn_ability}),
              newcomer({"abilities", question, Takes::nothing, list_abilities}),
              newcomer({"lore", question, Takes::words, tell_lore}),
          }};
}

}  // namespace earshot
