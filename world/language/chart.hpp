#pragma once

#include "world/senses/view.hpp"

namespace earshot {

/// What is known of one cell, as a character. A space is unknown.
char chart_symbol(const View& view, Point cell);

/// The known surroundings in characters, north up, with no blank rows.
Strings draw_chart(const View& view);

}  // namespace earshot
