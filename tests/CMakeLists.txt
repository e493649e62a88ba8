add_subdirectory(campaign)
add_subdirectory(Fuzz)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/(Benchmarks|Determinism|Frames|campaign/bot)/[^/]*$")
list(FILTER sources EXCLUDE REGEX "/Fuzz/Main.cpp$")
talus_program(talus-tests
    SOURCES ${sources}
    PRIVATE talus_art talus_synthesiser talus_map_commands talus_plan talus_shell Boost::filesystem GTest::gmock_main nlohmann_json::nlohmann_json rapidcheck
        SDL2::SDL2)
# One unity file for each folder keeps both cores busy, and lets folders reuse the names of their local helpers.
set_target_properties(talus-tests PROPERTIES UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS sources)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_include_directories(talus-tests PRIVATE .)
target_compile_definitions(talus-tests PRIVATE
    TALUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TALUS_BINARY_DIR="${PROJECT_BINARY_DIR}")
# The tests' own code need not be fast, and compiles in half the time so.
talus_release_optimisation(-O1 talus-tests)
target_precompile_headers(talus-tests PRIVATE <algorithm> <cmath> <fmt/core.h> <gmock/gmock.h> <GameWorld/Simulation.h>)
add_dependencies(talus-tests talus talus-bot talus-map bundled_scenario)

include(GoogleTest)
gtest_discover_tests(talus-tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300)

foreach(part PlaysTheBundledLevelFromTheTitle ReadsSavesQuitsAndLoads ShowsProblemsAndTheEnding
        FindsAScenarioAndNamesASave WindsAFilm EditsSavesReloadsAndAsksBeforeQuitting ReloadsAGameWhoseFilesChange)
    # A server that resets whenever its last client leaves turns away one that is just arriving.
    add_test(NAME Window.${part}
        COMMAND xvfb-run --auto-servernum "--server-args=-screen 0 1280x1024x24 -noreset"
            ${CMAKE_CURRENT_SOURCE_DIR}/Shell/window.sh $<TARGET_FILE_DIR:talus> ${part})
    # Two servers that start together can choose the same display number.
    set_tests_properties(Window.${part} PROPERTIES TIMEOUT 300 RESOURCE_LOCK xvfb)
endforeach()

talus_program(talus-pinned-run SOURCES Determinism/PinnedRun.cpp Support/RandomLevel.cpp PRIVATE talus_world)
target_include_directories(talus-pinned-run PRIVATE .)
add_test(NAME Determinism.ALongRunEndsOnThePinnedHash COMMAND talus-pinned-run)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    file(GLOB benchmarks CONFIGURE_DEPENDS Benchmarks/*.cpp)
    talus_program(talus-benchmarks
        SOURCES ${benchmarks} Support/RealData.cpp Support/Scratch.cpp
        PRIVATE talus_shell Boost::filesystem benchmark::benchmark)
    target_include_directories(talus-benchmarks PRIVATE .)
    target_compile_definitions(talus-benchmarks PRIVATE TALUS_BINARY_DIR="${PROJECT_BINARY_DIR}")
    add_dependencies(talus-benchmarks bundled_scenario)
endif()
add_subdirectory(Frames)
