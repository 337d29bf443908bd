// Buying and selling.

#include "world/commands/nouns/people.hpp"
#include "world/commands/parting.hpp"
#include "world/commands/travel.hpp"
#include "world/language/wording/people.hpp"

namespace earshot {
namespace {

Address find_trader(const Request& request) {
  const auto [wares, trader] = split_at(request.words, {word::from});
  Address address = find_address(trader.empty() ? wares : trader, request.view.monsters());
  if (trader.empty()) return address;
  if (address.named.empty()) refuse_unknown(request, "none.seen", NounPhrase(trader), {});
  address.rest = wares;
  return address;
}

int count_traded(const Request& request, int count) {
  if (count > most_traded) request.refuse("shop.too_many", {{"most", most_traded}});
  return count;
}

void buy_thing(Request& request) {
  const View& view = request.view;
  const Address address = find_trader(request);
  const Sighting& seller = pick_person(
      request, address, [](const MonsterKind& kind) { return !kind.sells.empty(); }, "shop.nobody");
  const Words who = Noun::of(*seller.kind).definite();
  if (seller.kind->sells.empty() || seller.hostile)
    request.refuse("shop.sells_nothing", {{"who", who}});
  NounPhrase phrase(address.rest);
  if (phrase.words.empty()) {
    request.out.add(tell_wares(request.voice, *seller.kind));
    return request.refuse_unused(address.rest);
  }
  std::vector<const ItemKind*> wares;
  for (const auto& listed : seller.kind->sells)
    wares.push_back(&view.content().items.named(listed.first));
  wares = best_matches(
      phrase, wares, [&](const ItemKind* kind) { return names_of(request.voice, Label{kind}); },
      true);
  if (wares.empty()) request.refuse("shop.not_sold", {{"who", who}, {"what", echo(phrase.spoken)}});
  narrow(request, phrase, wares, [](const ItemKind* kind) { return kind->spoken(); });
  const ItemKind& kind = *wares.front();
  const int count = count_traded(request, phrase.count.value_or(1));
  const int price = seller.kind->price_of(kind).value_or(0) * count;
  if (price > view.coins())
    request.refuse("shop.too_dear", {{"price", request.voice.coins(price)},
                                     {"coins", request.voice.coins(view.coins())}});
  request.recent.item = &kind;
  request.recent.item_was_last = true;
  request.controls.act(action::Buy{seller.id, &kind, count});
}

void sell_thing(Request& request) {
  const View& view = request.view;
  Address address = find_address(request.words, view.monsters());
  if (NounPhrase whole(request.words);
      !whole.words.empty() && !match_carried(request, whole).empty())
    address = {{}, request.words};
  const Sighting& buyer = pick_person(
      request, address,
      [](const MonsterKind& kind) { return !kind.sells.empty() || !kind.buys.empty(); },
      "shop.nobody");
  NounPhrase phrase(address.rest);
  if (phrase.words.empty() && !phrase.it)
    return request.out.add(tell_offers(request.voice, *buyer.kind));
  const auto sells = [&](const Item& item) {
    return view.label(item).known && buyer.kind->offer_for(*item.kind).has_value() &&
           !buyer.hostile;
  };
  auto items = match_carried(request, phrase, sells);
  if (!phrase.all || items.empty()) items = {&pick_carried(request, address.rest, word::sell, {})};
  if (!sells(*items.front()))
    request.refuse(view.label(*items.front()).known ? "shop.not_bought" : "shop.unknown",
                   {{"who", Noun::of(*buyer.kind).definite()},
                    {"thing", request.voice.noun(view.label(*items.front())).definite()}});
  std::vector<Action> sales;
  std::vector<Action> partings;
  int left = count_traded(request, phrase.count.value_or(phrase.all ? most_traded : 1));
  for (const Item* item : items) {
    const int count = std::min(left, item->count);
    if (count == 0) break;
    sales.emplace_back(action::Sell{buyer.id, item->id, count});
    partings.emplace_back(action::Drop{item->id, count});
    left -= count;
  }
  confirm_if_it_strands(request, partings);
  Traveler traveler(request, Trip::Manner::incidental);
  for (const Action& sale : sales) {
    if (traveler.act(sale) != Stop::none && &sale != &sales.back())
      return request.say("chain.stopped");
  }
}

}  // namespace

std::vector<Command> trading_commands() {
  return {newcomer({"buy", Command::Cost::turn, Command::Takes::words, buy_thing}),
          newcomer({"sell", Command::Cost::turn, Command::Takes::words, sell_thing})};
}

}  // namespace earshot
