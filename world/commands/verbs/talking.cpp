// Talking, asking and giving.

#include "world/commands/nouns/people.hpp"
#include "world/commands/verbs/carrying.hpp"
#include "world/telling/people.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

std::vector<const Trigger*> topics_named(const Request& request, const MonsterKind& person,
                                         const NounPhrase& phrase) {
  std::vector<const Trigger*> topics;
  for (const Trigger& topic : person.role.topics) {
    if (request.view.is_live(person.role, topic)) topics.push_back(&topic);
  }
  return best_matches(request, phrase, topics,
                      [](const Trigger* topic) { return names_of(topic->words); });
}

void list_topics(Request& request) {
  for (const Sighting* person : request.view.monsters()) {
    const Message topics = tell_topics(request.voice, *person->kind);
    if (!contains(request.out.lines, topics)) request.out.add(topics);
  }
  if (request.out.lines.empty()) request.refuse("topic.nobody");
}

[[noreturn]] void refuse_to_hand_over(const Request& request, const Sighting& person,
                                      const NounPhrase& wanted) {
  for (const auto& [name, price] : person.kind->sells) {
    const ItemKind& ware = request.view.content().items.named(name);
    if (fit(request, wanted, names_of(request.voice, Label{&ware})) != Match::Grade::none)
      request.refuse(
          request.view.stock_left(person, ware) == 0 ? "shop.sold_out" : "topic.for_sale",
          {{"who", the(person)},
           {"things", Noun::of(ware).plural()},
           {"thing", Noun::of(ware).bare()},
           {"price", request.voice.coins(price)}});
  }
  request.refuse("topic.not_given", {{"who", the(person)}, {"what", wanted.echo_name()}});
}

void ask_about(Request& request) {
  const View& view = request.view;
  if (request.nouns().empty()) return list_topics(request);
  if (is_an_order(request, request.nouns())) return give_order(request);
  const Address address = find_address(request, request.nouns(), view.monsters());
  const auto about = std::ranges::find_if(address.rest.tokens,
                                          [](const Token& word) { return word.is(Term::about); });
  const auto split = static_cast<size_t>(about - address.rest.tokens.begin());
  const NounPhrase subject =
      split < address.rest.size() ? address.rest.after(split + 1) : address.rest;
  if (address.named.empty() && split > 0 && split < address.rest.size())
    refuse_unknown(request, "none.seen", address.rest.first(split));
  // Some languages mark who is asked, as Spanish does with "a".
  if (const auto& words = address.rest.tokens;
      address.named.empty() && !words.empty() && words[0].lead_terms.has(Term::to)) {
    const auto end = std::find_if(words.begin() + 1, words.end(),
                                  [](const Token& word) { return !word.lead.empty(); });
    refuse_unknown(request, "none.seen", NounPhrase({words.begin(), end}));
  }
  const auto knows = [&](const MonsterKind& kind) {
    return !topics_named(request, kind, subject).empty();
  };
  const bool someone_knows = std::ranges::any_of(
      view.monsters(), [&](const Sighting* person) { return knows(*person->kind); });
  const Sighting& person = pick_person(
      request, address,
      [&](const MonsterKind& kind) {
        return someone_knows ? knows(kind) : !kind.role.topics.empty();
      },
      "topic.nobody");
  const Message known = tell_topics(request.voice, *person.kind);
  const bool is_bare = subject.words.empty();
  auto topics = topics_named(request, *person.kind, subject);
  if (!is_bare && subject.tokens[0].lead_terms.has(Term::for_) && topics.empty())
    refuse_to_hand_over(request, person, subject);
  if (topics.empty() && !is_bare && request.intent.is("tell"))
    request.refuse("topic.told", {{"who", the(person)}});
  if (topics.empty() || is_bare) {
    Speech refusal;
    if (!is_bare || known.empty())
      refusal.extend(request.voice.say(is_bare ? "topic.none" : "topic.unknown",
                                       {{"who", the(person)}, {"what", subject.echo()}}));
    refusal.extend(known);
    // A topic alone then answers.
    throw Interruption{.text = refusal.line(),
                       .prompt = is_bare && !known.empty() ? Interruption::Prompt::noun
                                                           : Interruption::Prompt::none};
  }
  const auto word_for = [](const Trigger* topic) { return topic->words.front(); };
  request.act(action::Ask{person.id, word_for(narrow(request, {}, topics, word_for))});
}

