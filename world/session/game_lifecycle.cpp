// How a game begins, is stored, is resumed and ends.

#include "world/commands/verbs/starting.hpp"
#include "world/language/wording/endings.hpp"
#include "world/language/wording/looking.hpp"
#include "world/language/wording/people.hpp"
#include "world/rules/generation/floor_maker.hpp"
#include "world/rules/generation/stocking.hpp"
#include "world/rules/scripting/script_api.hpp"
#include "world/senses/senses.hpp"
#include "world/session/game.hpp"
#include "world/session/reckoning.hpp"

namespace earshot {
namespace {

const Calling* first_calling(const Content& content, const Campaign& campaign) {
  // One that a mod offers is never forced on a game that has none of its own.
  return campaign.game->callings.empty() ? nullptr
                                         : &content.callings.named(campaign.callings.front());
}

}  // namespace

EngineWords engine_words() { return {reserved_names(), script_methods()}; }

bool Game::is_heavy() const {
  constexpr size_t crowd = 100;
  return content_->is_heavy ||
         (run_->is_open() &&
          run_->world.floor().monsters.size() + run_->world.floor().things.size() > crowd);
}

Game::Game(std::shared_ptr<const Content> content, GameOptions options, SaveParts parts)
    : content_(std::move(content)), options_(std::move(options)), save_(std::move(parts)) {
  if (save_.parts().empty()) {
    begin(content_->campaign, first_calling(*content_, content_->campaign), options_.new_seed(),
          opening_.emplace());
    return;
  }
  lost_parts_ = save_.mend_profile(*content_);
  profile_ = save_.load_profile(*content_);
  // The real game must open even while the tutorial is being played, since it is gone back to.
  trouble_ = try_to_load("game", *run_);
  const auto of_tutorial =
      profile_.in_tutorial && !trouble_ ? try_to_load("tutorial", *run_) : trouble_;
  if (of_tutorial && of_tutorial->kind == SaveError::Kind::newer) throw SaveError(*of_tutorial);
  if (of_tutorial && profile_.in_tutorial) {
    // A lesson is thrown away whenever it is left, so one that will not load is simply left.
    profile_.in_tutorial = false;
    save_.erase("tutorial");
    save_.store(*content_, profile_);
    if (!trouble_) load_run("game");
  }
  if (trouble_) {
    clear_run();
  } else {
    look_afresh();
  }
}

void Game::clear_run() {
  opening_offer_.reset();
  *run_ = {.world = {.content = content_.get(), .work = run_->world.work}};
}

void Game::load_run(std::string_view from) {
  Work work = run_->world.work;
  save_.load(*content_, from, *run_);
  for (const auto& floor : run_->world.floors)
    work.spend(floor.second.map.terrain.bounds().area(), Work::cell_surveyed);
  run_->world.work = work;
}

void Game::look_afresh() {
  deal_looks(run_->world);
  Senses(run_->world, run_->knowledge).look_around();
  note_kinds_met();
}

void Game::restore() {
  profile_ = save_.load_profile(*content_);
  load_run(slot());
  look_afresh();
}

void Game::store(std::set<FloorId> floors) {
  floors.insert(run_->world.floor_id);
  save_.store(*content_, profile_);
  if (!trouble_) save_.store(slot(), *run_, floors);
}

Reply Game::open() {
  const bool is_back = !opening_;
  Reply reply = std::exchange(opening_, std::nullopt).value_or(Reply{});
  for (const std::string& part : std::exchange(lost_parts_, {}))
    reply.lines.push_back(say(part == "lore" ? "save.lore_lost" : "save.settings_lost"));
  if (is_back) bring_back(reply);
  if (trouble_) {
    reply.lines.push_back(offer_way_on());
  } else if (is_back) {
    const View seen = view();
    if (profile_.in_tutorial) reply.lines.push_back(say("tutorial.resumed"));
    reply.add(tell_recap(Voice(seen, profile_.settings), run_->journal));
    if (seen.ending()) reply.lines.push_back(say("ending.next"));
  } else {
    reply.lines.push_back(say(content_->tutorial ? "opening.tutorial" : "opening.help"));
  }
  recent_.reply.lines = reply.lines;
  return reply;
}

void Game::begin(const Campaign& campaign, const Calling* calling, std::uint64_t seed,
                 Reply& reply) {
  // A player who only picks another calling has just heard the story.
  const bool retold = run_->world.game == campaign.game && run_->world.turn == 1 &&
                      run_->world.seed == seed && run_->world.calling != calling;
  MutedHooks muted;
  while (true) {
    clear_run();
    Senses senses(run_->world, run_->knowledge);
    Scene scene(run_->world, senses, muted);
    try {
      begin_world(scene, campaign, calling, seed);
    } catch (const HookFailure& failure) {
      reply.script_errors.emplace_back(failure.what());
      muted.emplace_back(failure.definition, failure.hook);
      continue;
    }
    senses.look_around();
    const View seen = view();
    const Voice voice(seen, profile_.settings);
    Speech speech;
    if (!campaign.borrowed && !retold)
      speech.add(campaign.game->intro.empty() ? seen.goal() : campaign.game->intro);
    if (seen.calling() != nullptr)
      speech.add(
          voice.say("opening.calling", {{"calling", Noun::of(seen.calling()->name).counted()}}));
    if (!retold) speech.add(seen.floor_kind().description);
    speech.add(tell_surroundings(voice));
    note_room_told();
    note_kinds_met();
    if (const KnownRoom* room = seen.room(); room != nullptr && room->kind != nullptr)
      speech.add(room->kind->description);
    for (const Event& event : senses.news().events) {
      if (const auto* said = std::get_if<Said>(&event)) speech.add(said->text);
    }
    if (const auto& question = seen.question()) speech.add(tell_options(voice, question->options));
    if (!muted.empty()) speech.add(say("script.failed"));
    reply.add(speech);
    break;
  }
  recent_ = {.was_told_of_help = recent_.was_told_of_help, .lesson = recent_.lesson};
  save_.erase(slot());
  store({});
}

void Game::start_anew(const Handoff& handoff, Reply& reply) {
  if (trouble_) {
    set_aside();
    reply.lines.push_back(say("save.set_aside"));
  }
  if (next_content_) {
    content_ = std::exchange(next_content_, nullptr);
    clear_run();
  }
  const Campaign* named = content_->campaign_named(handoff.text);
  const Campaign& campaign = named != nullptr ? *named : content_->campaign;
  const Calling* calling = content_->callings.find(handoff.calling);
  begin(campaign, calling != nullptr ? calling : first_calling(*content_, campaign),
        handoff.seed ? *handoff.seed : options_.new_seed(), reply);
  if (calling == nullptr) offer_choices(campaign, handoff.offers_games, reply);
}

/// The game has begun already, so that a player who ignores the offer can simply play.
void Game::offer_choices(const Campaign& campaign, bool of_games, Reply& reply) {
  const bool has_own_hero =
      run_->world.floor_kind().hero || (campaign.borrowed && run_->world.calling == nullptr);
  const bool has_choice = campaign.callings.size() > (run_->world.calling != nullptr ? 1U : 0U);
  Strings names = has_choice && !has_own_hero ? campaign.callings : Strings{};
  Speech offer;
  const auto add = [&](const std::string& name, const std::string& description) {
    offer.add(say("ask.option", {{"number", count_of(offer.lines) + 1}, {"option", name}}));
    offer.extend(description);
  };
  for (const std::string& name : names) add(name, content_->callings.named(name).description);
  std::string closing = say(names.empty() ? "ask.game" : "ask.calling");
  for (const std::string& name : of_games ? other_games(view()) : Strings{}) {
    add(say("ask.game_option", {{"name", name}}),
        content_->campaign_named(name)->game->description);
    names.push_back(name);
  }
  if (names.empty() || run_->world.story.question) return;
  offer.add(closing);
  reply.add(offer);
  opening_offer_ = {"", {.confirmed = true}, {std::move(closing), names}};
}

void Game::record_score(const Voice& voice, const std::string& fate, bool won) {
  const View& seen = voice.view;
  const std::string who = seen.calling() != nullptr ? seen.calling()->name : say("scores.anyone");
  profile_.scores.push_back({won, fate, who, seen.depth(), seen.turn(), seen.seed()});
  ++profile_.games;
  profile_.wins += won ? 1 : 0;
  if (count_of(profile_.scores) <= limit::scores) return;
  profile_.scores.erase(std::ranges::min_element(
      profile_.scores, {}, [](const Score& score) { return std::pair(score.won, score.depth); }));
}

void Game::after_ending(Reply& reply) {
  if (profile_.in_tutorial) return take_handoff({Handoff::Kind::leave_tutorial}, reply);
  const View seen = view();
  const Voice voice(seen, profile_.settings);
  const Ending ending = seen.ending().value_or(Ending{});
  std::vector<Injury> injuries = std::exchange(run_->journal.injuries, {});
  if (!seen.hero().alive() && seen.calling() != nullptr)
    reply.add(tell_reckoning(voice, std::move(injuries)));
  if (!ending.won && ending.cause.kind == Cause::Kind::monster)
    ++profile_.bestiary[ending.cause.name];
  if (ending.won || !profile_.settings.chose("mode", "gentle")) {
    record_score(voice, tell_fate(voice, ending).text, ending.won);
    reply.lines.push_back(say("ending.next"));
    return store({});
  }
  const FloorId floor = run_->world.checkpoint.floor;
  std::set<FloorId> restored;
  for (const auto& revisited : run_->world.checkpoint.revisited) restored.insert(revisited.first);
  run_->knowledge.floors.erase(floor);
  run_->journal.walk.reset();
  run_->knowledge.last_room = run_->knowledge.room_before = std::nullopt;
  Senses senses(run_->world, run_->knowledge);
  Scene scene(run_->world, senses);
  try {
    restart_floor(scene);
  } catch (const HookFailure& failure) {
    // The floor is made, and the hero on it, before any hook runs.
    reply.script_errors.emplace_back(failure.what());
  }
  senses.look_around();
  reply.lines.push_back(say("ending.gentle", {{"floor", voice.floor(seen.floor_id())}}));
  reply.add(tell_surroundings(voice));
  note_room_told();
  save_.forget_floor(slot(), floor);
  store(restored);
}

void Game::take_handoff(const Handoff& handoff, Reply& reply) {
  const View seen = view();
  const Voice voice(seen, profile_.settings);
  switch (handoff.kind) {
    case Handoff::Kind::new_game:
      if (!seen.ending() && seen.turn() > 1) record_score(voice, say("fate.gave_up"), false);
      start_anew(handoff, reply);
      break;
    case Handoff::Kind::other_game: turn_to_other_game(handoff, reply); break;
    case Handoff::Kind::tutorial:
      if (const auto& tutorial = content_->tutorial) {
        profile_.in_tutorial = true;
        begin(*tutorial, first_calling(*content_, *tutorial), 1, reply);
      }
      break;
    case Handoff::Kind::leave_tutorial:
      save_.erase("tutorial");
      profile_.in_tutorial = false;
      save_.store(*content_, profile_);
      restore();
      reply.lines.push_back(say("tutorial.left"));
      reply.add(tell_recap(voice, run_->journal));
      break;
    case Handoff::Kind::resume: resume(reply); break;
    default: reply.handoff = handoff;
  }
}

}  // namespace earshot
