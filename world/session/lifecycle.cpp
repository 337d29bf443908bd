#include "world/session/lifecycle.hpp"

#include "world/commands/verbs/starting.hpp"
#include "world/rules/generation/floor_maker.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/senses/senses.hpp"
#include "world/session/reckoning.hpp"
#include "world/session/second_thoughts.hpp"
#include "world/session/shelves.hpp"
#include "world/telling/endings.hpp"
#include "world/telling/looking.hpp"
#include "world/telling/people.hpp"

namespace earshot {
namespace {

const Calling* first_calling(const Content& content, const Campaign& campaign) {
  // One that a mod offers is never forced on a game that has none of its own.
  return campaign.game->callings.empty() ? nullptr
                                         : &content.callings.named(campaign.callings.front());
}

void begin(Session& session, const Campaign& campaign, const Calling* calling, std::uint64_t seed,
           int rung = 0) {
  // A player who only picks another calling has just heard the story.
  const bool retold = session.run->world.game == campaign.game && session.run->world.turn == 1 &&
                      session.run->world.seed == seed && session.run->world.calling != calling;
  MutedHooks muted;
  while (true) {
    session.clear_run();
    session.run->world.rung = rung;
    Senses senses(session.run->world, session.run->knowledge);
    Scene scene(session.run->world, senses, muted);
    try {
      begin_world(scene, campaign, calling, seed);
    } catch (const HookFailure& failure) {
      session.reply.script_errors.emplace_back(failure.what());
      muted.emplace_back(failure.definition, failure.hook);
      continue;
    }
    senses.look_around();
    const Voice voice = session.voice();
    const View& seen = voice.view;
    Speech speech;
    if (!campaign.borrowed && !retold)
      speech.add(campaign.game->intro.empty() ? seen.goal() : campaign.game->intro);
    if (seen.calling() != nullptr)
      speech.add(
          voice.say("opening.calling", {{"calling", Noun::of(seen.calling()->name).counted()}}));
    if (rung > 0) speech.add(voice.say("ladder.rung", {{"rung", rung}}));
    for (const Rung& burden : retold ? std::span<const Rung>{} : session.run->world.rungs())
      speech.extend(burden.description);
    if (!retold) speech.add(seen.floor_kind().description);
    speech.add(tell_surroundings(voice));
    session.note_room_told();
    session.note_kinds_met();
    if (const KnownRoom* room = seen.room();
        room != nullptr && room->kind != nullptr && !seen.is_story())
      speech.add(room->kind->description);
    for (const Event& event : senses.news().events) {
      if (const auto* said = std::get_if<Said>(&event)) speech.add(said->text);
    }
    if (const auto& question = seen.question())
      speech.add(tell_options(voice, messages_of(question->options)));
    if (!muted.empty()) speech.add(phrase("script.failed"));
    session.tell(speech);
    break;
  }
  session.recent = {.was_told_of_help = session.recent.was_told_of_help,
                    .lesson = session.recent.lesson};
  session.milestones.clear();
  session.reply.began_game = !retold;
  session.save.erase(session.slot());
  session.store();
}

/// The game has begun already, so that a player who ignores the offer can simply play.
void offer_choices(Session& session, const Campaign& campaign) {
  const bool has_own_hero = session.run->world.floor_kind().hero ||
                            (campaign.borrowed && session.run->world.calling == nullptr);
  const bool has_choice =
      campaign.callings.size() > (session.run->world.calling != nullptr ? 1U : 0U);
  Messages names;
  Speech offer;
  for (const std::string& name : has_choice && !has_own_hero ? campaign.callings : Strings{}) {
    names.emplace_back(name);
    offer.add(session.client.taps
                  ? phrase("choice.spoken", {{"label", name}})
                  : phrase("ask.option", {{"number", count_of(names)}, {"option", name}}));
    offer.extend(session.content->callings.named(name).description);
  }
  if (names.empty() || session.run->world.story.question) return;
  offer.add(phrase("ask.calling"));
  session.tell(offer);
  session.run->journal.offer = {.asked = {offer.line(), names}};
}

void record_score(Session& session, const Message& fate, bool won) {
  const View seen = session.view();
  const Message who = seen.calling() != nullptr ? seen.calling()->name : phrase("scores.anyone");
  Score score{won, fate, who, seen.depth(), seen.turn(), seen.seed(), seen.rung(), seen.level()};
  for (const Talent& talent : seen.hero().talents)
    score.abilities.emplace_back(talent.kind->spoken());
  for (const Item& item : seen.hero().pack) {
    if (item.in_use && item.kind->slot <= Slot::armor)
      score.gear.push_back(session.voice().noun_for(item).counted());
  }
  if (seen.is_story() || seen.most_points() > 0) {
    score.game = seen.game().name;
    score.points = seen.points();
    score.most_points = seen.most_points();
  }
  std::vector<Score>& scores = session.profile.scores;
  if (count_of(scores) >= limit::scores)
    scores.erase(std::ranges::min_element(
        scores, {}, [](const Score& one) { return std::tuple(one.won, one.rung, one.depth); }));
  scores.push_back(std::move(score));
  ++session.profile.games;
  session.profile.wins += won ? 1 : 0;
}

}  // namespace

void begin_first_game(Session& session) {
  const Campaign& campaign = session.library.start().campaign();
  begin(session, campaign, first_calling(*session.content, campaign), session.options.new_seed());
}

void offer_calling(Session& session) {
  offer_choices(session, session.library.start().campaign());
  session.store();
}

void take_offer(Session& session, const Message& picked) {
  const World& world = session.run->world;
  const auto* text = picked.as<std::string>();
  const std::string name = text != nullptr ? *text : "";
  // Another calling is for the same game and the same dungeon.
  start_anew(session,
             {.calling = name, .seed = world.seed, .rung = world.rung, .text = world.game->name});
}

void start_anew(Session& session, const Handoff& handoff) {
  if (session.trouble) {
    set_aside(session);
    session.say("save.set_aside");
  }
  if (session.next_library) session.library = *std::exchange(session.next_library, std::nullopt);
  const Library::Entry* named = session.library.find(handoff.text);
  const Library::Entry& game = named != nullptr ? *named : session.library.start();
  session.take_up(game.content());
  const Campaign& campaign = game.campaign();
  std::uint64_t seed = handoff.seed ? *handoff.seed : session.options.new_seed();
  const Calling* calling = session.content->callings.find(handoff.calling);
  if (handoff.is_daily) {
    seed = session.options.today();
    session.say("daily.seed", {{"seed", verbatim(std::to_string(seed))}});
    // Not those that mods offer, so that it is one game on every server.
    if (const Strings& own = campaign.game->callings; !own.empty())
      calling = &session.content->callings.named(own[seed % own.size()]);
  }
  begin(session, campaign, calling != nullptr ? calling : first_calling(*session.content, campaign),
        seed, handoff.rung);
  if (handoff.offers_games && session.library.offered().size() > 1) session.say("opening.games");
  if (calling == nullptr) offer_choices(session, campaign);
}

void after_ending(Session& session) {
  if (session.profile.in_tutorial) return take_handoff(session, {Handoff::Kind::leave_tutorial});
  const Voice voice = session.voice();
  const View& seen = voice.view;
  const Ending ending = seen.ending().value_or(Ending{});
  std::vector<Injury> injuries = std::exchange(session.run->journal.injuries, {});
  if (!seen.hero().alive() && seen.calling() != nullptr)
    session.tell(tell_reckoning(voice, std::move(injuries)));
  if (!ending.won && ending.cause.kind == Cause::Kind::monster)
    ++session.profile.bestiary[ending.cause.name];
  if (ending.won || !session.profile.settings.chose("mode", "gentle")) {
    record_score(session, tell_fate(voice, ending), ending.won);
    const Campaign* campaign = session.content->campaign_named(seen.game().name);
    if (ending.won && campaign != nullptr &&
        highest_rung_open(session.profile, *campaign) == seen.rung() + 1)
      session.say("ladder.opened", {{"rung", seen.rung() + 1}});
    session.say(seen.is_story() ? "ending.next_or_undo" : "ending.next");
    return session.store();
  }
  const FloorId floor = session.run->world.checkpoint.floor;
  std::set<FloorId> restored;
  for (const auto& revisited : session.run->world.checkpoint.revisited)
    restored.insert(revisited.first);
  session.run->knowledge.floors.erase(floor);
  session.run->journal.walk.reset();
  session.run->knowledge.last_room = session.run->knowledge.room_before = std::nullopt;
  Senses senses(session.run->world, session.run->knowledge);
  Scene scene(session.run->world, senses);
  try {
    restart_floor(scene);
  } catch (const HookFailure& failure) {
    // The floor is made, and the hero on it, before any hook runs.
    session.reply.script_errors.emplace_back(failure.what());
  }
  senses.look_around();
  session.say("ending.gentle", {{"floor", voice.floor(seen.floor_id())}});
  session.tell(tell_surroundings(voice));
  session.note_room_told();
  session.save.forget_floor(session.slot(), floor);
  session.store(restored);
}

void take_handoff(Session& session, const Handoff& handoff) {
  const View seen = session.view();
  switch (handoff.kind) {
    case Handoff::Kind::new_game:
      if (!seen.ending() && seen.turn() > 1) record_score(session, phrase("fate.gave_up"), false);
      start_anew(session, handoff);
      break;
    case Handoff::Kind::other_game: turn_to_other_game(session, handoff); break;
    case Handoff::Kind::tutorial:
      if (const Library::Entry* tutorial = session.library.find(tutorial_name)) {
        session.take_up(tutorial->content());
        session.profile.in_tutorial = true;
        begin(session, tutorial->campaign(), first_calling(*session.content, tutorial->campaign()),
              1);
      }
      break;
    case Handoff::Kind::leave_tutorial:
      session.save.erase("tutorial");
      session.profile.in_tutorial = false;
      session.save.store(*session.content, session.profile);
      session.restore();
      session.say("tutorial.left");
      session.recap();
      break;
    case Handoff::Kind::resume: resume(session); break;
    case Handoff::Kind::undo: take_back(session); break;
    default: session.reply.handoff = handoff;
  }
}

}  // namespace earshot
