libcrimson_a_SOURCES += \
	src/ui/app.c \
	src/ui/app.h \
	src/ui/loop.c \
	src/ui/loop.h \
	src/ui/menu.c \
	src/ui/menu.h \
	src/ui/screen.h \
	src/ui/settings.c \
	src/ui/settings.h \
	src/ui/stay.c \
	src/ui/stay.h \
	src/ui/widgets.c \
	src/ui/widgets.h

unit_tests += tests/unit/settings
dist_man_MANS += man/crimsonrc.5
