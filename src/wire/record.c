/* One table of each record's fields, which both writing and reading follow. */
#include "wire/record.h"

#include <stdio.h>
#include <string.h>
#include <zlib.h>

#include "base/text.h"
#include "run/branches.h"
#include "sim/edits/capture_text.h"

enum { HEAD_BYTES = 4, CRC_BYTES = 4, MOST_BYTES = 512 };

typedef enum { PART_WHOLE, PART_FLOAT, PART_TEXT, PART_EDIT, PART_WORLD } PartType;

typedef struct {
    PartType type;
    size_t offset, size;
    int64_t min, max; /* of a whole number; one of four bytes is signed if its least is negative */
} Part;

/* clang-format off */
#define PART(type, member, ...) \
    {type, offsetof(Record, member), sizeof(((Record *)0)->member), __VA_ARGS__}
#define WHOLE(member, min, max) PART(PART_WHOLE, member, min, max)
#define BELOW(member, limit)    WHOLE(member, 0, (limit) - 1)
#define FLAG(member)            WHOLE(member, 0, 1)
#define SIGNED(member)          WHOLE(member, INT32_MIN, INT32_MAX)
#define WORD(member)            WHOLE(member, 0, UINT32_MAX)
#define REAL(member)            PART(PART_FLOAT, member, 0, 0)
#define TEXT(member)            PART(PART_TEXT, member, 0, 0)
#define TICK(member)            WHOLE(member, 0, MAX_TICKS)
#define INPUT                                                                           \
    BELOW(input.keys, SIM_KEY_CHEAT << 1), WHOLE(input.move, 0, SIM_MOVE_WALK_TO),      \
    WHOLE(input.aim, 0, SIM_AIM_MOUSE), REAL(input.move_x), REAL(input.move_y),         \
    REAL(input.aim_x), REAL(input.aim_y)
#define PARTS(...) (const Part[]){__VA_ARGS__, {.size = 0}}

static const Part *const layouts[RECORD_KINDS] = {
    [RECORD_HELLO] = PARTS(SIGNED(hello.version), TEXT(hello.release), BELOW(hello.role, ROLES),
                           TEXT(hello.name)),
    [RECORD_GOODBYE] = PARTS(TEXT(reason)),
    [RECORD_RUN] = PARTS(WHOLE(run.settings.mode, SIM_SURVIVAL, SIM_TUTORIAL),
                         WORD(run.settings.seed), SIGNED(run.settings.quest),
                         SIGNED(run.settings.players), SIGNED(run.settings.retries),
                         SIGNED(run.settings.unlocked), SIGNED(run.settings.unlocked_hardcore),
                         FLAG(run.settings.hardcore), SIGNED(run.rules)),
    [RECORD_CUT] = PARTS(TICK(tick)),
    [RECORD_INPUT] = PARTS(TICK(tick), BELOW(player, SIM_MAX_PLAYERS), INPUT),
    [RECORD_EDIT] = PARTS(TICK(tick), PART(PART_EDIT, edit, 0, 0)),
    [RECORD_PLAYED] = PARTS(TICK(tick), FLAG(assisted), BELOW(bot, 256)),
    [RECORD_CHECKSUM] = PARTS(TICK(tick), WORD(checksum.rng_calls), WORD(checksum.rng_state),
                              WORD(checksum.command_hash), WORD(checksum.digests[0]),
                              WORD(checksum.digests[1]), WORD(checksum.digests[2]),
                              WORD(checksum.digests[3]), WORD(checksum.digests[4]),
                              WORD(checksum.digests[5])),
    [RECORD_PARTY] = PARTS(FLAG(party.invited), FLAG(party.changed_hands), TEXT(party.guest)),
    [RECORD_UNMARK] = PARTS(TICK(tick)),
    [RECORD_MARK] = PARTS(TICK(tick), TEXT(name)),
    [RECORD_BRANCH] = PARTS(BELOW(place, MAX_BRANCHES), TEXT(name)),
    [RECORD_KEYFRAME] = PARTS(PART(PART_WORLD, world, 0, 0)),
    [RECORD_STATUS] = PARTS(TEXT(status.player), TEXT(status.guest), TEXT(status.title),
                            WHOLE(status.mode, 0, SIM_TUTORIAL), WHOLE(status.quest, 0, QUEST_ARENA),
                            TICK(status.tick), SIGNED(status.score), SIGNED(status.watchers),
                            TEXT(status.watching), BELOW(status.seat, SEAT_STATES),
                            FLAG(status.invited), FLAG(status.unlisted), BELOW(status.halt, HALTS),
                            BELOW(status.halted_by, SIM_MAX_PLAYERS),
                            WHOLE(status.perk_entry, 0, PERK_CHOICES),
                            WHOLE(status.countdown, 0, COUNTDOWN_BEATS), FLAG(status.players_ready),
                            WORD(status.allowed[HOST]), WORD(status.allowed[GUEST]),
                            WORD(status.heard), FLAG(status.given_up),
                            WHOLE(status.place, 0, UINT8_MAX), TEXT(status.unranked),
                            BELOW(status.reach, REACHES)),
    [RECORD_HANDS] = PARTS(TICK(tick), INPUT),
    [RECORD_REQUEST] = PARTS(BELOW(request.kind, REQUESTS), BELOW(request.value, 256)),
    [RECORD_MESSAGE] = PARTS(TEXT(message.from), TEXT(message.text)),
    [RECORD_SHOW] = PARTS(TICK(tick), FLAG(granted)),
};
/* clang-format on */

_Static_assert(DIGESTS == 6, "a checksum's record lists its digests");

