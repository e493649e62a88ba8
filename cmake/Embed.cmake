# talus_embed_text(TARGET FILE) lets TARGET write `#include "NAME.inc"` for a string literal of the file NAME.
function(talus_embed_text target file)
    get_filename_component(name ${file} NAME)
    file(READ ${file} text)
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
    file(CONFIGURE OUTPUT ${folder}/${name}.inc CONTENT "R\"embedded(@text@)embedded\"\n" @ONLY)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    target_include_directories(${target} PRIVATE ${folder})
endfunction()
