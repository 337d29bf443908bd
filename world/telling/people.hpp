#pragma once

#include "world/telling/voice.hpp"

// What people and fixtures offer: topics, wares, verbs, options and quests.

namespace earshot {

/// Each is empty if there are none.
Message tell_topics(const Voice& voice, const MonsterKind& person);
Message tell_verbs(const Voice& voice, const Role& role);
/// In a few words, for `examine`.
Message tell_dealings(const Voice& voice, const MonsterKind& person);

/// Cheapest first, and then the hero's coins.
Speech tell_wares(const Voice& voice, const Sighting& seller);
/// What a buyer would pay for the things that the hero carries.
Speech tell_offers(const Voice& voice, const MonsterKind& buyer);

Message tell_options(const Voice& voice, const Messages& options);
/// The open question, for one who has been away from it.
Speech tell_question(const Voice& voice);
Speech tell_journal(const Voice& voice, bool all);

}  // namespace earshot
