/* The audio device, and the mixer that feeds it. */
#pragma once

#include "devices/protocol.h"

/* False if there is no device. */
bool speaker_open(void);

void speaker_obey(const SpeakerOrder *order);
