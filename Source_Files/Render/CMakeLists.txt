talus_sources(sources EXCEPT "/OpenGL/")
file(GLOB opengl_sources CONFIGURE_DEPENDS OpenGL/*.cpp)
talus_library(talus_render
    SOURCES ${sources}
    PUBLIC talus_world glm::glm
    PRIVATE Boost::headers SDL2::SDL2 SDL2_ttf::SDL2_ttf)

talus_library(talus_opengl
    SOURCES ${opengl_sources}
    PUBLIC talus_render
    PRIVATE GLEW::GLEW OpenGL::GL)
file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/shaders/*)
foreach(shader IN LISTS shaders)
    talus_embed_text(talus_opengl ${shader})
endforeach()
