# Dear ImGui has no CMake package. Debian's is a static library, which leaves its font code to libstb.
find_path(IMGUI_INCLUDE_DIR imgui.h PATH_SUFFIXES imgui REQUIRED)
find_library(IMGUI_LIBRARY imgui REQUIRED)
find_library(STB_LIBRARY stb)

add_library(imgui::imgui INTERFACE IMPORTED)
target_include_directories(imgui::imgui INTERFACE ${IMGUI_INCLUDE_DIR})
target_link_libraries(imgui::imgui INTERFACE ${IMGUI_LIBRARY} $<$<BOOL:${STB_LIBRARY}>:${STB_LIBRARY}>)
