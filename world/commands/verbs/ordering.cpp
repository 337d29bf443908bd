// Orders to companions. They take no time.

#include "world/commands/nouns/people.hpp"

namespace earshot {
namespace {

/// Those of this floor, in view or not.
std::vector<const Sighting*> companions_of(const View& view) {
  std::vector<const Sighting*> found;
  for (const Sighting& monster : view.floor().monsters) {
    if (monster.companion) found.push_back(&monster);
  }
  return found;
}

std::optional<Orders> orders_in(const std::string& verb) {
  if (contains(words_of(word::stay, word::wait, word::sit), verb)) return Orders::stay;
  if (contains(words_of(word::come, word::follow, word::heel), verb)) return Orders::follow;
  if (contains(words_of(word::attack, word::kill, word::fight), verb)) return Orders::attack;
  return std::nullopt;
}

/// With no one named, it is for them all.
void order(Request& request, const Strings& names, Orders orders, const Strings& target) {
  std::vector<const Sighting*> companions = companions_of(request.view);
  if (companions.empty()) request.refuse("order.nobody");
  NounPhrase phrase(names);
  companions =
      best_matches(phrase, companions, [](const Sighting* one) { return names_of(*one->kind); });
  if (companions.empty()) request.refuse("order.no_such", {{"what", echo(names)}});
  CreatureId foe = nobody;
  if (orders == Orders::attack) {
    const Sighting& enemy = pick_monster(request, target);
    if (!enemy.hostile)
      request.refuse("order.no_enemy", {{"who", Noun::of(*enemy.kind).definite()}});
    foe = enemy.id;
  }
  std::vector<Action> actions;
  actions.reserve(companions.size());
  for (const Sighting* one : companions) actions.emplace_back(action::Order{one->id, orders, foe});
  for (const Action& action : actions) request.controls.act(action);
}

Strings::const_iterator find_order(const Strings& words) {
  return std::ranges::find_if(words,
                              [](const std::string& word) { return orders_in(word).has_value(); });
}

}  // namespace

bool is_an_order(const View& view, const Strings& words) {
  const auto verb = find_order(words);
  if (verb == words.begin() || verb == words.end() || !view.has_dungeon()) return false;
  const Address address = find_address({words.begin(), verb}, companions_of(view));
  return !address.named.empty() && address.rest.empty();
}

void give_order(Request& request) {
  const Strings words = request.words;
  const auto verb = find_order(words);
  if (verb == words.end()) {
    if (companions_of(request.view).empty()) request.refuse("order.nobody");
    request.refuse("order.usage");
  }
  const Orders orders = orders_in(*verb).value_or(Orders::follow);
  request.command = orders == Orders::stay ? word::stay : word::come;
  request.words.assign(verb + 1, words.end());
  if (orders != Orders::attack) request.refuse_unused(request.meaningful_words());
  order(request, {words.begin(), verb}, orders, request.words);
}

std::vector<Command> ordering_commands() {
  constexpr auto turn = Command::Cost::turn;
  using Takes = Command::Takes;
  return {
      newcomer(
          {"stay", turn, Takes::words,
           [](Request& request) { order(request, request.meaningful_words(), Orders::stay, {}); }}),
      newcomer({"come", turn, Takes::words,
                [](Request& request) {
                  order(request, request.meaningful_words(), Orders::follow, {});
                }}),
      newcomer({"tell", turn, Takes::words, give_order}),
  };
}

}  // namespace earshot
