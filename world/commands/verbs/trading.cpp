// Buying and selling.

#include "world/commands/nouns/people.hpp"
#include "world/commands/travel.hpp"
#include "world/commands/verbs/fixtures.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

int count_traded(const Request& request, int count) {
  if (count > most_traded) request.refuse("shop.too_many", {{"most", most_traded}});
  return count;
}

void refuse_in_danger(const Request& request) {
  if (request.view.in_danger()) request.refuse("shop.danger");
}

void buy_thing(Request& request) {
  const View& view = request.view;
  const Address address = find_counterpart(request);
  const bool someone_sells = std::ranges::any_of(
      view.monsters(), [](const Sighting* one) { return !one->kind->sells.empty(); });
  // Someone may deal in another thing than money.
  if (!someone_sells && do_own_verb(request, "buy")) return;
  const Sighting& seller = pick_person(
      request, address,
      [&](const MonsterKind& kind) { return !(someone_sells ? kind.sells : kind.buys).empty(); },
      "shop.nobody");
  if (seller.kind->sells.empty() && !seller.kind->buys.empty() && !seller.hostile)
    request.refuse("shop.only_buys", {{"who", the(seller)}});
  if (seller.kind->sells.empty() || seller.hostile)
    request.refuse("shop.sells_nothing", {{"who", the(seller)}});
  const NounPhrase& phrase = address.rest;
  if (!phrase.names_something()) {
    request.out.add(tell_wares(request.voice, seller));
    return request.refuse_unused(phrase);
  }
  std::vector<const ItemKind*> wares;
  for (const auto& listed : seller.kind->sells)
    wares.push_back(&view.content().items.named(listed.first));
  std::erase_if(wares, [&](const ItemKind* kind) { return !request.recent.allows(phrase, kind); });
  wares = best_matches(
      request, phrase, wares,
      [&](const ItemKind* kind) { return names_of(request.voice, Label{kind}); }, true);
  if (phrase.has(Term::and_)) request.refuse("none.several");
  if (wares.empty())
    request.refuse("shop.not_sold", {{"who", the(seller)}, {"what", phrase.echo_name()}});
  const ItemKind& kind = narrow(request, phrase, wares);
  const action::Buy purchase{seller.id, &kind, count_traded(request, phrase.count.value_or(1))};
  if (const int left = view.stock_left(seller, kind).value_or(most_traded); left < purchase.count)
    request.refuse(left == 0 ? "shop.sold_out" : "shop.too_few",
                   {{"who", the(seller)}, {"things", Noun::of(kind).plural()}, {"count", left}});
  const int price = seller.kind->price_of(kind).value_or(0) * purchase.count;
  if (price > view.coins())
    request.refuse("shop.too_dear", {{"price", request.voice.coins(price)},
                                     {"coins", request.voice.coins(view.coins())}});
  refuse_in_danger(request);
  request.recent.note({&kind});
  if (come_to(request, seller)) request.act(purchase);
}

void sell_thing(Request& request) {
  const View& view = request.view;
  const Address address = find_counterpart(request);
  const Sighting& buyer = pick_person(
      request, address,
      [](const MonsterKind& kind) { return !kind.sells.empty() || !kind.buys.empty(); },
      "shop.nobody");
  const NounPhrase& phrase = address.rest;
  if (!phrase.names_something()) return request.out.add(tell_offers(request.voice, *buyer.kind));
  const auto sells = [&](const Item& item) {
    return view.label(item).known && buyer.kind->offer_for(*item.kind).has_value() &&
           !buyer.hostile;
  };
  auto items = match_carried(request, phrase, sells);
  // What is in use goes only if nothing else could be meant.
  prefer(items, [](const Item* item) { return !item->in_use; });
  if (!items.all || items.empty()) items.assign(1, &pick_carried(request, phrase));
  if (!sells(*items.front()))
    request.refuse(
        view.label(*items.front()).known ? "shop.not_bought" : "shop.unknown",
        {{"who", the(buyer)}, {"thing", request.voice.noun_for(*items.front()).definite()}});
  std::vector<Action> sales;
  int left = count_traded(request, phrase.count.value_or(items.all ? most_traded : 1));
  for (const Item* item : items) {
    if (left > 0) sales.emplace_back(action::Sell{buyer.id, item->id, std::min(left, item->count)});
    left -= item->count;
  }
  refuse_in_danger(request);
  if (come_to(request, buyer)) handle_each(request, sales);
}

}  // namespace

std::vector<Command> trading_commands() {
  return {{"buy", Command::Cost::turn, Command::Takes::words, buy_thing},
          {"sell", Command::Cost::turn, Command::Takes::words, sell_thing}};
}

}  // namespace earshot
