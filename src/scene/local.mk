libcrimson_a_SOURCES += \
	src/scene/footing.c \
	src/scene/footing.h \
	src/scene/scene.c \
	src/scene/scene.h

unit_tests += tests/unit/run/scene
