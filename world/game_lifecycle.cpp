// How a game begins, is stored, is resumed and ends.

#include "world/game.hpp"
#include "world/language/endings.hpp"
#include "world/language/looking.hpp"
#include "world/rules/floor_maker.hpp"
#include "world/rules/stocking.hpp"
#include "world/senses/senses.hpp"

namespace earshot {
namespace {

const Calling* first_calling(const Content& content, const Campaign& campaign) {
  return campaign.game->callings.empty() ? nullptr
                                         : &content.callings.named(campaign.game->callings.front());
}

}  // namespace

bool is_heavy(const Content& content) {
  return std::ranges::any_of(content.floors.all(), [](const FloorKind& floor) {
    constexpr int large = 100 * 100;
    return floor.drawing && floor.drawing->cells.bounds().area() > large;
  });
}

bool Game::is_heavy() const {
  constexpr size_t crowd = 100;
  return earshot::is_heavy(*content_) ||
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
  offer_of_callings_.reset();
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
      speech.add(campaign.game->intro.empty() ? campaign.game->goal : campaign.game->intro);
    if (seen.calling() != nullptr)
      speech.add(
          voice.say("opening.calling", {{"calling", Noun::of(seen.calling()->name).counted()}}));
    if (!retold) speech.add(seen.floor_kind().description);
    speech.add(tell_surroundings(voice));
    note_room_told();
    if (const KnownRoom* room = seen.room(); room != nullptr && room->kind != nullptr)
      speech.add(room->kind->description);
    for (const Event& event : senses.news().events) {
      if (const auto* said = std::get_if<Said>(&event)) speech.add(said->text);
    }
    if (!muted.empty()) speech.add(say("script.failed"));
    reply.add(speech);
    break;
  }
  recent_ = {.was_told_of_help = recent_.was_told_of_help};
  save_.erase(slot());
  store({});
}

/// The game has begun already, so that a player who ignores the offer can simply play.
void Game::offer_callings(Reply& reply) {
  const Strings& names = run_->world.game->callings;
  if (names.size() < 2 || run_->world.calling == nullptr) return;
  Speech offer;
  for (const std::string& name : names) {
    offer.add(say("ask.option", {{"number", count_of(offer.lines) + 1}, {"option", name}}));
    offer.extend(content_->callings.named(name).description);
  }
  offer.add(say("ask.calling"));
  reply.add(offer);
  offer_of_callings_ = {"", {.confirmed = true}, {say("ask.calling"), names}};
}

void Game::record_score(const Voice& voice, const std::string& fate, bool won) {
  const View& seen = voice.view;
  const std::string who = seen.calling() != nullptr ? seen.calling()->name : say("scores.anyone");
  profile_.scores.push_back({won, fate, who, seen.depth(), seen.turn(), seen.seed()});
  if (count_of(profile_.scores) <= limit::scores) return;
  profile_.scores.erase(std::ranges::min_element(
      profile_.scores, {}, [](const Score& score) { return std::pair(score.won, score.depth); }));
}

void Game::after_ending(Reply& reply) {
  if (profile_.in_tutorial) return take_handoff({Handoff::Kind::leave_tutorial}, reply);
  const View seen = view();
  const Voice voice(seen, profile_.settings);
  const Ending ending = seen.ending().value_or(Ending{});
  if (ending.won || !profile_.settings.is("mode", "gentle")) {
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
  reply.lines.push_back(say("ending.gentle", {{"floor", seen.depth()}}));
  reply.add(tell_surroundings(voice));
  note_room_told();
  save_.forget_floor(slot(), floor);
  store(restored);
}

void Game::take_handoff(const Handoff& handoff, Reply& reply) {
  const View seen = view();
  const Voice voice(seen, profile_.settings);
  switch (handoff.kind) {
    case Handoff::Kind::none: break;
    case Handoff::Kind::new_game:
      if (trouble_) {
        set_aside();
        reply.lines.push_back(say("save.set_aside"));
      }
      if (!seen.ending() && seen.turn() > 1) record_score(voice, say("fate.gave_up"), false);
      begin(content_->campaign,
            handoff.calling != nullptr ? handoff.calling
                                       : first_calling(*content_, content_->campaign),
            handoff.seed ? *handoff.seed : options_.new_seed(), reply);
      if (handoff.calling == nullptr) offer_callings(reply);
      break;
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
    case Handoff::Kind::resume:
      offer_of_callings_.reset();
      resume(reply);
      break;
    default: reply.handoff = handoff;
  }
}

}  // namespace earshot
