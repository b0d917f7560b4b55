/* The latest messages among a run's players and watchers. They are never saved. */
#pragma once

#include "wire/record.h"

enum { CHAT_KEPT = 16 };

/* All zero is silence. */
typedef struct {
    struct {
        Message message;
        int64_t said_at;
    } lines[CHAT_KEPT];
    uint32_t count; /* ever added: the latest is at (count - 1) % CHAT_KEPT */
} Chat;

void chat_add(Chat *chat, const Message *message, int64_t now);

/* One speaker's allowance: five messages at once, and then one in two seconds. All zero is full. */
typedef struct {
    int64_t spent_until;
} ChatRation;

/* Uses one message of it. False if there is none left. */
bool chat_ration_take(ChatRation *ration, int64_t now);
