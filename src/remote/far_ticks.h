/* Private to a far seat: what becomes of the stretches of a timeline that its client sends. */
#pragma once

#include "remote/far_seat.h"

/* Takes a record from RECORD_RUN to RECORD_PLAYED, or RECORD_SHOW. */
bool far_ticks_hear(FarSeat *seat, const Record *record, SimError *error);

/* Drops whatever has only partly come. */
void far_ticks_forget(FarSeat *seat);

/* Whether what the client now says is about the run as it stands. */
bool far_seat_is_heeded(const FarSeat *seat);

/* Tells the client that the worlds differ at `tick`, and then the server's. */
void far_seat_differ(FarSeat *seat, int32_t tick);
