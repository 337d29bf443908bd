#include "world/meaning/message.hpp"

namespace earshot {

Message::Message(Node node) : node_(std::make_shared<const Node>(std::move(node))) {}
Message::Message(int number) : Message(Node{form::Number{number}}) {}
Message::Message(std::string text) {
  if (!text.empty()) *this = message_of(std::move(text));
}

bool Message::operator==(const Message& other) const {
  return node_ == other.node_ || (node_ && other.node_ && node_->form == other.node_->form);
}

Message Noun::mention(Definiteness definiteness, int count) const {
  return message_of(form::Mention{*this, count, definiteness});
}

bool Noun::operator==(const Noun& other) const {
  const bool alike = kind == other.kind || (kind != nullptr && other.kind != nullptr &&
                                            kind->spoken() == other.kind->spoken());
  return alike && name == other.name && modifiers == other.modifiers;
}

Messages verbatim(const Strings& texts) {
  Messages all;
  all.reserve(texts.size());
  for (const std::string& text : texts) all.push_back(verbatim(text));
  return all;
}

Message list_of(Messages entries, Joint joint) {
  std::erase_if(entries, std::mem_fn(&Message::empty));
  if (entries.size() < 2) return entries.empty() ? Message{} : entries.front();
  return message_of(form::List{std::move(entries), joint});
}

void Speech::add(Message line) {
  if (!line.empty()) lines.push_back(std::move(line));
}

void Speech::extend(Message sentence) {
  if (lines.empty()) return add(std::move(sentence));
  const auto* begun = lines.back().as<form::List>();
  Messages sentences =
      begun != nullptr && begun->joint == Joint::spaces ? begun->entries : Messages{lines.back()};
  sentences.push_back(std::move(sentence));
  lines.back() = list_of(std::move(sentences), Joint::spaces);
}

void Tally::add(const Noun& noun, int count) {
  const auto same = std::ranges::find(counts_, noun, &std::pair<Noun, int>::first);
  (same != counts_.end() ? *same : counts_.emplace_back(noun, 0)).second += count;
}

Messages Tally::entries(bool bare) const {
  Messages found;
  found.reserve(counts_.size());
  for (const auto& [noun, count] : counts_)
    found.push_back(bare ? noun.bare(count) : noun.counted(count));
  return found;
}

}  // namespace earshot
