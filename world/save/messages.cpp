// Messages, which history, scores and open questions keep, so that they can be told in any
// language.

#include "world/save/records.hpp"

namespace earshot {

template <>
inline constexpr std::int64_t largest_saved<Verbosity> = verbosity_names.size() - 1;
template <>
inline constexpr std::int64_t largest_saved<form::Words::Kind> =
    static_cast<int>(form::Words::Kind::command);
template <>
inline constexpr std::int64_t largest_saved<Case> = case_names.size() - 1;
template <>
inline constexpr std::int64_t largest_saved<Joint> = static_cast<int>(Joint::none);

namespace {

template <class A, class Form>
void transfer_form(A& a, Form& v) {
  if constexpr (std::is_same_v<Form, std::string>) fields(a, v);
  if constexpr (std::is_same_v<Form, form::Number>) fields(a, v.value, v.spelled);
  if constexpr (std::is_same_v<Form, form::List>) fields(a, v.entries, v.joint);
  if constexpr (std::is_same_v<Form, form::Anaphor>) fields(a, v.of, v.form);
  if constexpr (std::is_same_v<Form, form::Verb>) fields(a, v.verb, v.subject);
  if constexpr (std::is_same_v<Form, form::Words>) fields(a, v.text, v.kind);
  if constexpr (std::is_same_v<Form, form::Letter>) fields(a, v.index, v.phonetic);
  if constexpr (std::is_same_v<Form, form::Phrase>) {
    fields(a, v.key, v.verbosity, v.as_heading);
    const size_t slots = a.count(v.slots.size());
    if constexpr (A::reading) v.slots.resize(slots);
    for (auto& [name, filling] : v.slots) fields(a, name, filling);
  }
  if constexpr (std::is_same_v<Form, form::Mention>) {
    std::string id = v.noun.kind != nullptr ? v.noun.kind->name : "";
    fields(a, id, v.noun.name, v.noun.modifiers, v.noun.shortened, v.count, v.definiteness);
    if constexpr (A::reading) {
      v.noun.kind = a.content.noun_named(id);
      // What has lost its definition goes by its id.
      if (v.noun.kind == nullptr && !id.empty()) v.noun.name = id;
    }
  }
}

template <size_t Index = 0>
Message::Node read_node(Reader& reader, size_t index) {
  using Forms = decltype(Message::Node::form);
  if constexpr (Index + 1 < std::variant_size_v<Forms>) {
    if (index > Index) return read_node<Index + 1>(reader, index);
  }
  Reader::require(index == Index);
  std::variant_alternative_t<Index, Forms> form;
  transfer_form(reader, form);
  return {std::move(form)};
}

}  // namespace

void transfer(Writer& writer, Message& message) {
  writer.number(message.empty() ? 0 : static_cast<int>(message.node().form.index()) + 1);
  if (message.empty()) return;
  // A writer changes nothing. It takes what a reader would, so that each form is described once.
  std::visit([&](auto& form) { transfer_form(writer, form); },
             const_cast<Message::Node&>(message.node()).form);  // NOLINT(*-const-cast)
}

void transfer(Reader& reader, Message& message) {
  constexpr int deepest = 32;
  // Before format 3 it was its English text.
  size_t tag = 1;
  if (reader.version >= 3) fields(reader, tag);
  if (tag == 0) return;
  Reader::require(++reader.nesting <= deepest);
  Message::Node node = read_node(reader, tag - 1);
  --reader.nesting;
  if (auto* said = std::get_if<form::Phrase>(&node.form)) {
    const auto known = reader.content.base_tongue().phrases.find(said->key);
    if (known == reader.content.base_tongue().phrases.end()) return;
    for (const std::string& slot : known->second.slots) {
      if (std::ranges::count(said->slots, slot, &Slots::value_type::first) == 0)
        said->slots.emplace_back(slot, Message{});
    }
  }
  message = Message(std::move(node));
}

}  // namespace earshot
