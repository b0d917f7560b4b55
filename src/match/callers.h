/* Private to the host: who is let in, and what each may say. */
#pragma once

#include "match/host.h"

ServerHooks callers_hooks(Host *host);

/* NULL between runs. */
static inline Match *host_match(const Host *host)
{
    return host->attempt ? host->attempt->match : NULL;
}

/* Passes a message on to everyone, if its speaker may send one now. */
bool callers_broadcast(Host *host, const char *from, ChatRation *ration, const char *text,
                       SimError *refusal);
