#pragma once

#include <set>

#include "world/content/model/source.hpp"

namespace earshot {

struct Manifest {
  std::string name;
  std::string version;
  std::string author;
  std::string license;
  Strings needs;
  /// The least version of Earshot that it runs on.
  std::string engine;
  /// That of its texts. If it is empty, it is the base language.
  std::string language;
  /// The pack has one. Otherwise it has only its folder's name.
  bool is_written = false;
};

/// A game, as it is known before its pack is loaded.
struct Listing {
  std::string name;
  Strings was;
  std::string description;
  Manifest pack;
};

struct Pack {
  /// Where it came from. Of two copies of one version, the later in this order is used.
  enum class Standing : std::uint8_t { base, bundled, installed, named, map };

  std::string path;
  Standing standing = Standing::named;
  Manifest manifest;
  std::vector<Source> sources;
  Faults faults;
  /// Why another copy is used in its place, if one is.
  std::string passed_over;

  // What `survey` finds.
  std::vector<Listing> games;
  std::set<std::string> defines;
  /// It has nothing but phrases and sounds.
  bool only_rewords = true;

  bool is_used() const { return passed_over.empty() && !has_errors(faults); }
  /// A Lua file with no manifest, or one too broken to show it, answers without its ending too.
  bool is_called(std::string_view name) const;
  /// "heist 1.2", or its name alone.
  std::string title() const;
};

/// Reads its manifest, if it has one, and notes what is wrong with that.
void read_manifest(Pack& pack, std::string_view engine);
/// Whether a pack's manifest may be in this file.
bool may_hold_manifest(const Source& source);
/// Finds what it defines. `sources` are its own, and those that it may require.
void survey(Pack& pack, const std::vector<Source>& sources);
/// For comparing: 1.10 is later than 1.9, and 1.0 is the same as 1.
std::vector<int> version_numbers(std::string_view version);

}  // namespace earshot
