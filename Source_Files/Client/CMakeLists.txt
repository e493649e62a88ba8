talus_sources(sources)
talus_library(talus_client
    SOURCES ${sources}
    PUBLIC talus_game talus_render talus_sound
    PRIVATE talus_opengl Boost::headers SDL2::SDL2 SDL2_image::SDL2_image)
