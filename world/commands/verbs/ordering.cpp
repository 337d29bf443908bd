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

/// With no one named, it is for them all.
void order(Request& request, const NounPhrase& names, Orders orders,
           const NounPhrase& target = {}) {
  std::vector<const Sighting*> companions = companions_of(request.view);
  if (companions.empty()) request.refuse("order.nobody");
  if (names.pronoun != Term::them) companions = match_monsters(request, names, companions);
  if (companions.empty()) request.refuse("order.no_such", {{"what", names.echo()}});
  CreatureId foe = nobody;
  if (orders == Orders::attack) {
    const Sighting& enemy = pick_monster(request, target);
    if (!enemy.hostile) request.refuse("order.no_enemy", {{"who", the(enemy)}});
    foe = enemy.id;
  }
  std::vector<Action> actions;
  actions.reserve(companions.size());
  for (const Sighting* one : companions) actions.emplace_back(action::Order{one->id, orders, foe});
  for (const Action& action : actions) request.act(action);
}

size_t place_of_order(const NounPhrase& phrase) {
  const auto is_order = [](const Token& word) {
    return word.is(Term::stay) || word.is(Term::come) || word.is(Term::attack);
  };
  return static_cast<size_t>(std::ranges::find_if(phrase.tokens, is_order) - phrase.tokens.begin());
}

}  // namespace

bool is_an_order(const Request& request, const NounPhrase& phrase) {
  const size_t place = place_of_order(phrase);
  if (place == 0 || place == phrase.size() || !request.view.has_dungeon()) return false;
  const Address address = find_address(request, phrase.first(place), companions_of(request.view));
  return !address.named.empty() && address.rest.empty();
}

void give_order(Request& request) {
  const NounPhrase said = request.nouns();
  const size_t place = place_of_order(said);
  if (place == said.size())
    request.refuse(companions_of(request.view).empty() ? "order.nobody" : "order.usage");
  if (said.tokens[place].is(Term::attack))
    return order(request, said.first(place), Orders::attack, said.after(place + 1));
  const bool stays = said.tokens[place].is(Term::stay);
  request.intent.verb.id = stays ? "stay" : "come";
  request.intent.whole = said.after(place + 1);
  request.refuse_unused(request.meaningful());
  order(request, said.first(place), stays ? Orders::stay : Orders::follow);
}

std::vector<Command> ordering_commands() {
  constexpr auto turn = Command::Cost::turn;
  using Takes = Command::Takes;
  return {
      {"stay", turn, Takes::words,
       [](Request& request) { order(request, request.meaningful(), Orders::stay); }},
      {"come", turn, Takes::words,
       [](Request& request) { order(request, request.meaningful(), Orders::follow); }},
  };
}

}  // namespace earshot
