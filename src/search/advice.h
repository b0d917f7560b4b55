/* Saying in words how an escape differs from the death. */
#pragma once

#include "search/rescue.h"

/* `world` is at the tick where `played` and the rescue's timeline part, with its edits applied. */
Phrase advise(const World *world, const Timeline *played, const Rescue *rescue);
