# Tables become C at build time, so the installed program needs no data folder.

named_tables = data/bonuses data/draws data/flames data/perks data/quests data/rockets \
	data/sounds data/templates data/weapons
plain_tables = data/dens data/flanks data/formations data/projectiles data/survival_waves \
	data/template_rolls data/typo_fragments
table_awk = $(top_srcdir)/build-aux/table.awk
quests_awk = $(top_srcdir)/build-aux/quests.awk
quest_lists = $(sort $(wildcard $(top_srcdir)/data/quests/*.tsv))
scripts_awk = $(top_srcdir)/build-aux/scripts.awk
custom_quests = $(sort $(wildcard $(top_srcdir)/data/custom/*.crimson))

BUILT_SOURCES += $(named_tables:=.ids) $(named_tables:=.rows) $(plain_tables:=.rows) \
	data/quest_spawns.rows data/custom.rows
EXTRA_DIST += $(named_tables:=.tsv) $(plain_tables:=.tsv) data/quests data/custom \
	build-aux/table.awk build-aux/quests.awk build-aux/scripts.awk
dist_man_MANS += man/crimson-quests.7

.DELETE_ON_ERROR:

.PHONY: tables
tables: $(BUILT_SOURCES)

%.rows: %.tsv $(table_awk)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(AWK) -f $(table_awk) -v emit=rows $< >$@

%.ids: %.tsv $(table_awk)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(AWK) -f $(table_awk) -v emit=ids $< >$@

data/quest_spawns.rows: $(quest_lists) $(table_awk) $(quests_awk)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(AWK) -f $(quests_awk) -f $(table_awk) $(quest_lists) >$@

data/custom.rows: $(custom_quests) $(scripts_awk)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(AWK) -f $(scripts_awk) $(custom_quests) >$@

EXTRA_DIST += tests/wins
shell_tests += tests/custom.sh tests/tty/custom.sh
