#include "world/commands/verbs/fixtures.hpp"

#include "world/commands/travel.hpp"
#include "world/language/wording/looking.hpp"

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

  std::string option() const { return names.front().singular; }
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

std::vector<Holder> holders_named(const Strings& words, const std::vector<Holder>& holders) {
  NounPhrase phrase(words);
  return best_matches(phrase, holders, [](const Holder& holder) { return holder.names; });
}

Holder pick_holder(const Request& request, const Strings& words, std::vector<Holder> holders) {
  narrow(request, NounPhrase(words), holders, std::mem_fn(&Holder::option));
  return holders.front();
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
  request.controls.act(action);
}

/// `use` means the verb of a fixture that has only one.
const Trigger* verb_of(const Holder& holder, const std::string& word) {
  const std::vector<Trigger>& verbs = holder.role->verbs;
  const Trigger* own = find_trigger(verbs, word);
  const bool is_plain = word == word::use && verbs.size() == 1 && holder.item != nullptr &&
                        !holder.item->usable() && holder.item->slot == Slot::none;
  return own == nullptr && is_plain ? &verbs.front() : own;
}

Strings without_joints(Strings words) {
  const auto joins = [](const std::string& word) {
    return contains(words_of(word::on, word::in, word::at, word::with, word::from), word);
  };
  while (!words.empty() && joins(words.back())) words.pop_back();
  while (!words.empty() && joins(words.front())) words.erase(words.begin());
  return words;
}

void handle(Request& request, const std::string& word, const Holder& holder, const Strings& rest) {
  const Trigger& verb = *verb_of(holder, word);
  const bool runs_a_script = std::ranges::any_of(
      verb.reaction, [&](size_t index) { return holder.role->passages[index].run.has_value(); });
  if (verb.target == Target::none && !rest.empty() && !runs_a_script)
    request.refuse("unused.words", {{"command", word}, {"what", echo(rest)}});
  const action::Object target = pick_target(request, verb.target, rest, word);
  act_on(request, holder,
         action::Handle{holder.object, verb.words.front(), join(rest, " "), target});
}

}  // namespace

action::Object pick_target(Request& request, Target target, const Strings& words,
                           std::string_view verb) {
  if (target == Target::none) return {};
  if (words.empty()) request.prompt_for_thing(verb);
  if (target == Target::creature) return {.creature = pick_monster(request, words).id};
  if (target == Target::carried) return {.item = pick_carried(request, words, verb, {}).id};
  NounPhrase phrase(words);
  auto things = match_nearby(request, phrase);
  if (things.empty()) refuse_unknown(request, "none.seen", phrase, {});
  narrow(request, phrase, things, [&](const KnownThing* thing) {
    return request.voice.noun(request.view.label(*thing)).singular;
  });
  request.recent.item = things.front()->kind;
  request.recent.item_was_last = true;
  return {.item = things.front()->id};
}

std::function<void(Request&)> find_verb(const Request& request, const Strings& words,
                                        bool may_guess) {
  const std::string& word = words.front();
  if (!request.view.has_dungeon() || (word != word::use && !request.view.content().has_verb(word)))
    return {};
  std::vector<Holder> holders = holders_at_hand(request);
  std::erase_if(holders, [&](const Holder& holder) { return verb_of(holder, word) == nullptr; });
  if (holders.empty()) return {};
  const auto plan = [word](const Strings& name, const std::vector<Holder>& meant,
                           const Strings& rest) {
    return [=](Request& asked) {
      handle(asked, word, pick_holder(asked, name, meant), without_joints(rest));
    };
  };
  // The thing may be named first or last, and as much of the line as can be is its name.
  const Strings nouns(words.begin() + 1, words.end());
  for (auto length = std::ssize(nouns); length > 0; --length) {
    for (const bool is_first : {true, false}) {
      const auto split = is_first ? nouns.begin() + length : nouns.end() - length;
      const Strings name = is_first ? Strings(nouns.begin(), split) : Strings(split, nouns.end());
      const NounPhrase phrase(name);
      std::vector<Holder> meant = holders_named(name, holders);
      std::erase_if(meant, [&](const Holder& holder) {
        if (phrase.it) return holder.item != request.recent.item || !request.recent.item_was_last;
        return phrase.words.empty() ||
               (!may_guess &&
                match_words(phrase.words, holder.names).grade < Match::Grade::whole_words);
      });
      if (!meant.empty())
        return plan(name, meant,
                    is_first ? Strings(split, nouns.end()) : Strings(nouns.begin(), split));
    }
  }
  std::erase_if(holders, [&](const Holder& holder) {
    return !nouns.empty() && verb_of(holder, word)->target == Target::none;
  });
  if (!may_guess || holders.empty()) return {};
  return plan({}, holders, nouns);
}

bool open_fixture(Request& request, const Strings& words) {
  std::vector<Holder> holders = holders_at_hand(request);
  std::erase_if(holders, [&](const Holder& holder) {
    return holder.item == nullptr || !holder.item->container || (words.empty() && holder.opened);
  });
  // A single letter is a door's, and a direction is not the start of a name.
  if (words.size() == 1 && (words[0].size() == 1 || parse_direction(words, Direction::north)))
    return false;
  holders = holders_named(words, holders);
  if (holders.empty()) return false;
  std::ranges::stable_partition(holders, std::not_fn(&Holder::opened));
  const Holder holder = pick_holder(request, words, holders);
  if (holder.opened)
    request.refuse("fixture.open_already", {{"thing", holder.names.front().definite()}});
  act_on(request, holder, action::OpenFixture{holder.object.item});
  return true;
}

bool read_text(Request& request) {
  const View& view = request.view;
  NounPhrase phrase(request.words);
  const auto is_a_scroll = [&](const Item& item) {
    return item.kind->usable() && view.content().class_of(*item.kind).verb == word::read;
  };
  if (!match_carried(request, phrase, is_a_scroll).empty()) return false;
  std::vector<Holder> holders = holders_at_hand(request);
  std::erase_if(holders, [](const Holder& holder) {
    return holder.item == nullptr || holder.item->text.empty();
  });
  holders = holders_named(request.words, holders);
  const Scenery* scenery = match_scenery(view, request.words);
  if (holders.empty() && scenery == nullptr) return false;
  if (view.has(Trait::blind)) request.refuse("use.cannot_read");
  request.out.add(holders.empty() ? scenery->description
                                  : pick_holder(request, request.words, holders).item->text);
  return true;
}

}  // namespace earshot