Record record_hello(Role role, const char *name)
{
    Record record = {RECORD_HELLO, .hello = {LOG_VERSION, PACKAGE_STRING, (uint8_t)role, ""}};

    snprintf(record.hello.name, sizeof record.hello.name, "%s", name);
    return record;
}

static void put_bytes(Buffer *buffer, const void *bytes, size_t size)
{
    LIST_RESERVE(buffer, buffer->count + size);
    memcpy(buffer->items + buffer->count, bytes, size);
    buffer->count += size;
}

static void store_number(uint8_t *at, uint32_t number, size_t size)
{
    for (size_t i = 0; i < size; i++)
        at[i] = (uint8_t)(number >> 8 * i);
}

static uint32_t load_number(const uint8_t *at, size_t size)
{
    uint32_t number = 0;

    for (size_t i = 0; i < size; i++)
        number |= (uint32_t)at[i] << 8 * i;
    return number;
}

static void put_word(Buffer *buffer, uint32_t word)
{
    uint8_t bytes[sizeof word];

    store_number(bytes, word, sizeof word);
    put_bytes(buffer, bytes, sizeof word);
}

static void put_part(Buffer *buffer, const Part *part, const Record *record)
{
    const char *member = (const char *)record + part->offset;
    char line[EDIT_LINE_SIZE];
    uint32_t word;

    if (part->type == PART_WORLD) {
        put_bytes(buffer, record->world, sizeof(World));
    } else if (part->type == PART_EDIT) {
        edit_format(&record->edit, line);
        put_bytes(buffer, line, strlen(line) + 1);
    } else if (part->type == PART_TEXT) {
        put_bytes(buffer, member, strlen(member) + 1);
    } else if (part->size == sizeof word) {
        memcpy(&word, member, sizeof word);
        put_word(buffer, word);
    } else {
        put_bytes(buffer, member, 1);
    }
}

static uint32_t crc_of(const uint8_t *bytes, size_t size)
{
    return (uint32_t)crc32_z(0, bytes, size);
}

void record_write(Buffer *buffer, const Record *record)
{
    const size_t start = buffer->count;

    put_word(buffer, record->kind);
    for (const Part *part = layouts[record->kind]; part->size; part++)
        put_part(buffer, part, record);
    store_number(buffer->items + start + 1, (uint32_t)(buffer->count - start - HEAD_BYTES),
                 HEAD_BYTES - 1);
    put_word(buffer, crc_of(buffer->items + start, buffer->count - start));
}

/* The fields of one record that are still to be taken. */
typedef struct {
    const uint8_t *at;
    size_t left;
} Fields;

static const uint8_t *take_bytes(Fields *fields, size_t size)
{
    if (size > fields->left)
        return NULL;
    fields->at += size;
    fields->left -= size;
    return fields->at - size;
}

static const char *take_text(Fields *fields, size_t size)
{
    const size_t length = strnlen((const char *)fields->at, fields->left);

    return length < size ? (const char *)take_bytes(fields, length + 1) : NULL;
}

static bool take_number(Fields *fields, const Part *part, char *member)
{
    const uint8_t *bytes = take_bytes(fields, part->size);

    if (!bytes)
        return false;

    const union {
        uint32_t word;
        int32_t whole;
        float real;
    } number = {load_number(bytes, part->size)};
    const int64_t value = part->min < 0 ? (int64_t)number.whole : (int64_t)number.word;

    memcpy(member, part->size == 1 ? (const void *)bytes : &number, part->size);
    return part->type == PART_FLOAT ? isfinite(number.real)
                                    : value >= part->min && value <= part->max;
}

static bool take_part(Fields *fields, const Part *part, Record *record)
{
    char *member = (char *)record + part->offset;
    const char *text;

    switch (part->type) {
    case PART_WORLD:
        record->world = take_bytes(fields, sizeof(World));
        return record->world != NULL;
    case PART_EDIT:
        text = take_text(fields, EDIT_LINE_SIZE);
        return text && edit_parse(text, &record->edit, NULL);
    case PART_TEXT:
        text = take_text(fields, part->size);
        snprintf(member, part->size, "%s", text ? text : "");
        text_make_plain(member);
        return text != NULL;
    default:
        return take_number(fields, part, member);
    }
}

static bool take_fields(Fields fields, Record *record)
{
    for (const Part *part = layouts[record->kind]; part->size; part++) {
        if (!take_part(&fields, part, record))
            return false;
    }
    /* A later release may say more in its hello, and must still be told that it is one. */
    return fields.left == 0 || record->kind == RECORD_HELLO;
}

static RecordState refuse(SimError *error, const char *cause)
{
    error_set(error, "%s", cause);
    return RECORD_BAD;
}

RecordState record_read(const Buffer *buffer, size_t *offset, Record *record, SimError *error)
{
    const size_t size = buffer->count - *offset;

    if (size < HEAD_BYTES)
        return RECORD_PARTIAL;

    const uint8_t *head = buffer->items + *offset;
    const size_t length = load_number(head + 1, HEAD_BYTES - 1), end = HEAD_BYTES + length;

    if (*head >= RECORD_KINDS || !layouts[*head] ||
        length > (*head == RECORD_KEYFRAME ? sizeof(World) : MOST_BYTES))
        return refuse(error, "this is not a record of a run");
    if (size < end + CRC_BYTES)
        return RECORD_PARTIAL;
    if (load_number(head + end, CRC_BYTES) != crc_of(head, end))
        return refuse(error, "a record fails its checksum");
    *record = (Record){.kind = *head};
    if (!take_fields((Fields){head + HEAD_BYTES, length}, record))
        return refuse(error, "a record holds a value that is out of range");
    *offset += end + CRC_BYTES;
    return RECORD_WHOLE;
}
