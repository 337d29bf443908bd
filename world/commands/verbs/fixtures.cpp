#include "world/commands/verbs/fixtures.hpp"

#include "world/commands/nouns/handy.hpp"

namespace earshot {
namespace {

/// The verbs and the text of what is unknown would give it away.
std::vector<Handy> known_at_hand(const Request& request) {
  std::vector<Handy> all = all_at_hand(request);
  std::erase_if(all, [&](const Handy& one) {
    return !one.is_a_creature() && !request.view.label(one.thing).known;
  });
  return all;
}

/// `use` means the verb of a fixture that has only one.
const Trigger* trigger_of(const Request& request, const Handy& owner, const std::string& word) {
  const std::vector<Trigger>& verbs = owner.role->verbs;
  const Trigger* own = find_trigger(verbs, word);
  const bool is_plain = request.intent.is("use") && verbs.size() == 1 &&
                        owner.thing.kind != nullptr && !owner.thing.kind->usable() &&
                        owner.thing.kind->slot == Slot::none;
  return own == nullptr && is_plain ? &verbs.front() : own;
}

void handle(Request& request, const std::string& word, const Handy& owner, const NounPhrase& rest) {
  const Trigger& verb = *trigger_of(request, owner, word);
  request.intent.verb = {Verb::Kind::scripted, word};
  const bool runs_a_script = std::ranges::any_of(
      verb.reaction, [&](size_t index) { return owner.role->passages[index].run.has_value(); });
  if (verb.target == Target::none && !runs_a_script) request.refuse_unused(rest);
  const action::Object target = pick_target(request, verb.target, rest);
  if (come_to(request, owner))
    request.act(action::Handle{owner.operand.object, verb.words.front(),
                               request.voice.lexicon.original_of(rest.text()), target});
}

std::function<void(Request&)> find_verb(const Request& request, const std::string& word,
                                        const NounPhrase& nouns) {
  if (!request.intent.is("use") && !request.view.content().has_verb(word)) return {};
  const bool may_guess = request.intent.verb.kind == Verb::Kind::unknown ||
                         request.intent.verb.kind == Verb::Kind::ability ||
                         (request.intent.verb.kind == Verb::Kind::built_in &&
                          command_named(request.intent.verb.id).is_minor);
  std::vector<Handy> owners = known_at_hand(request);
  std::erase_if(owners,
                [&](const Handy& owner) { return trigger_of(request, owner, word) == nullptr; });
  const auto plan = [word](const NounPhrase& name, const std::vector<Handy>& meant,
                           const NounPhrase& rest) {
    return [=](Request& asked) {
      handle(asked, word, pick_handy(asked, name, meant), without_joints(rest));
    };
  };
  if (owners.empty()) return {};
  // The thing may be named first or last, and as much of the line as can be is its name.
  for (const auto& [name, rest] : nouns.partings()) {
    std::vector<Handy> meant = match_handy(request, name, owners);
    std::erase_if(meant, [&](const Handy& owner) {
      return !name.pronoun &&
             (name.words.empty() ||
              (!may_guess && fit(request, name, owner.names) < Match::Grade::whole_words));
    });
    // A number is for the verb, since one thing is handled at a time.
    if (!meant.empty() && !name.count) return plan(name, meant, rest);
  }
  std::erase_if(owners, [&](const Handy& owner) {
    return !nouns.empty() && trigger_of(request, owner, word)->target == Target::none;
  });
  if (!may_guess || owners.empty()) return {};
  return plan({}, owners, nouns);
}

}  // namespace

action::Object pick_target(Request& request, Target target, const NounPhrase& phrase) {
  if (target == Target::none) return {};
  if (phrase.empty()) request.prompt_for_thing();
  request.refuse_zero(phrase);
  if (target == Target::creature) return {.creature = pick_monster(request, phrase).id};
  if (target == Target::carried) return {.item = pick_carried(request, phrase).id};
  auto things = match_nearby(request, phrase);
  if (things.empty()) refuse_unknown(request, "none.seen", phrase);
  const KnownThing& thing = narrow(request, phrase, things);
  request.recent.note({thing.kind});
  return {.item = thing.id};
}

std::function<void(Request&)> find_verb(const Request& request) {
  const Intent& intent = request.intent;
  const bool is_built_in = intent.verb.kind == Verb::Kind::built_in;
  if (!request.view.has_dungeon() || (intent.from_script && is_built_in)) return {};
  for (const std::string& verb : intent.sentence.tokens[0].verbs()) {
    if (!request.view.content().has_verb(verb)) continue;
    if (auto run = find_verb(request, verb, intent.sentence.after(1))) return run;
  }
  // A thing's own "open" is had by "unlock" too.
  return is_built_in ? find_verb(request, intent.verb.id, intent.whole) : nullptr;
}

bool do_own_verb(Request& request, const std::string& word) {
  for (const Handy& owner : known_at_hand(request)) {
    if (trigger_of(request, owner, word) == nullptr) continue;
    handle(request, word, owner, {});
    return true;
  }
  return false;
}

bool read_text(Request& request) {
  const View& view = request.view;
  const NounPhrase& phrase = request.nouns();
  const auto is_a_scroll = [&](const Item& item) {
    return item.kind->usable() && view.content().class_of(*item.kind).verb == "read";
  };
  if (!match_carried(request, phrase, is_a_scroll).empty()) return false;
  std::vector<Handy> owners = known_at_hand(request);
  std::erase_if(owners, [&](const Handy& owner) {
    return owner.thing.kind == nullptr || owner.thing.kind->text.empty() ||
           (!request.recent.items.empty() && !request.recent.allows(phrase, owner.thing.kind));
  });
  owners = best_matches(request, phrase, owners, std::mem_fn(&Handy::names));
  const Scenery* scenery = match_scenery(request, phrase);
  if (owners.empty() && scenery == nullptr) return false;
  if (view.has(Trait::blind) || view.is_in_pitch_dark()) request.refuse("use.cannot_read");
  request.out.add(owners.empty() ? scenery->description
                                 : pick_handy(request, phrase, owners).thing.kind->text);
  return true;
}

}  // namespace earshot
