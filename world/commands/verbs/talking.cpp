// Talking, asking and giving.

#include "world/commands/nouns/people.hpp"
#include "world/commands/parting.hpp"
#include "world/language/wording/people.hpp"

namespace earshot {
namespace {

std::vector<const Trigger*> topics_named(const View& view, const MonsterKind& person,
                                         const Strings& words) {
  std::vector<const Trigger*> topics;
  for (const Trigger& topic : person.role.topics) {
    if (view.is_live(person.role, topic)) topics.push_back(&topic);
  }
  NounPhrase phrase(words);
  return best_matches(phrase, topics, [](const Trigger* topic) {
    std::vector<Noun> names;
    names.reserve(topic->words.size());
    for (const std::string& name : topic->words) names.push_back(Noun::of(name));
    return names;
  });
}

void list_topics(Request& request) {
  Strings lines;
  for (const Sighting* person : request.view.monsters())
    add_once(lines, tell_topics(request.voice, *person->kind));
  for (const std::string& line : lines) request.out.add(line);
  if (request.out.lines.empty()) request.refuse("topic.nobody");
}

void ask_about(Request& request) {
  const View& view = request.view;
  if (request.words.empty()) return list_topics(request);
  if (is_an_order(view, request.words)) return give_order(request);
  const Address address = find_address(request.words, view.monsters());
  auto [stranger, subject] = split_at(address.rest, {word::about});
  if (!contains(address.rest, word::about)) std::swap(stranger, subject);
  if (address.named.empty() && !stranger.empty())
    refuse_unknown(request, "none.seen", NounPhrase(stranger), {});
  const auto knows = [&, wanted = subject](const MonsterKind& kind) {
    return !topics_named(view, kind, wanted).empty();
  };
  const bool someone_knows = std::ranges::any_of(
      view.monsters(), [&](const Sighting* person) { return knows(*person->kind); });
  const Sighting& person = pick_person(
      request, address,
      [&](const MonsterKind& kind) {
        return someone_knows ? knows(kind) : !kind.role.topics.empty();
      },
      "topic.nobody");
  const Words who = Noun::of(*person.kind).definite();
  const std::string known = tell_topics(request.voice, *person.kind);
  const bool is_bare = NounPhrase(subject).words.empty();
  auto topics = topics_named(view, *person.kind, subject);
  if (topics.empty() || is_bare) {
    Speech refusal;
    if (!is_bare || known.empty())
      refusal.extend(request.voice.say(is_bare ? "topic.none" : "topic.unknown",
                                       {{"who", who}, {"what", echo(subject)}}));
    refusal.extend(known);
    // A topic alone then answers.
    throw Interruption{.text = refusal.line(),
                       .prompt = is_bare && !known.empty() ? Interruption::Prompt::noun
                                                           : Interruption::Prompt::none};
  }
  narrow(request, NounPhrase({}), topics,
         [](const Trigger* topic) { return topic->words.front(); });
  request.controls.act(action::Ask{person.id, topics.front()->words.front()});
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
  if (request.words.empty() && friendly == monsters.end()) request.refuse("talk.nobody");
  if (contains(request.words, word::about)) return ask_about(request);
  const Sighting& other = request.words.empty() ? **friendly : pick_monster(request, request.words);
  const MonsterKind& kind = *other.kind;
  if (const std::string offer = other.hostile ? "" : tell_dealings(request.voice, kind);
      !speaks(kind) && !offer.empty())
    return request.out.add(offer);
  request.controls.act(action::Talk{other.id});
}

void give_thing(Request& request) {
  if (request.words.empty()) request.prompt_for_thing(word::give);
  Address address = find_address(request.words, request.view.monsters());
  // A thing may have someone's name in its own.
  if (NounPhrase whole(request.words); !match_carried(request, whole).empty())
    address = {{}, request.words};
  if (address.rest.empty()) request.prompt_for_thing(word::give);
  const Item& gift = pick_carried(request, address.rest, word::give, {});
  const auto takes_gifts = [](const MonsterKind& kind) {
    return kind.is_person() || kind.hooks.has(Hook::on_give);
  };
  const Action giving =
      action::Give{pick_person(request, address, takes_gifts, "give.nobody").id, gift.id};
  confirm_if_it_strands(request, {action::Drop{gift.id, 1}});
  request.controls.act(giving);
}

void read_journal(Request& request) {
  Strings unused = request.meaningful_words();
  const bool all = std::erase(unused, word::all) > 0;
  request.refuse_unused(unused);
  request.out.add(tell_journal(request.voice, all));
}

}  // namespace

CommandGroup people_commands() {
  using Takes = Command::Takes;
  constexpr auto turn = Command::Cost::turn;
  CommandGroup group{"people",
                     {
                         {"talk", turn, Takes::words, talk_with},
                         newcomer({"ask", turn, Takes::words, ask_about}),
                         newcomer({"give", turn, Takes::words, give_thing}),
                         newcomer({"journal", Command::Cost::question, Takes::words, read_journal}),
                     }};
  for (const auto& more : {trading_commands(), ordering_commands()})
    group.commands.insert(group.commands.end(), more.begin(), more.end());
  return group;
}

}  // namespace earshot
