/* The venue of a run that this process hosts. */
#pragma once

#include "match/host.h"
#include "play/venue.h"

/* The host's owner is to call host_await() and host_serve(), which go on between runs. */
Venue *venue_host(Host *host, Owner owner, const RunPlan *plan);
