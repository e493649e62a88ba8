cmake_minimum_required(VERSION 3.25)
project(Talus VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Embed.cmake)
include(cmake/Fonts.cmake)
include(cmake/ImGui.cmake)
include(cmake/Targets.cmake)

find_package(Boost 1.74 REQUIRED COMPONENTS filesystem)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(GLEW REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(OpenGL REQUIRED)
find_package(pugixml REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_ttf REQUIRED)
find_package(ZLIB REQUIRED)

add_subdirectory(Source_Files)
add_subdirectory(tools)
add_subdirectory(data)
talus_release_optimisation(-O2 talus_platform talus_files talus_mml talus_map_editing talus_sound)
talus_release_optimisation(-O1
    talus_scenario talus_game talus_client talus_editor talus_shell talus_plan talus_map_commands talus talus-map)

# Players need not install the test libraries.
find_package(GTest QUIET)
find_package(rapidcheck QUIET)
if(GTest_FOUND AND rapidcheck_FOUND)
    enable_testing()
    add_subdirectory(tests)
endif()

include(cmake/Install.cmake)
