#include "world/content/packs/pack.hpp"

#include <fmt/core.h>

#include "world/content/readers/declarations.hpp"
#include "world/content/readers/fields.hpp"
#include "world/text/speech.hpp"
#include "world/text/unicode.hpp"

namespace earshot {
namespace {

std::string read_version(Fields& fields, std::string_view key) {
  // To Lua, 1.10 is 1.1.
  std::string version = fields.text(key);
  const auto is_number = [](const std::string& part) { return parse_int(part).value_or(-1) >= 0; };
  if (!version.empty() && !std::ranges::all_of(split(split(version, '-').front(), '.'), is_number))
    fields.report().error(key,
                          fmt::format("{} must be numbers with dots between, as in 1.2.", key));
  return version;
}

/// It becomes the name of a file.
bool is_pack_name(std::string_view name) {
  constexpr size_t longest = 80;
  const auto is_plain = [](char c) {
    return is_letter(c) || is_digit(c) || !is_ascii({&c, 1}) || contains(std::string(" -_'."), c);
  };
  return !name.empty() && name.size() <= longest && !name.starts_with('.') &&
         std::ranges::all_of(name, is_plain);
}

Manifest manifest_from(const Value& table, Report& report, std::string_view engine) {
  report.set_title("Pack");
  Fields fields(table, report);
  const auto line = [&](std::string_view key) { return on_one_line(fields.text(key)); };
  Manifest manifest{line("name"),
                    read_version(fields, "version"),
                    line("author"),
                    line("license"),
                    fields.fragments("requires"),
                    read_version(fields, "engine"),
                    fields.text("language"),
                    true};
  if (!manifest.language.empty() && !is_language_code(manifest.language))
    report.error("language", "language must be a code in small letters, such as es.");
  // A manifest for a later Earshot may have fields that this one does not know.
  if (version_numbers(manifest.engine) > version_numbers(engine)) {
    report.error("engine",
                 fmt::format("it needs Earshot {}, and this is {}.", manifest.engine, engine));
  } else {
    fields.finish();
  }
  if (!is_pack_name(manifest.name))
    report.error("name", "it needs a name, of up to 80 letters, digits, spaces and hyphens.");
  return manifest;
}

}  // namespace

std::string Pack::title() const {
  return manifest.version.empty() ? manifest.name : manifest.name + " " + manifest.version;
}

bool Pack::is_called(std::string_view name) const {
  return contains(Strings{folded(name), folded(name) + ".lua"}, folded(manifest.name));
}

std::vector<int> version_numbers(std::string_view version) {
  std::vector<int> numbers;
  for (const std::string& part : split(split(version, '-').front(), '.'))
    numbers.push_back(parse_int(part).value_or(0));
  while (!numbers.empty() && numbers.back() == 0) numbers.pop_back();
  return numbers;
}

bool may_hold_manifest(const Source& source) {
  const std::filesystem::path path(source.path);
  return source.is_map || source.path == source.folder ||
         lowercase(path.lexically_relative(source.root).generic_string()) == "pack.lua";
}

void read_manifest(Pack& pack, std::string_view engine) {
  for (const Source& source : pack.sources) {
    const auto written =
        may_hold_manifest(source) ? find_manifest(pack.sources, source) : std::nullopt;
    if (!written) continue;
    const Strings lines = split(source.text, '\n');
    std::vector<Mention> none;
    Report report(source, lines, {.line = written->line}, pack.faults, none);
    const std::string folder = std::move(pack.manifest.name);
    pack.manifest = manifest_from(written->table, report, engine);
    if (!is_pack_name(pack.manifest.name)) pack.manifest.name = folder;
  }
  for (Source& source : pack.sources) {
    source.pack = pack.manifest.name;
    source.language = pack.manifest.language;
  }
}

void survey(Pack& pack, const std::vector<Source>& sources) {
  // They are found again, with the rest, when it is loaded.
  Faults faults;
  for (Source source : pack.sources) {
    for (const auto& [kind, line, table] : run_declarations(sources, source, faults).list) {
      const std::string name = on_one_line(table[table["id"].truthy() ? "id" : "name"].text);
      if (kind != "phrases" && kind != "pack" && !kind.ends_with("sound"))
        pack.only_rewords = false;
      if (kind.find('.') == std::string::npos && kind != "pack") pack.defines.insert(name);
      for (const Value* room : table["rooms"].sequence()) pack.defines.insert((*room)["name"].text);
      if (kind != "game") continue;
      Strings was{table["was"].text};
      for (const Value* former : table["was"].sequence()) was.push_back(former->text);
      pack.games.push_back({name, was, as_sentence(table["description"].text), pack.manifest});
    }
  }
}

}  // namespace earshot
