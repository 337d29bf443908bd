#include "world/content/readers/readers.hpp"

namespace earshot {
namespace {

constexpr int longest_part = 8'000;
/// Of all its parts laid end to end, which is what it costs to render.
constexpr int most_milliseconds = 60'000;

SoundPart read_part(Fields& fields) {
  constexpr int lowest = 20;
  constexpr int highest = 9'000;
  SoundPart part;
  part.wave = static_cast<Wave>(fields.one_of("wave", fields.head(), wave_names).value_or(0));
  part.at = fields.number("at", 0, 0, longest_part);
  part.length = fields.number("length", 150, 5, longest_part);
  part.pitch = fields.number("pitch", 440, lowest, highest);
  part.to = fields.number("to", part.pitch, lowest, highest);
  part.level = fields.number("level", 100, 1, 1000);
  part.rise = fields.number("rise", 4, 1, longest_part);
  part.damping = fields.number("damping", 3, 0, 20);
  part.width = fields.number("width", 50, 1, 200);
  part.formant = fields.number("formant", 0, 0, highest);
  part.flutter = fields.number("flutter", 0, 0, 200);
  part.waver = fields.number("waver", 0, 0, 200);
  part.times = fields.number("times", 1, 1, 100);
  part.every = fields.number("every", part.length, 1, longest_part);
  part.scatter = fields.number("scatter", 0, 0, 50);
  fields.finish();
  return part;
}

}  // namespace

void read(Fields& fields, SoundKind& sound) {
  sound.description = fields.sentences("description");
  fields.report().note(Use::text, "name", sound.name);
  sound.group = fields.words("group", Use::text, "extras");
  sound.file = fields.text("file");
  sound.loops = fields.flag("loops");
  sound.volume = fields.number("volume", 100, 1, 200);
  int milliseconds = 0;
  for (const Value* entry : fields.list("parts")) {
    Fields part_fields(*entry, fields.report());
    const SoundPart& part = sound.parts.emplace_back(read_part(part_fields));
    milliseconds += part.length * part.times;
    if (part.at + (part.every * (part.times - 1)) > longest_part)
      return fields.report().error("parts", "each part must start within 8 seconds.");
    if (milliseconds > most_milliseconds)
      return fields.report().error("parts", "its parts may add up to 60 seconds at most.");
  }
  if (sound.parts.empty() == sound.file.empty())
    fields.report().error("name", "it needs either parts or a file.");
}

}  // namespace earshot
