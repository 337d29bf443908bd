#include "world/rules/actions/ground.hpp"
#include "world/rules/minds/companions.hpp"
#include "world/rules/scripting/passages.hpp"
#include "world/rules/scripting/script_call.hpp"
#include "world/text/speech.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

constexpr size_t most_options = 20;
constexpr size_t longest_option = 200;
constexpr size_t most_commands_run = 10;

std::string sentence_at(const Call& call, size_t index) { return as_sentence(call.text(index)); }

Value ask_player(const Call& call) {
  OpenQuestion question{.text = sentence_at(call, 0)};
  for (const Value* option : call.at(1).sequence()) {
    const std::string words = option->is(Value::Kind::integer) ? std::to_string(option->number)
                                                               : on_one_line(option->text);
    if (words.empty() || words.size() > longest_option) Call::refuse(1, "a list of short texts");
    question.options.push_back(words);
  }
  if (question.options.empty() || question.options.size() > most_options)
    Call::refuse(1, "a list of 1 to 20 texts");
  const HookOwner& owner = call.scene.running_owner();
  if (!owner.definition->hooks.has(Hook::on_answer))
    throw std::invalid_argument("needs an on_answer beside it, to take the answer");
  call.scene.emit(Said{question.text, {}});
  ask_question(call.scene, owner, std::move(question));
  return {};
}

Value start_timer(const Call& call) {
  const std::string name = call.has(1) ? call.text(1) : "";
  if (name.size() > longest_option) Call::refuse(1, "a short name");
  if (!set_timer(call.scene, call.scene.running_owner(), name, call.count(0)))
    throw std::invalid_argument("was called with 200 timers running");
  return {};
}

Value begin_quest(const Call& call) {
  if (!note_quest(call.scene, call.text(0), sentence_at(call, 1)))
    throw std::invalid_argument("was called with 200 quests in the journal");
  return {};
}

Value state_of_quest(const Call& call) {
  const Quest* quest = call.world.story.quest_named(call.text(0));
  if (quest == nullptr) return {};
  return Value::of(std::string_view(quest->done ? "done" : "open"));
}

Value run_command(const Call& call) {
  const Hook hook = call.scene.running_hook();
  if (hook != Hook::run && hook != Hook::on_answer)
    throw std::invalid_argument("may be called only from a command, a verb or an answer");
  if (call.scene.commands_to_run.size() >= most_commands_run)
    throw std::invalid_argument("may be called 10 times in one command");
  call.scene.commands_to_run.push_back(on_one_line(call.text(0)));
  return {};
}

Value change_company(const Call& call, bool joins) {
  if (Creature* creature = call.creature(0)) set_companion(call.scene, *creature, joins);
  return {};
}

}  // namespace

MethodTable story_methods() {
  return {
      {"ask", ask_player},
      {"after", start_timer},
      {"goal",
       [](const Call& call) {
         call.world.story.goal = call.has(0) ? sentence_at(call, 0) : "";
         return Value{};
       }},
      {"quest", begin_quest},
      {"done",
       [](const Call& call) {
         finish_quest(call.scene, call.text(0));
         return Value{};
       }},
      {"quest_state", state_of_quest},
      {"open",
       [](const Call& call) {
         const Content& content = *call.world.content;
         clear_terrain(call.scene, content.terrain_named(call.named(0, content.terrains).name));
         return Value{};
       }},
      {"join", [](const Call& call) { return change_company(call, true); }},
      {"part", [](const Call& call) { return change_company(call, false); }},
      {"run", run_command},
  };
}

}  // namespace earshot
