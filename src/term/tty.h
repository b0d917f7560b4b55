/* The terminal as a device: its modes, and writing to it without ever blocking. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "term/decoder.h"

#define ASK_CURSOR "\033[6n"

/* Waits until this process is in the foreground, and notes the settings to go back to. */
bool tty_remember(void);

/* Sets every mode, and asks the terminal what it can do. It may be repeated. */
void tty_take(bool may_suspend);

/*
 * Undoes every mode, and swallows the input that was already on its way, in a short time whatever
 * the terminal does. Safe in a signal handler, and when the terminal is not taken.
 */
void tty_give_back(void);

/* How long replies now take, which is how long giving back must listen for them. */
void tty_expect_delay(int64_t delay_us);

/* Key releases, where the terminal has them, and the pointer's every motion. */
void tty_want_releases(bool wanted);

/* Whether they are wanted, and the terminal has agreed to send them for every key. */
bool tty_releases_on(void);

void tty_ask_attributes(void);

/* Must be told of every reply. */
void tty_heard(const Token *reply);

/* Whether the terminal has echoed a 24-bit colour. */
bool tty_has_24bit(void);

/* Output waits in a queue until the terminal takes it. Flushing fails if the terminal has gone. */
void tty_queue(const char *bytes, size_t length);
bool tty_flush(void);
bool tty_has_unsent(void);
void tty_free(void);
