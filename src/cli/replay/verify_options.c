/* The options that say how a capture is compared. */
#include "cli/replay/verify_options.h"

bool verify_take_option(VerifyOptions *options, int option, const char *argument, SimError *error)
{
    switch (option) {
    case ARG_EXACT:
        options->comparison |= COMPARE_EXACT;
        return true;
    case ARG_LENIENT:
        options->strictness = READ_LENIENT;
        return true;
    case ARG_IGNORE:
        return leeway_ignore(&options->leeway, argument, error) || error_locate(error, "--ignore");
    case ARG_TOLERANCE:
        return leeway_tolerate(&options->leeway, argument, error) ||
               error_locate(error, "--tolerance");
    default:
        return option_error(option, argument, error);
    }
}

void verify_report_leeway(json_t *object, const Leeway *leeway, const Tally *tally)
{
    if (leeway->rules.count == 0)
        return;

    json_t *ignored = json_array(), *tolerances = json_object();

    for (size_t i = 0; i < leeway->rules.count; i++) {
        const LeewayRule *rule = &leeway->rules.items[i];

        if (rule->allowance == LEEWAY_IGNORED)
            json_array_append_new(ignored, json_string(rule->pattern));
        else
            json_object_set_new(tolerances, rule->pattern, json_real(rule->allowance));
    }
    for (GroupId id = 0; id < GROUP_COUNT; id++) {
        if (tally->digest_implied[id])
            json_array_append_new(ignored, json_sprintf("digests.%s", field_groups[id].name));
    }
    json_object_update_new(object,
                           json_pack("{so so}", "ignored", ignored, "tolerances", tolerances));
}
