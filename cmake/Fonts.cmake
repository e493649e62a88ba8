# Copies the system's DejaVu fonts to where the programs look for them.
find_path(TALUS_FONT_FOLDER DejaVuSansMono-Bold.ttf
    PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts
    PATH_SUFFIXES truetype/dejavu dejavu TTF truetype
    DOC "The folder that holds the DejaVu Sans and Sans Mono fonts")
if(NOT TALUS_FONT_FOLDER)
    message(FATAL_ERROR "The DejaVu fonts are missing. Install them (on Debian, fonts-dejavu-core), or set TALUS_FONT_FOLDER.")
endif()
foreach(font DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSansMono-Bold)
    configure_file(${TALUS_FONT_FOLDER}/${font}.ttf ${PROJECT_BINARY_DIR}/share/talus/Fonts/${font}.ttf COPYONLY)
endforeach()
