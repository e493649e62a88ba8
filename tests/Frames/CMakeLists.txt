if(NOT benchmark_FOUND)
    return()
endif()

talus_program(talus-frames
    SOURCES Allocations.cpp Frames.cpp Seeking.cpp ../Support/Scratch.cpp
    PRIVATE talus_map_commands talus_shell Boost::filesystem benchmark::benchmark)
# The replaced `new` and `delete` must not be inlined into their callers.
set_source_files_properties(Allocations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(talus-frames PRIVATE ..)
target_compile_definitions(talus-frames PRIVATE
    TALUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TALUS_BINARY_DIR="${PROJECT_BINARY_DIR}")
add_dependencies(talus-frames bundled_scenario)

# The sanitizers bring a `new` of their own.
if(NOT TALUS_SANITIZE)
    add_test(NAME Frames.FiveHundredMovingSurfacesAllocateNothing COMMAND talus-frames --benchmark_filter=moving)
    set(none_made "[^\n]* allocations=0 [^\n]* moving=500 ")
    set_tests_properties(Frames.FiveHundredMovingSurfacesAllocateNothing PROPERTIES TIMEOUT 300
        PASS_REGULAR_EXPRESSION "tilting${none_made}.*rippling${none_made}.*flooded${none_made}")
endif()
