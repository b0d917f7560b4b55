/* What can be given. */
#include "lab/catalog.h"

#include <strings.h>

#include "sim/content.h"

static const char *const plurals[NAME_SETS] = {
    [NAMES_WEAPON] = "weapons",
    [NAMES_PERK] = "perks",
    [NAMES_BONUS] = "bonuses",
    [NAMES_TEMPLATE] = "templates",
};

const char *catalog_plural(NameSet set)
{
    return plurals[set];
}

NameSet catalog_named(const char *word)
{
    for (NameSet set = 0; set < NAME_SETS; set++) {
        if (plurals[set] && strcasecmp(word, plurals[set]) == 0)
            return set;
    }
    return NAMES_NONE;
}

bool catalog_has(NameSet set, int32_t id)
{
    if (!name_of(set, id))
        return false;
    return set == NAMES_WEAPON ? weapon_spec(id)->family != FAMILY_NONE
                               : id > 0 || set == NAMES_TEMPLATE;
}
