#include "world/telling/people.hpp"

#include <ranges>

namespace earshot {
namespace {

Messages live_words(const View& view, const Role& role, const std::vector<Trigger>& triggers) {
  Messages words;
  for (const Trigger& trigger : triggers) {
    if (view.is_live(role, trigger))
      words.push_back(&triggers == &role.verbs ? verb_to_type(trigger.words.front())
                                               : trigger.words.front());
  }
  return words;
}

Message tell_price(const Voice& voice, const Noun& noun, int price) {
  return voice.say("shop.price", {{"thing", noun.bare()}, {"price", price}});
}

}  // namespace

Message tell_topics(const Voice& voice, const MonsterKind& person) {
  const Messages topics = live_words(voice.view, person.role, person.role.topics);
  if (topics.empty()) return {};
  return voice.say("topic.list",
                   {{"who", Noun::of(person).definite()}, {"list", list_of(topics, Joint::any)}});
}

Message tell_verbs(const Voice& voice, const Role& role) {
  const Messages verbs = live_words(voice.view, role, role.verbs);
  if (verbs.empty()) return {};
  return voice.say("verb.list", {{"list", list_of(verbs, Joint::any)}});
}

Message tell_dealings(const Voice& voice, const MonsterKind& person) {
  Speech line;
  line.extend(tell_topics(voice, person));
  if (!person.sells.empty())
    line.extend(voice.say("shop.hint", {{"who", Noun::of(person).definite()}}));
  if (person.sells.empty() && !person.buys.empty())
    line.extend(voice.say("shop.only_buys", {{"who", Noun::of(person).definite()}}));
  return line.line();
}

Speech tell_wares(const Voice& voice, const Sighting& seller) {
  Speech speech;
  for (const auto& [name, price] : seller.kind->sells) {
    const ItemKind& ware = voice.view.content().items.named(name);
    const auto left = voice.view.stock_left(seller, ware);
    const Message entry =
        left ? voice.say(left == 0 ? "shop.none_left" : "shop.price_left",
                         {{"thing", Noun::of(ware).bare()}, {"price", price}, {"count", *left}})
             : tell_price(voice, Noun::of(ware), price);
    voice.settings.chose("layout", "list") ? speech.add(entry) : speech.extend(entry);
  }
  speech.add(voice.say("shop.purse", {{"coins", voice.coins(voice.view.coins())}}));
  return speech;
}

Speech tell_offers(const Voice& voice, const MonsterKind& buyer) {
  Messages entries;
  for (const Item* own : all_on_show(voice.view.hero().pack)) {
    const Item& item = *own;
    // A price must not give away what an unknown thing is.
    const Label label = voice.view.label(item);
    if (const auto price = label.known ? buyer.offer_for(*item.kind) : std::nullopt)
      add_once(entries, tell_price(voice, voice.noun(label), *price));
  }
  Speech speech;
  speech.add(voice.say(entries.empty() ? "shop.wants_nothing" : "shop.pays",
                       {{"who", Noun::of(buyer).definite()}}));
  for (const Message& entry : entries)
    voice.settings.chose("layout", "list") ? speech.add(entry) : speech.extend(entry);
  return speech;
}

Message tell_options(const Voice& voice, const Messages& options) {
  if (voice.taps) return {};
  Messages entries;
  for (const Message& option : options)
    entries.push_back(
        voice.say("ask.option", {{"number", count_of(entries) + 1}, {"option", option}}));
  return list_of(entries, Joint::spaces);
}

Speech tell_question(const Voice& voice) {
  Speech speech;
  if (const auto& question = voice.view.question()) {
    speech.add(question->text);
    speech.add(tell_options(voice, messages_of(question->options)));
  }
  return speech;
}

Speech tell_journal(const Voice& voice, bool all) {
  Speech speech;
  Speech finished;
  for (const Quest& quest : std::views::reverse(voice.view.quests())) {
    if (quest.text.empty()) continue;
    quest.done ? finished.add(voice.say("quest.done", {{"text", quest.text}}))
               : speech.add(quest.text);
  }
  if (speech.lines.empty()) speech.add(voice.view.goal());
  if (all) {
    speech.add(finished);
  } else if (!finished.lines.empty()) {
    speech.add(voice.say("quest.finished", {{"count", count_of(finished.lines)}}));
  }
  if (speech.lines.empty()) speech.add(voice.say("quest.none"));
  return speech;
}

}  // namespace earshot
