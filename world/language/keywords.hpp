#pragma once

// The single words that commands look for in a line, or put in a sentence.

namespace earshot::word {

inline constexpr const char* a = "a";
inline constexpr const char* about = "about";
inline constexpr const char* again = "again";
inline constexpr const char* aim = "aim";
inline constexpr const char* all = "all";
inline constexpr const char* am = "am";
inline constexpr const char* and_ = "and";
inline constexpr const char* around = "around";
inline constexpr const char* as = "as";
inline constexpr const char* at = "at";
inline constexpr const char* avoid = "avoid";
inline constexpr const char* back = "back";
inline constexpr const char* cancel = "cancel";
inline constexpr const char* ceiling = "ceiling";
inline constexpr const char* commands = "commands";
inline constexpr const char* compare = "compare";
inline constexpr const char* door = "door";
inline constexpr const char* down = "down";
inline constexpr const char* drink = "drink";
inline constexpr const char* drop = "drop";
inline constexpr const char* everything = "everything";
inline constexpr const char* examine = "examine";
inline constexpr const char* find = "find";
inline constexpr const char* floor = "floor";
inline constexpr const char* game = "game";
inline constexpr const char* hanging = "hanging";
inline constexpr const char* here = "here";
inline constexpr const char* i = "i";
inline constexpr const char* in = "in";
inline constexpr const char* level = "level";
inline constexpr const char* locked = "locked";
inline constexpr const char* map = "map";
inline constexpr const char* mark = "mark";
inline constexpr const char* me = "me";
inline constexpr const char* n = "n";
inline constexpr const char* name = "name";
inline constexpr const char* new_ = "new";
inline constexpr const char* no = "no";
inline constexpr const char* none = "none";
inline constexpr const char* nothing = "nothing";
inline constexpr const char* of = "of";
inline constexpr const char* off = "off";
inline constexpr const char* on = "on";
inline constexpr const char* or_ = "or";
inline constexpr const char* percent = "percent";
inline constexpr const char* r = "r";
inline constexpr const char* read = "read";
inline constexpr const char* remove = "remove";
inline constexpr const char* repeat = "repeat";
inline constexpr const char* restart = "restart";
inline constexpr const char* room = "room";
inline constexpr const char* seed = "seed";
inline constexpr const char* self = "self";
inline constexpr const char* set = "set";
inline constexpr const char* spawn = "spawn";
inline constexpr const char* stairs = "stairs";
inline constexpr const char* step = "step";
inline constexpr const char* subjects = "subjects";
inline constexpr const char* this_ = "this";
inline constexpr const char* throw_ = "throw";
inline constexpr const char* unavoid = "unavoid";
inline constexpr const char* up = "up";
inline constexpr const char* use = "use";
inline constexpr const char* versus = "versus";
inline constexpr const char* vs = "vs";
inline constexpr const char* wait = "wait";
inline constexpr const char* wear = "wear";
inline constexpr const char* wield = "wield";
inline constexpr const char* with = "with";
inline constexpr const char* y = "y";
inline constexpr const char* yes = "yes";
inline constexpr const char* zap = "zap";

}  // namespace earshot::word