void talk_with(Request& request) {
  auto monsters = request.view.monsters();
  const auto speaks = [](const MonsterKind& kind) {
    return !kind.role.dialogue.empty() || !kind.says.empty() || kind.hooks.has(Hook::on_talk);
  };
  std::ranges::stable_sort(monsters, {}, [&](const Sighting* one) {
    return std::pair(one->companion, !speaks(*one->kind) && !one->kind->is_person());
  });
  const auto friendly = std::ranges::find(monsters, false, &Sighting::hostile);
  const bool is_named = request.nouns().names_something();
  if (!is_named && friendly == monsters.end()) request.refuse("talk.nobody");
  if (request.nouns().has(Term::about)) return ask_about(request);
  const Sighting& other = is_named ? pick_monster(request, request.nouns()) : **friendly;
  request.recent.note(other);
  refuse_if_helpless(request, other);
  if (const Message offer = other.hostile ? Message{} : tell_dealings(request.voice, *other.kind);
      !speaks(*other.kind) && !offer.empty())
    return request.out.add(offer);
  request.act(action::Talk{other.id});
}

void tell_someone(Request& request) {
  const bool is_news = !is_an_order(request, request.nouns()) &&
                       (request.nouns().has(Term::about) || request.view.is_story());
  is_news ? ask_about(request) : give_order(request);
}

/// To show a thing is to raise it as a topic.
void show_thing(Request& request) {
  const Address address = find_counterpart(request);
  if (address.rest.empty()) request.prompt_for_thing();
  const Item& item = pick_carried(request, address.rest);
  const Sighting& person =
      pick_person(request, address, [](const MonsterKind&) { return true; }, "show.nobody");
  const Role& role = person.kind->role;
  const Slots slots{{"who", the(person)}, {"thing", request.voice.noun_for(item).definite()}};
  const std::vector<Noun> names = names_of(request.voice, request.view.label(item));
  for (const Trigger& topic : role.topics) {
    const auto is_its_name = [&](const std::string& word) {
      const Lexicon& lexicon = request.voice.lexicon;
      const NounPhrase said = request.read(lexicon.word(word)).sentence;
      return !said.words.empty() &&
             lexicon.match(said.words, names).grade >= Match::Grade::whole_words;
    };
    if (request.view.is_live(role, topic) && std::ranges::any_of(topic.words, is_its_name))
      return request.act(action::Ask{person.id, topic.words.front()});
  }
  const Trigger* want = find_trigger(role.wants, item.kind->name);
  const auto offer =
      request.view.label(item).known ? person.kind->offer_for(*item.kind) : std::nullopt;
  if (want != nullptr && request.view.is_live(role, *want))
    return request.say("show.wanted", slots);
  request.say(offer ? "show.would_buy" : "show.no_interest", slots);
}

void give_thing(Request& request) {
  if (request.view.is_story() && !take_first(request, request.intent.object)) return;
  const Address address = find_counterpart(request);
  if (address.rest.empty()) request.prompt_for_thing();
  const ItemId gift = pick_carried(request, address.rest).id;
  const auto takes_gifts = [](const MonsterKind& kind) {
    return kind.is_person() || kind.hooks.has(Hook::on_give);
  };
  const Sighting& person = pick_person(request, address, takes_gifts, "give.nobody");
  const action::Give giving{person.id, gift};
  if (come_to(request, person)) request.act(giving);
}

void read_journal(Request& request) {
  request.out.add(tell_journal(request.voice, request.wants_all()));
}

}  // namespace

CommandGroup people_commands() {
  using Takes = Command::Takes;
  constexpr auto turn = Command::Cost::turn;
  CommandGroup group{"people",
                     {
                         {"talk", turn, Takes::words, talk_with},
                         {"ask", turn, Takes::words, ask_about},
                         {"give", turn, Takes::words, give_thing},
                         minor_command("show", turn, Takes::words, show_thing),
                         {"tell", turn, Takes::words, tell_someone},
                         {"journal", Command::Cost::question, Takes::words, read_journal},
                     }};
  append(group.commands, trading_commands());
  append(group.commands, ordering_commands());
  return group;
}

}  // namespace earshot
