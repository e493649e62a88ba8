option(TALUS_FUZZ "Build talus-fuzz, and instrument everything for it" OFF)

if(NOT TALUS_FUZZ)
    # Never built: it gives the linter a command for the file.
    add_library(talus_fuzz_main OBJECT EXCLUDE_FROM_ALL Main.cpp)
    target_link_libraries(talus_fuzz_main PRIVATE talus_core)
    target_include_directories(talus_fuzz_main PRIVATE ..)
    return()
endif()

# Undefined behaviour still ends a run, unless UBSAN_OPTIONS=halt_on_error=0 asks for a list of all of it.
target_compile_options(talus_options INTERFACE -fsanitize=fuzzer-no-link -fsanitize-recover=undefined,float-cast-overflow)
# Tracing comparisons finds a parser's magic numbers. In geometry it finds nothing, and costs most of the time.
foreach(library talus_core talus_map talus_world talus_render)
    target_compile_options(${library} PRIVATE -fno-sanitize-coverage=trace-cmp)
endforeach()

talus_program(talus-fuzz
    SOURCES Main.cpp Seeds.cpp Targets.cpp ../Support/RandomLevel.cpp ../Support/Scratch.cpp ../Support/StoredGames.cpp
    PRIVATE talus_game talus_plan talus_render Boost::filesystem nlohmann_json::nlohmann_json)
target_include_directories(talus-fuzz PRIVATE ..)
target_compile_definitions(talus-fuzz PRIVATE
    TALUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TALUS_BINARY_DIR="${PROJECT_BINARY_DIR}")
target_link_options(talus-fuzz PRIVATE -fsanitize=fuzzer)
