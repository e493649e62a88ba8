talus_sources(sources)
talus_library(talus_editor
    SOURCES ${sources}
    PUBLIC talus_client talus_map_editing imgui::imgui
    PRIVATE SDL2::SDL2)
