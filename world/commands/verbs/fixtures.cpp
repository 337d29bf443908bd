#include "world/commands/verbs/fixtures.hpp"

#include "world/commands/travel.hpp"
#include "world/telling/looking.hpp"

namespace earshot {
namespace {

/// A thing or a creature that might be handled.
struct Holder {
  action::Object object;
  std::vector<Noun> names;
  const Role* role = nullptr;
  const ItemKind* item = nullptr;
  /// Where it lies, if it must be come to.
  std::optional<Point> at;
  bool opened = false;

  Message option() const { return names.front().bare(); }
};

/// Nearest first.
std::vector<Holder> holders_at_hand(const Request& request) {
  const View& view = request.view;
  std::vector<Holder> holders;
  std::vector<const KnownThing*> things = things_at_hand(view);
  for (const KnownThing& thing : view.floor().things) {
    if (thing.kind->fixed && view.sees(thing.at)) add_once(things, &thing);
  }
  for (const KnownThing* thing : things) {
    if (thing->kind->fixed || !thing->kind->text.empty() || !thing->kind->role.verbs.empty())
      holders.push_back({{.item = thing->id},
                         names_of(request.voice, view.label(*thing)),
                         &thing->kind->role,
                         thing->kind,
                         thing->at,
                         thing->opened});
  }
  for (const Item& item : view.hero().pack)
    holders.push_back({{.item = item.id},
                       names_of(request.voice, view.label(item)),
                       &item.kind->role,
                       item.kind});
  // The verbs of what is unknown would give it away.
  std::erase_if(holders, [&](const Holder& holder) {
    return !view.label(KnownThing{.kind = holder.item}).known;
  });
  for (const Sighting* monster : view.monsters())
    holders.push_back({{.creature = monster->id}, names_of(*monster->kind), &monster->kind->role});
  return holders;
}

std::vector<Holder> holders_named(const Request& request, const NounPhrase& phrase,
                                  const std::vector<Holder>& holders) {
  return best_matches(request, phrase, holders, std::mem_fn(&Holder::names));
}

Holder pick_holder(Request& request, const NounPhrase& phrase, std::vector<Holder> holders) {
  Holder holder = narrow(request, phrase, holders, std::mem_fn(&Holder::option));
  if (holder.item != nullptr) request.recent.note({holder.item});
  return holder;
}

void act_on(Request& request, const Holder& holder, const Action& action) {
  if (request.view.swallowed()) request.refuse("cannot.swallowed");
  Traveler traveler(request, Trip::Manner::incidental);
  const View& view = request.view;
  const bool is_beside =
      !holder.at || (distance(*holder.at, view.here()) <= 1 && view.room() != nullptr &&
                     view.room_at(*holder.at) == view.room());
  if (const Stop stop = is_beside ? Stop::none : come_to_hand(request.view, traveler, *holder.at);
      stop != Stop::none) {
    if (stop != Stop::out_of_reach && !request.view.ending())
      request.say("go.short", {{"what", holder.names.front().definite()}});
    return traveler.finish(stop);
  }
  request.act(action);
}

/// `use` means the verb of a fixture that has only one.
const Trigger* verb_of(const Request& request, const Holder& holder, const std::string& word) {
  const std::vector<Trigger>& verbs = holder.role->verbs;
  const Trigger* own = find_trigger(verbs, word);
  const bool is_plain = request.intent.is("use") && verbs.size() == 1 && holder.item != nullptr &&
                        !holder.item->usable() && holder.item->slot == Slot::none;
  return own == nullptr && is_plain ? &verbs.front() : own;
}

NounPhrase without_joints(NounPhrase phrase) {
  const auto is_joint = [](const Token& token) {
    return token.joins() && !token.is(Term::joining);
  };
  while (!phrase.empty() && is_joint(phrase.tokens.back()))
    phrase = phrase.first(phrase.size() - 1);
  while (!phrase.empty() && is_joint(phrase.tokens.front())) phrase = phrase.after(1);
  return phrase;
}

void handle(Request& request, const std::string& word, const Holder& holder,
            const NounPhrase& rest) {
  const Trigger& verb = *verb_of(request, holder, word);
  request.intent.verb = {Verb::Kind::scripted, word};
  const bool runs_a_script = std::ranges::any_of(
      verb.reaction, [&](size_t index) { return holder.role->passages[index].run.has_value(); });
  if (verb.target == Target::none && !runs_a_script) request.refuse_unused(rest);
  const action::Object target = pick_target(request, verb.target, rest);
  act_on(request, holder, action::Handle{holder.object, verb.words.front(), rest.text(), target});
}

std::function<void(Request&)> find_verb(const Request& request, const std::string& word,
                                        const NounPhrase& nouns) {
  if (!request.intent.is("use") && !request.view.content().has_verb(word)) return {};
  const bool may_guess = request.intent.verb.kind == Verb::Kind::unknown ||
                         request.intent.verb.kind == Verb::Kind::ability;
  std::vector<Holder> holders = holders_at_hand(request);
  std::erase_if(holders,
                [&](const Holder& holder) { return verb_of(request, holder, word) == nullptr; });
  const auto plan = [word](const NounPhrase& name, const std::vector<Holder>& meant,
                           const NounPhrase& rest) {
    return [=](Request& asked) {
      handle(asked, word, pick_holder(asked, name, meant), without_joints(rest));
    };
  };
  // The thing may be named first or last, and as much of the line as can be is its name.
  for (size_t length = holders.empty() ? 0 : nouns.size(); length > 0; --length) {
    for (const bool is_first : {true, false}) {
      const size_t split = is_first ? length : nouns.size() - length;
      const NounPhrase name = is_first ? nouns.first(split) : nouns.after(split);
      std::vector<Holder> meant = holders_named(request, name, holders);
      std::erase_if(meant, [&](const Holder& holder) {
        if (name.pronoun && holder.item == nullptr)
          return std::ranges::count(match_monsters(request, name), holder.object.creature,
                                    &Sighting::id) == 0 ||
                 (name.pronoun == Term::it && request.recent.item_was_last);
        if (name.pronoun)
          return !request.recent.allows(name, holder.item) || !request.recent.item_was_last;
        return name.words.empty() ||
               (!may_guess && fit(request, name, holder.names) < Match::Grade::whole_words);
      });
      // A number is for the verb, since one thing is handled at a time.
      if (!meant.empty() && !name.count)
        return plan(name, meant, is_first ? nouns.after(split) : nouns.first(split));
    }
  }
  std::erase_if(holders, [&](const Holder& holder) {
    return !nouns.empty() && verb_of(request, holder, word)->target == Target::none;
  });
  if (!may_guess || holders.empty()) return {};
  return plan({}, holders, nouns);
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
  auto run = find_verb(request, intent.sentence.tokens[0].text, intent.sentence.after(1));
  // A thing's own "open" is had by "unlock" too.
  return run || !is_built_in
             ? run
             : find_verb(request, request.voice.lexicon.spelling(request.verb()), intent.whole);
}

bool open_fixture(Request& request, const NounPhrase& phrase) {
  std::vector<Holder> holders = holders_at_hand(request);
  std::erase_if(holders, [&](const Holder& holder) {
    return holder.item == nullptr || !holder.item->container || (phrase.empty() && holder.opened);
  });
  // A single letter is a door's, and a direction is not the start of a name.
  if (phrase.text().size() == 1 || phrase.direction()) return false;
  holders = holders_named(request, phrase, holders);
  if (holders.empty()) return false;
  std::ranges::stable_partition(holders, std::not_fn(&Holder::opened));
  const Holder holder = pick_holder(request, phrase, holders);
  if (holder.opened)
    request.refuse("fixture.open_already", {{"thing", holder.names.front().definite()}});
  act_on(request, holder, action::OpenFixture{holder.object.item});
  return true;
}

bool read_text(Request& request) {
  const View& view = request.view;
  const NounPhrase& phrase = request.nouns();
  const auto is_a_scroll = [&](const Item& item) {
    return item.kind->usable() && view.content().class_of(*item.kind).verb == "read";
  };
  if (!match_carried(request, phrase, is_a_scroll).empty()) return false;
  std::vector<Holder> holders = holders_at_hand(request);
  std::erase_if(holders, [&](const Holder& holder) {
    return holder.item == nullptr || holder.item->text.empty() ||
           (!request.recent.items.empty() && !request.recent.allows(phrase, holder.item));
  });
  holders = holders_named(request, phrase, holders);
  const Scenery* scenery = match_scenery(request, phrase);
  if (holders.empty() && scenery == nullptr) return false;
  if (view.has(Trait::blind)) request.refuse("use.cannot_read");
  request.out.add(holders.empty() ? scenery->description
                                  : pick_holder(request, phrase, holders).item->text);
  return true;
}

}  // namespace earshot
