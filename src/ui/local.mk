libcrimson_a_SOURCES += \
	src/ui/app.c \
	src/ui/app.h \
	src/ui/kiosk_limits.c \
	src/ui/kiosk_limits.h \
	src/ui/loop.c \
	src/ui/loop.h \
	src/ui/menu.c \
	src/ui/menu.h \
	src/ui/peripherals.c \
	src/ui/peripherals.h \
	src/ui/question.c \
	src/ui/question.h \
	src/ui/screen.h \
	src/ui/settings.c \
	src/ui/settings.h \
	src/ui/widgets.c \
	src/ui/widgets.h

unit_tests += tests/unit/store/settings
dist_man_MANS += man/crimsonrc.5
