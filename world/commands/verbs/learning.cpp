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
  Messages names;
  Speech question;
  for (const Ability* ability : offer) {
    names.emplace_back(ability->spoken());
    question.add(voice.say("learn.option", {{"number", count_of(names)},
                                            {"ability", ability->spoken()},
                                            {"school", ability->school}}));
    question.extend(ability->description);
  }
  const auto named = pick_option(voice.lexicon, request.nouns(), names);
  if (!named && request.answers.picked.empty()) throw Interruption{question.line(), names};
  request.act(action::Learn{offer[named ? *named : request.choose(names)]});
}

void list_abilities(Request& request) {
  const View& view = request.view;
  Messages ready;
  Messages waiting;
  Messages constant;
  for (const Talent& talent : view.hero().talents) {
    const int turns = talent.ready_turn - view.turn();
    const Message name = talent.kind->spoken();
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
  const NounPhrase& phrase = request.nouns();
  if (phrase.words.empty()) {
    // Those that live nearest to this floor come first.
    std::ranges::stable_sort(kinds, {}, [&](const MonsterKind* kind) {
      return std::abs(kind->habitat.shallowest - request.view.depth());
    });
    Messages names;
    for (const MonsterKind* kind : kinds) {
      if (phrase.all || names.size() < most_listed) names.push_back(Noun::of(*kind).definite());
    }
    return request.say(names.size() < kinds.size() ? "lore.some" : "lore.all",
                       {{"count", count_of(kinds)}, {"list", list_of(names)}});
  }
  auto meant =
      best_matches(request, phrase, kinds, [](const MonsterKind* kind) { return names_of(*kind); });
  if (meant.empty())
    meant = best_matches(request, phrase, kinds,
                         [](const MonsterKind* kind) { return Noun::of(kind->sound); });
  if (meant.empty()) refuse_unknown(request, "lore.unknown", phrase);
  const MonsterKind& kind = narrow(request, phrase, meant);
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

bool use_ability_named(Request& request, const NounPhrase& phrase) {
  const View& view = request.view;
  const auto talent = std::ranges::find_if(view.hero().talents, [&](const Talent& known) {
    return known.kind->use && !phrase.empty() &&
           contains(phrase.tokens[0].verbs(), known.kind->name);
  });
  if (talent == view.hero().talents.end()) return false;
  const Power& power = talent->kind->use.value_or(Power{});
  if (talent->ready_turn > view.turn())
    request.refuse("use.not_ready", {{"thing", talent->kind->spoken()},
                                     {"turns", talent->ready_turn - view.turn()}});
  const NounPhrase target = phrase.after(1).without({Term::at, Term::on});
  Aim aim{view.facing()};
  if (power.aimed()) {
    aim = pick_aim(request, power, target);
  } else if (!target.empty()) {
    pick_monster(request, target);
  }
  request.act(action::Use{talent->kind, aim});
  return true;
}

CommandGroup learning_commands() {
  using Takes = Command::Takes;
  constexpr auto question = Command::Cost::question;
  return {"learning",
          {
              {"learn", Command::Cost::instant, Takes::words, learn_ability},
              {"abilities", question, Takes::nothing, list_abilities},
              {"lore", question, Takes::words, tell_lore},
          }};
}

}  // namespace earshot
